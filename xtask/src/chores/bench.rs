//! `bench`: the puzzles' `divan` benchmarks.

use anyhow::Result;
use puzzle_cli::status::Status;
use puzzle_cli::terminal;
use puzzle_table::PUZZLES;

use crate::checkout::{Checkout, package, succeeds};
use crate::own_puzzles::OwnPuzzle;

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle [default: all of them]
    puzzle: Option<String>,
}

pub fn execute(args: &Args, own: &[OwnPuzzle]) -> Result<Status> {
    let checkout = Checkout::find()?;
    let names =
        PUZZLES.iter().map(|puzzle| puzzle.name).chain(own.iter().map(|puzzle| &*puzzle.name));
    for name in names.filter(|&name| args.puzzle.as_ref().is_none_or(|chosen| chosen == name)) {
        let bench = format!("bench --quiet {} --bench stages", package(name));
        if !checkout.root.join("crates").join(name).join("benches/stages.rs").is_file() {
            terminal::note(format_args!("{name} has no benchmarks"));
        } else if !succeeds(&mut checkout.cargo(&bench))? {
            return Ok(Status::Wrong);
        }
    }
    Ok(Status::Fine)
}
