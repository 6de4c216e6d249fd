//! The program `puzzles`, which is `cargo xtask` in a checkout. It does the chores, and hands every
//! other command to the program that has its puzzle.

mod checkout;
mod chores;
mod cli;
mod completions;
mod list;
mod own_puzzles;

use std::process::ExitCode;

use puzzle_cli::diagnostic;

fn main() -> ExitCode {
    cli::execute().unwrap_or_else(|error| diagnostic::report(&error)).into()
}
