//! The engine on a terminal: `cargo xtask` in a checkout, `puzzles` once installed.

mod arguments;
mod chores;
mod cli;
mod commands;
mod diagnostic;
mod input;
mod meter;
mod mistakes;
mod output_files;
mod status;
mod suggest;
mod tables;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    let status = cli::execute().unwrap_or_else(|error| diagnostic::report(&error));
    ExitCode::from(status as u8)
}
