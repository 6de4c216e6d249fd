//! The commands that work on a puzzle, one module each.

mod check;
mod compare;
mod explain;
mod generate;
mod probes;
mod run;
mod trace;

use std::thread;

use anyhow::anyhow;
use puzzle_engine::Entry;
use puzzle_kit::threads::SOLVER_STACK_BYTES;

use crate::diagnostic;
use crate::status::Status;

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

impl Command {
    /// The puzzle that it names. Only `run` can do without one.
    #[must_use]
    pub fn puzzle(&self) -> Option<&str> {
        match self {
            Self::Run(args) => args.puzzle.as_deref(),
            Self::Explain(explain::Args { puzzle, .. })
            | Self::Trace(trace::Args { puzzle, .. })
            | Self::Check(check::Args { puzzle, .. })
            | Self::Probes(probes::Args { puzzle, .. })
            | Self::Compare(compare::Args { puzzle, .. })
            | Self::Gen(generate::Args { puzzle, .. }) => Some(puzzle),
        }
    }

    /// Does it for a puzzle, on a stack that is large enough for a solver, and shows any error.
    #[must_use]
    pub fn execute(&self, puzzle: &Entry) -> Status {
        let execute = || match self {
            Self::Run(args) => run::execute(args, puzzle),
            Self::Explain(args) => explain::execute(args, puzzle),
            Self::Trace(args) => trace::execute(args, puzzle),
            Self::Check(args) => check::execute(args, puzzle),
            Self::Probes(args) => probes::execute(args, puzzle),
            Self::Compare(args) => compare::execute(args, puzzle),
            Self::Gen(args) => generate::execute(args, puzzle),
        };
        let ended = thread::scope(|scope| {
            match thread::Builder::new().stack_size(SOLVER_STACK_BYTES).spawn_scoped(scope, execute)
            {
                Ok(thread) => {
                    thread.join().unwrap_or_else(|_| Err(anyhow!("stopped by the panic above")))
                }
                Err(_) => execute(),
            }
        });
        ended.unwrap_or_else(|error| diagnostic::report(&error))
    }
}
