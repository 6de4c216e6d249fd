//! The commands that work on a puzzle, one module each.

mod check;
mod compare;
mod explain;
mod generate;
mod probes;
mod run;
mod trace;

use std::thread;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, FromArgMatches};
use puzzle_engine::Entry;
use puzzle_kit::threads::SOLVER_STACK_BYTES;

use crate::status::Status;
use crate::{arguments, diagnostic};

/// Solves a puzzle, and finds out why your own answer is wrong
#[derive(clap::Parser)]
#[command(name = "puzzles", bin_name = "puzzles")]
pub enum Command {
    /// Solve one puzzle, or all of them
    Run(run::Args),
    /// Explain how an answer is reached
    Explain(explain::Args),
    /// Print every step of a part, to compare with your debug output
    Trace(trace::Args),
    /// Judge your answer and name the mistake behind it, without giving the right one away
    Check(check::Args),
    /// List small inputs that each test one rule, and judge your program's answers to them
    Probes(probes::Args),
    /// Test your own program, and find a small input on which it is wrong
    Compare(compare::Args),
    /// Print a random, valid input
    Gen(generate::Args),
}

/// Does what the program's arguments ask for, with one of these puzzles or all.
#[must_use]
pub fn execute(puzzles: &'static [Entry]) -> Status {
    let started = thread::Builder::new()
        .stack_size(SOLVER_STACK_BYTES)
        .spawn(move || parse_and_execute(puzzles));
    let ended = match started {
        Ok(thread) => thread.join().unwrap_or_else(|_| Err(anyhow!("stopped by the panic above"))),
        Err(_) => parse_and_execute(puzzles),
    };
    ended.unwrap_or_else(|error| diagnostic::report(&error))
}

fn parse_and_execute(puzzles: &'static [Entry]) -> Result<Status> {
    let command_line = arguments::with_puzzles(Command::command(), arguments::entries(puzzles));
    let Some(matches) = arguments::parse(command_line)? else { return Ok(Status::Fine) };
    match &Command::from_arg_matches(&matches)? {
        Command::Run(args) => run::execute(args, puzzles),
        Command::Explain(args) => explain::execute(args),
        Command::Trace(args) => trace::execute(args),
        Command::Check(args) => check::execute(args),
        Command::Probes(args) => probes::execute(args),
        Command::Compare(args) => compare::execute(args),
        Command::Gen(args) => generate::execute(args),
    }
}
