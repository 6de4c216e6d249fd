//! The engine on a terminal: `cargo xtask` in a checkout, `puzzles` once installed.

mod chores;
mod cli;

use std::process::ExitCode;

use puzzle_cli::diagnostic;

fn main() -> ExitCode {
    let status = cli::execute().unwrap_or_else(|error| diagnostic::report(&error));
    ExitCode::from(status as u8)
}
