//! `bench`: the puzzles' `divan` benchmarks.

use anyhow::Result;

use super::checkout::{Checkout, succeeds};
use crate::table::{PUZZLES, Row};
use crate::{Status, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle [default: all of them]
    #[arg(ignore_case = true)]
    puzzle: Option<&'static Row>,
}

pub fn execute(args: &Args) -> Result<Status> {
    let checkout = Checkout::find()?;
    for Row { name, .. } in args.puzzle.map_or(PUZZLES.to_vec(), |row| vec![row]) {
        let bench = format!("bench --quiet --package {name} --features workbench --bench stages");
        if !checkout.root.join("crates").join(name).join("benches/stages.rs").is_file() {
            terminal::note(format_args!("{name} has no benchmarks"));
        } else if !succeeds(&mut checkout.cargo(&bench))? {
            return Ok(Status::Wrong);
        }
    }
    Ok(Status::Fine)
}
