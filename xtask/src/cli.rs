//! The command line. Each command declares its own arguments.

use std::env;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Subcommand};
use puzzle_cli::status::Status;
use puzzle_cli::{arguments, commands, diagnostic, terminal};
use puzzle_table::PUZZLES;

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
    if matches.subcommand_name().is_some_and(commands::Command::has_subcommand) {
        return hand_over(commands::Command::from_arg_matches(&matches)?, own);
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
    arguments::with_puzzles(all, names.collect())
}

fn hand_over(mut command: commands::Command, own: &[OwnPuzzle]) -> Result<Status> {
    // The program of a puzzle is given the arguments, and a name that they lack.
    let mut added = None;
    if let commands::Command::Run(args) = &mut command
        && args.puzzle.is_none()
    {
        added = puzzle_around(own);
        args.puzzle.clone_from(&added);
    }
    if let Some(puzzle) = own.iter().find(|puzzle| command.puzzle() == Some(&puzzle.name)) {
        return puzzle.take_over(added);
    }
    Ok(match command.puzzle().and_then(puzzle_table::find) {
        Some(puzzle) => command.execute(&puzzle.among(PUZZLES)),
        None => run_all(&command, own),
    })
}

/// The puzzle whose crate the current folder is in.
fn puzzle_around(own: &[OwnPuzzle]) -> Option<String> {
    let (here, crates) = (env::current_dir().ok()?, puzzle_cli::checkout::root()?.join("crates"));
    let name = here.strip_prefix(crates).ok()?.iter().next()?.to_str()?;
    let is_puzzle = puzzle_table::find(name).is_some() || own.iter().any(|own| own.name == name);
    is_puzzle.then(|| name.to_owned())
}

/// Ends with one line, in which a failure cannot be overlooked.
fn run_all(command: &commands::Command, own: &[OwnPuzzle]) -> Status {
    let mut ended: Vec<_> = PUZZLES
        .iter()
        .map(|puzzle| (puzzle.name, command.execute(&puzzle.among(PUZZLES))))
        .collect();
    for puzzle in own {
        ended.push((&puzzle.name, puzzle.run().unwrap_or_else(|error| diagnostic::report(&error))));
    }
    let total = ended.len();
    ended.retain(|&(_, status)| status != Status::Fine);
    let names: Vec<_> = ended.iter().map(|&(name, _)| name).collect();
    let names = if names.is_empty() { String::new() } else { format!(": {}", names.join(", ")) };
    terminal::tell(format_args!("{} of {total} failed{names}", ended.len()));
    ended.into_iter().map(|(_, status)| status).max().unwrap_or(Status::Fine)
}
