//! The command line. Each command declares its own arguments.

use anyhow::Result;
use clap::{CommandFactory, Parser};
use puzzle_cli::status::Status;
use puzzle_cli::{arguments, commands};

use crate::chores;

const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles check rps input.txt --part 1 --answer YOUR_ANSWER
  puzzles probes rps --part 1
  puzzles compare rps -- python3 day2.py
  puzzles trace whirlpool --example --part 3

In a checkout, write `cargo xtask` for `puzzles`.
Exit codes: 0 fine; 1 a wrong answer or a failed check; 2 bad usage or input.";

/// Solves programming puzzles, and finds out why your own answer is wrong
#[derive(Parser)]
#[command(name = "puzzles", bin_name = "puzzles", version, after_help = EXAMPLES)]
enum Command {
    #[command(flatten)]
    Puzzle(commands::Command),
    /// Run the benchmarks (in a checkout)
    Bench(chores::bench::Args),
    /// Add a crate for another puzzle (in a checkout)
    New(chores::new::Args),
    /// Check the snapshots, or update them (in a checkout)
    Snapshots(chores::snapshots::Args),
    /// Build the page, or test it in a browser (in a checkout)
    Site(chores::site::Args),
    /// Run the Rust lints and tests (in a checkout)
    Ci,
}

/// Does what the arguments ask for.
pub fn execute() -> Result<Status> {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(error) => return arguments::print_help_or_usage(Command::command(), error),
    };
    match &command {
        Command::Puzzle(command) => command.execute(Command::command()),
        Command::Bench(args) => chores::bench::execute(args),
        Command::New(args) => chores::new::execute(args),
        Command::Snapshots(args) => chores::snapshots::execute(args),
        Command::Site(args) => chores::site::execute(args),
        Command::Ci => chores::ci::execute(),
    }
}
