//! The command line. Each command declares its own arguments.

use anyhow::Result;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Subcommand};
use puzzle_cli::status::Status;
use puzzle_cli::{arguments, commands, diagnostic};
use puzzle_engine::PUZZLES;

use crate::own_puzzles::OwnPuzzle;
use crate::{chores, completions, list};

const ABOUT: &str = "Solves programming puzzles, and finds out why your own answer is wrong";
const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles check rps input.txt --part 1 --answer YOUR_ANSWER
  puzzles probes rps --part 1
  puzzles compare rps -- python3 day2.py
  puzzles trace whirlpool --example --part 3

In a checkout, write `cargo xtask` for `puzzles`.
Exit codes: 0 fine; 1 a wrong answer or a failed check; 2 bad usage or input.";

// The commands that no puzzle's program has.
#[derive(Subcommand)]
enum Command {
    /// List the puzzles
    List,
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
    let own = &OwnPuzzle::all();
    let Some(matches) = arguments::parse(command_line(own))? else { return Ok(Status::Fine) };
    if let Some((name, args)) = matches.subcommand()
        && commands::Command::has_subcommand(name)
    {
        return hand_over(args, own);
    }
    match &Command::from_arg_matches(&matches)? {
        Command::List => list::execute(own),
        Command::Completions(args) => completions::execute(args, command_line(own), own),
        Command::Bench(args) => chores::bench::execute(args, own),
        Command::New(args) => chores::new::execute(args),
        Command::Snapshots(args) => chores::snapshots::execute(args),
        Command::Site(args) => chores::site::execute(args),
        Command::Ci => chores::ci::execute(own),
    }
}

fn command_line(own: &[OwnPuzzle]) -> clap::Command {
    let in_table = PUZZLES.iter().map(|puzzle| arguments::name(puzzle.name, puzzle.alias));
    let names = in_table.chain(own.iter().map(|puzzle| arguments::name(&puzzle.name, None)));
    let all = Command::augment_subcommands(commands::Command::command());
    let all = all.about(ABOUT).version(env!("CARGO_PKG_VERSION")).after_help(EXAMPLES);
    arguments::with_puzzles(all, arguments::names(names.collect()))
}

fn hand_over(args: &ArgMatches, own: &[OwnPuzzle]) -> Result<Status> {
    let Some(name) = args.get_one::<String>(arguments::PUZZLE) else {
        // `run` without a puzzle: each program runs all that it has.
        let in_table = commands::execute(PUZZLES);
        let run =
            |puzzle: &OwnPuzzle| puzzle.run().unwrap_or_else(|error| diagnostic::report(&error));
        return Ok(own.iter().map(run).fold(in_table, Status::max));
    };
    match own.iter().find(|puzzle| puzzle.name == *name) {
        Some(puzzle) => puzzle.take_over(),
        None => Ok(commands::execute(PUZZLES)),
    }
}
