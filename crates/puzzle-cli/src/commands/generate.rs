//! `gen`: a random, valid input.

use anyhow::Result;
use puzzle_engine::Entry;

use crate::status::Status;
use crate::{meter, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles gen whirlpool --seed 7 --size 10 > small.txt")]
pub struct Args {
    /// The puzzle
    pub puzzle: String,
    /// The same seed gives the same text on every platform
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many lines or instructions [default: as many as a real input has]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    let text = meter::watch(|_| puzzle.generate(args.seed, args.size))?;
    terminal::print_exactly(text.as_bytes())?;
    Ok(Status::Fine)
}
