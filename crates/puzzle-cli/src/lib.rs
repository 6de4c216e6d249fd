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
mod suggest;
mod tables;

use std::process::ExitCode;

use puzzle_engine::Entry;
use puzzle_kit::puzzle::Puzzle;

/// The whole program of one puzzle. It takes the commands of `puzzles`, which hands them over.
#[must_use]
pub fn main<P: Puzzle>() -> ExitCode {
    commands::execute(const { &[Entry::without_workbench::<P>()] }).into()
}
