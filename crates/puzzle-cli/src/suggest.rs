//! The commands that a report offers as its next step.

use std::ffi::OsStr;
use std::path::{self, Path};

use puzzle_engine::{Entry, Part};

use crate::terminal;

/// `NAME PUZZLE [FILE] --part N`.
pub fn command(name: &str, puzzle: &Entry, file: Option<&Path>, part: Part) -> String {
    let number = part.to_string();
    let mut words: Vec<&OsStr> = vec![name.as_ref(), puzzle.name.as_ref()];
    words.extend(file.map(Path::as_os_str));
    terminal::command(words.into_iter().chain(["--part".as_ref(), number.as_ref()]))
}

pub fn probes(puzzle: &Entry, part: Part) -> String {
    command("probes", puzzle, None, part)
}

/// Where `compare` cannot find the user's `input` by itself, that is named, for use in any folder.
pub fn compare(puzzle: &Entry, input: Option<&Path>, part: Part) -> String {
    let input = input.filter(|input| input.is_file()).and_then(|input| path::absolute(input).ok());
    let file = (!puzzle.has_generator()).then(|| input.unwrap_or("YOUR_INPUT".into()));
    format!("{} -- YOUR COMMAND", command("compare", puzzle, file.as_deref(), part))
}
