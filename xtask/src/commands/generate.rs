//! `gen`: a random, valid input.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use puzzle_kit::workbench::Workbench;

use crate::table::Row;
use crate::{Status, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles gen whirlpool --seed 7 --size 10 > small.txt")]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    pub puzzle: &'static Row,
    /// The same seed gives the same text on every platform
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many lines or instructions [default: as many as a real input has]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn execute<P: Workbench>(args: &Args) -> Result<Status> {
    let generator = P::GENERATOR.with_context(|| format!("{} has no generator", P::NAME))?;
    let (size, largest) = (args.size.unwrap_or(generator.real_size), generator.largest_size);
    ensure!((1..=largest).contains(&size), "--size must be from 1 to {largest} for {}", P::NAME);
    terminal::stdout().write_all(generator.generate(args.seed, size).as_bytes())?;
    Ok(Status::Fine)
}
