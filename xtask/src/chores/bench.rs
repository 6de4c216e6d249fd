//! `bench`: the puzzles' `divan` benchmarks.

use anyhow::Result;
use puzzle_cli::arguments::PuzzleName;
use puzzle_cli::status::Status;
use puzzle_cli::terminal;
use puzzle_engine::PUZZLES;

use super::checkout::{Checkout, succeeds};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle [default: all of them]
    #[arg(ignore_case = true)]
    puzzle: Option<PuzzleName>,
}

pub fn execute(args: &Args) -> Result<Status> {
    let checkout = Checkout::find()?;
    let names = PUZZLES.iter().map(|puzzle| puzzle.name);
    for name in names.filter(|&name| args.puzzle.is_none_or(|chosen| chosen.name == name)) {
        let bench = format!("bench --quiet --package {name} --all-features --bench stages");
        if !checkout.root.join("crates").join(name).join("benches/stages.rs").is_file() {
            terminal::note(format_args!("{name} has no benchmarks"));
        } else if !succeeds(&mut checkout.cargo(&bench))? {
            return Ok(Status::Wrong);
        }
    }
    Ok(Status::Fine)
}
