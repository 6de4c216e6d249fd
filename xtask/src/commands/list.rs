//! `list`: the puzzles that there are.

use std::io::Write;

use anyhow::Result;

use crate::Status;
use crate::table::{PUZZLES, Row};
use crate::terminal::{self, BOLD};

pub fn execute() -> Result<Status> {
    let width = PUZZLES.iter().map(|row| row.name.len()).max().unwrap_or(0);
    for Row { name, parts, source, .. } in PUZZLES {
        writeln!(terminal::stdout(), "{BOLD}{name:width$}{BOLD:#}  {parts} parts  {source}")?;
    }
    Ok(Status::Fine)
}
