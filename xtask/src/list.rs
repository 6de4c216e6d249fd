//! `list`: the puzzles that there are.

use anyhow::Result;
use puzzle_cli::status::Status;
use puzzle_cli::terminal::{self, BOLD};
use puzzle_table::PUZZLES;

use crate::own_puzzles::OwnPuzzle;

pub fn execute(own: &[OwnPuzzle]) -> Result<Status> {
    let mut rows = Vec::new();
    for puzzle in PUZZLES {
        let unit = if puzzle.parts == 1 { "part " } else { "parts" };
        let about = format!("{} {unit}  {}", puzzle.parts, puzzle.source);
        rows.push((puzzle.name, puzzle.alias.unwrap_or_default(), about));
    }
    // Any more would take a build.
    rows.extend(own.iter().map(|OwnPuzzle { name }| (&**name, "", format!("in crates/{name}"))));

    let name_width = rows.iter().map(|(name, ..)| name.len()).max().unwrap_or(0);
    let alias_width = rows.iter().map(|(_, alias, _)| alias.len()).max().unwrap_or(0);
    for (name, alias, about) in rows {
        terminal::print(format_args!(
            "{BOLD}{name:name_width$}{BOLD:#}  {alias:alias_width$}  {about}"
        ))?;
    }
    Ok(Status::Fine)
}
