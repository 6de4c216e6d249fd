//! `list`: the puzzles that there are.

use anyhow::Result;
use puzzle_engine::{Entry, PUZZLES};

use crate::status::Status;
use crate::terminal::{self, BOLD};

pub fn execute() -> Result<Status> {
    let alias = |puzzle: &Entry| puzzle.alias.unwrap_or_default();
    let name_width = PUZZLES.iter().map(|puzzle| puzzle.name.len()).max().unwrap_or(0);
    let alias_width = PUZZLES.iter().map(|puzzle| alias(puzzle).len()).max().unwrap_or(0);
    for puzzle @ Entry { name, parts, source, .. } in PUZZLES {
        let names = format!("{BOLD}{name:name_width$}{BOLD:#}  {:alias_width$}", alias(puzzle));
        let unit = if *parts == 1 { "part " } else { "parts" };
        terminal::print(format_args!("{names}  {parts} {unit}  {source}"))?;
    }
    Ok(Status::Fine)
}
