//! The commands that work in any folder, one module each.

mod check;
mod compare;
mod completions;
mod explain;
mod generate;
mod list;
mod probes;
mod run;
mod trace;

use anyhow::Result;

use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve one puzzle, or all of them
    Run(run::Args),
    /// List the puzzles
    List,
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
    /// Print a completion script for a shell
    Completions(completions::Args),
}

impl Command {
    /// `command_line` is what `completions` completes.
    pub fn execute(&self, command_line: clap::Command) -> Result<Status> {
        match self {
            Self::Run(args) => run::execute(args),
            Self::List => list::execute(),
            Self::Explain(args) => explain::execute(args),
            Self::Trace(args) => trace::execute(args),
            Self::Check(args) => check::execute(args),
            Self::Probes(args) => probes::execute(args),
            Self::Compare(args) => compare::execute(args),
            Self::Gen(args) => generate::execute(args),
            Self::Completions(args) => completions::execute(args, command_line),
        }
    }
}
