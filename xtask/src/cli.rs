//! The command line. Each command declares its own arguments.

use std::env;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use puzzle_kit::excerpt::escape;

use crate::commands::{check, compare, completions, explain, generate, list, probes, run, trace};
use crate::status::Status;
use crate::{chores, terminal};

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
        Err(error) => return print_help_or_usage(error),
    };
    match &command {
        Command::Run(args) => run::execute(args),
        Command::List => list::execute(),
        Command::Explain(args) => explain::execute(args),
        Command::Trace(args) => trace::execute(args),
        Command::Check(args) => check::execute(args),
        Command::Probes(args) => probes::execute(args),
        Command::Compare(args) => compare::execute(args),
        Command::Gen(args) => generate::execute(args),
        Command::Completions(args) => completions::execute(args, Command::command()),
        Command::Bench(args) => chores::bench::execute(args),
        Command::New(args) => chores::new::execute(args),
        Command::Snapshots(args) => chores::snapshots::execute(args),
        Command::Site(args) => chores::site::execute(args),
        Command::Ci => chores::ci::execute(),
    }
}

fn print_help_or_usage(error: clap::Error) -> Result<Status> {
    // clap quotes arguments as they are, so its error is made again from escaped ones.
    let escaped = env::args_os().map(|word| escape(&word.to_string_lossy()));
    let error = Command::try_parse_from(escaped).err().unwrap_or(error);
    terminal::unless_closed(error.print())?;
    Ok(if error.use_stderr() { Status::Refused } else { Status::Fine })
}
