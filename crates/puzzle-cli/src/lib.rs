//! The engine on a terminal: arguments, files, processes and text.
//!
//! The interface is [`main`]. The modules are **internal** to the workspace.

#[doc(hidden)]
pub mod arguments;
#[doc(hidden)]
pub mod checkout;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod status;
#[doc(hidden)]
pub mod terminal;

mod input;
mod meter;
mod mistakes;
mod output_files;
mod sources;
mod suggest;
mod tables;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use puzzle_engine::Entry;
use puzzle_kit::puzzle::Puzzle;

use commands::Command;
use status::Status;

/// The whole program of one puzzle. It takes the commands of `puzzles`, which hands them over.
#[must_use]
pub fn main<P: Puzzle>() -> ExitCode {
    let puzzle = const { Entry::without_workbench::<P>() };
    execute(&puzzle).unwrap_or_else(|error| diagnostic::report(&error)).into()
}

fn execute(puzzle: &Entry) -> anyhow::Result<Status> {
    let names = vec![arguments::name(puzzle.name, puzzle.alias)];
    let command_line = arguments::with_puzzles(Command::command(), names);
    let Some(matches) = arguments::parse(command_line)? else { return Ok(Status::Fine) };
    Ok(Command::from_arg_matches(&matches)?.execute(puzzle))
}
