//! The command line. Each command declares its own arguments.

use std::env;

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Parser, ValueEnum};
use puzzle_kit::excerpt::escape;

use crate::commands::{check, compare, completions, explain, generate, list, run};
use crate::table::{PUZZLES, Row};
use crate::{Status, chores};

const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles explain whirlpool --example
  puzzles check rps input.txt --part 1 --answer 9241
  puzzles compare rps -- python3 solve.py

In a checkout, write `cargo xtask` for `puzzles`.
Exit codes: 0 fine; 1 a wrong answer or a failed check; 2 bad usage or input.";

/// Solves programming puzzles, and finds out why your own answer is wrong
#[derive(Parser)]
#[command(name = "puzzles", bin_name = "puzzles", version, after_help = EXAMPLES)]
pub enum Command {
    /// Solve one puzzle, or all of them
    Run(run::Args),
    /// List the puzzles
    List,
    /// Show how an answer comes about
    Explain(explain::Args),
    /// Judge your answer and name the mistake behind it, without giving the right one away
    Check(check::Args),
    /// Test your own program, and find a small input on which it is wrong
    Compare(compare::Args),
    /// Print a random, valid input
    Gen(generate::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Run the benchmarks (in a checkout)
    Bench(chores::bench::Args),
    /// Add a crate for another puzzle (in a checkout)
    New(chores::new::Args),
    /// Check the snapshots, or update them (in a checkout)
    Snapshots(chores::snapshots::Args),
    /// Run every check that CI runs (in a checkout)
    Ci,
}

impl Command {
    pub fn execute(&self) -> Result<Status> {
        match self {
            Self::Run(args) => run::execute(args),
            Self::List => list::execute(),
            Self::Explain(args) => (args.puzzle.explain)(args),
            Self::Check(args) => (args.puzzle.check)(args),
            Self::Compare(args) => (args.puzzle.compare)(args),
            Self::Gen(args) => (args.puzzle.generate)(args),
            Self::Completions(args) => completions::execute(args),
            Self::Bench(args) => chores::bench::execute(args),
            Self::New(args) => chores::new::execute(args),
            Self::Snapshots(args) => chores::snapshots::execute(args),
            Self::Ci => chores::ci::execute(),
        }
    }
}

/// Reads the arguments, or exits with the help or a usage error.
pub fn parse() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        // clap quotes arguments as they are, so its error is made again from escaped ones.
        let escaped = env::args_os().map(|word| escape(&word.to_string_lossy()));
        Command::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

/// A puzzle's name takes `_` for `-`. clap suggests one after a near miss.
impl ValueEnum for &'static Row {
    fn value_variants<'a>() -> &'a [Self] {
        PUZZLES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).alias(self.name.replace('-', "_")))
    }
}
