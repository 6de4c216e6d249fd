//! The benchmark of a puzzle without a generator: parsing and each part, on the user's own input.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::{fmt, fs, process};

use puzzle_kit::decode::decode;
use puzzle_kit::puzzle::{Part, Puzzle};
use puzzle_kit::text::parse_tidied;

/// One line of the report.
#[derive(Clone, Copy)]
pub enum Stage {
    /// From text to the parsed input.
    Parse,
    /// From the parsed input to an answer.
    Solve(Part),
}

impl Stage {
    /// Parsing, and then each part.
    #[must_use]
    pub fn all<P: Puzzle>() -> Vec<Self> {
        [Self::Parse].into_iter().chain(P::parts().map(Self::Solve)).collect()
    }

    /// Reads the input, and returns the work to time.
    pub fn prepare<P: Puzzle>(self) -> impl FnMut() {
        let (text, puzzle) = read::<P>().expect("`announce` has read it");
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

/// Says which input is timed. If that is refused, it ends the program.
pub fn announce<P: Puzzle>() {
    let file = format!("inputs/{}.txt", P::NAME);
    let name = match own_input::<P>() {
        Some(_) => file,
        None => format!("the example, since there is no {file}"),
    };
    if let Err(error) = read::<P>() {
        eprintln!("error: cannot time {name}: {error}");
        process::exit(2);
    }
    println!("Timing {name}");
}

/// Cargo runs a benchmark in the folder of its crate.
fn own_input<P: Puzzle>() -> Option<String> {
    Some(format!("../../inputs/{}.txt", P::NAME)).filter(|path| Path::new(path).exists())
}

fn read<P: Puzzle>() -> Result<(String, P), Box<dyn Error>> {
    let bytes = own_input::<P>().map_or(Ok(P::EXAMPLE.into()), fs::read)?;
    let text = decode(&bytes)?.into_owned();
    let puzzle = parse_tidied(&text)?;
    Ok((text, puzzle))
}
