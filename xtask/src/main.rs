//! The runner: `cargo xtask` in a checkout, `puzzles` once installed.

mod answer;
mod chores;
mod cli;
mod commands;
mod diagnostic;
mod input;
mod parts;
mod table;
mod terminal;

use std::process::ExitCode;

/// How a command ended. The value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Nothing to report.
    Fine = 0,
    /// A wrong answer, a disagreement or a failed check.
    Wrong = 1,
    /// Bad usage or input.
    Refused = 2,
    /// Ctrl-C, as shells report it.
    Interrupted = 130,
}

fn main() -> ExitCode {
    let status = cli::parse().execute().unwrap_or_else(|error| {
        if error.is::<commands::compare::Interrupted>() {
            return Status::Interrupted;
        }
        diagnostic::report(&error);
        Status::Refused
    });
    ExitCode::from(status as u8)
}
