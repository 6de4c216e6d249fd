//! `gen`: a random, valid input.

use anyhow::Result;
use puzzle_engine::Entry;

use crate::arguments;
use crate::status::Status;
use crate::{meter, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles gen whirlpool --seed 7 --size 10 > small.txt")]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true, value_parser = arguments::entries(&[]))]
    puzzle: &'static Entry,
    /// The same seed gives the same text on every platform
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many lines or instructions [default: as many as a real input has]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn execute(args: &Args) -> Result<Status> {
    let text = meter::watch(|_| args.puzzle.generate(args.seed, args.size))?;
    terminal::print_exactly(text.as_bytes())?;
    Ok(Status::Fine)
}
