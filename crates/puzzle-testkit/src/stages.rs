//! The benchmark of a puzzle without a generator: parsing and each part, on the user's own input.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{fmt, fs, process};

use puzzle_kit::decode::decode;
use puzzle_kit::family::Family;
use puzzle_kit::puzzle::{Part, Puzzle};
use puzzle_kit::text::parse_tidied;

/// One line of the report.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// From text to the parsed input.
    Parse,
    /// From the parsed input to an answer.
    Solve(Part),
}

impl Stage {
    /// Parsing, and then each part that has an input.
    #[must_use]
    pub fn all<P: Puzzle>() -> Vec<Self> {
        let parts = inputs::<P>().into_iter().map(|(part, _)| Self::Solve(part));
        [Self::Parse].into_iter().chain(parts).collect()
    }

    /// Reads the input, and returns the work to time. Parsing is timed on the first part's.
    pub fn prepare<P: Puzzle>(self) -> impl FnMut() {
        let is_own = |&(part, _): &_| self == Self::Parse || self == Self::Solve(part);
        let (_, file) = inputs::<P>().into_iter().find(is_own).expect("a stage has an input");
        let (text, puzzle) = read::<P>(file).expect("`announce` has read it");
        move || match self {
            Self::Parse => drop(black_box(parse_tidied::<P>(black_box(&text)))),
            Self::Solve(part) => drop(black_box(black_box(&puzzle).solve(part))),
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => f.write_str("parse"),
            Self::Solve(part) => write!(f, "part {part}"),
        }
    }
}

/// Says which inputs are timed. If one is refused, it ends the program.
pub fn announce<P: Puzzle>() {
    for (part, file) in inputs::<P>() {
        let name = file.as_ref().map_or("the example".into(), |file| file.display().to_string());
        let name = name.trim_start_matches(['.', '/', '\\']);
        if let Err(error) = read::<P>(file) {
            eprintln!("error: cannot time {name}: {error}");
            process::exit(2);
        }
        println!("Timing part {part} on {name}");
    }
}

/// Each part that has an input, with its file. If none has one, the example stands in. Cargo runs a
/// benchmark in the folder of its crate.
fn inputs<P: Puzzle>() -> Vec<(Part, Option<PathBuf>)> {
    let own = Family::of_input(Path::new("../.."), P::NAME);
    let example = Family::of_example(Path::new(""));
    let mut inputs: Vec<_> = P::parts().map(|part| (part, own.input(part))).collect();
    inputs.retain(|(_, file)| file.is_some());
    if inputs.is_empty() {
        inputs.extend(P::parts().map(|part| (part, example.own_input(part))));
    }
    inputs
}

fn read<P: Puzzle>(file: Option<PathBuf>) -> Result<(String, P), Box<dyn Error>> {
    let bytes = file.map_or(Ok(P::EXAMPLE.into()), fs::read)?;
    let text = decode(&bytes)?.into_owned();
    let puzzle = parse_tidied(&text)?;
    Ok((text, puzzle))
}
