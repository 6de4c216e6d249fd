//! The command line. Each command declares its own arguments.

use std::env;

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Parser, ValueEnum};
use puzzle_kit::excerpt::escape;
use puzzle_kit::puzzle::Part;

use crate::commands::{list, run};
use crate::table::{PUZZLES, Row};
use crate::{Status, chores};

const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles run --example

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

/// The value of `--part`.
pub fn part(typed: &str) -> Result<Part, &'static str> {
    let part = Part::ALL.into_iter().find(|part| typed.parse() == Ok(part.number()));
    part.ok_or("a part is 1, 2 or 3")
}
