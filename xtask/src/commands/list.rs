//! `list`: the puzzles that there are.

use anyhow::Result;
use puzzle_engine::{Entry, PUZZLES};

use crate::status::Status;
use crate::terminal::{self, BOLD};

pub fn execute() -> Result<Status> {
    let width = PUZZLES.iter().map(|puzzle| puzzle.name.len()).max().unwrap_or(0);
    for Entry { name, parts, source, .. } in PUZZLES {
        terminal::print(format_args!("{BOLD}{name:width$}{BOLD:#}  {parts} parts  {source}"))?;
    }
    Ok(Status::Fine)
}
