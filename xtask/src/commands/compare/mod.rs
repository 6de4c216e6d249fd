//! `compare`: tests the user's own program, and hands back a small input on which it is wrong.

mod cases;
mod output;
mod process;
mod program;
mod report;
mod search;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::Workbench;

use crate::input::Input;
use crate::table::Row;
use crate::{Status, parts, terminal};
pub use process::Interrupted;

const EXAMPLES: &str = "\
Examples:
  puzzles compare rps -- python3 solve.py
  puzzles compare rps input.txt --part 1 -- ./solve {}
  puzzles compare whirlpool --as data/day12.txt -- python3 solve.py

Your program prints `Part 1: 15` and so on, or bare numbers, one a line.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    pub puzzle: &'static Row,
    /// Your own input, to try as well
    file: Option<PathBuf>,
    /// Expect this part alone
    #[arg(long, value_name = "N", value_parser = parts::parse)]
    part: Option<Part>,
    /// The seed of the first generated input
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = 30)]
    cases: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
    /// Run in a scratch folder that holds the input under this name
    #[arg(long = "as", value_name = "NAME")]
    fixed_name: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Your program. It gets the input on stdin, or as a file whose path replaces `{}`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let time = typed.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a timeout is a number of seconds above 0")
}

pub fn execute<P: Workbench>(args: &Args) -> Result<Status> {
    let parts = parts::chosen::<P>(args.part)?;
    let program = program::Program::new(&args.command, args.fixed_name.as_deref())?;
    let file = args.file.as_deref().map(Input::read).transpose()?;
    let cases = cases::Cases::<P>::new(file, &parts, args.seed, args.cases)?;
    if P::GENERATOR.is_none() {
        terminal::note(format_args!("{} has no generator, so few inputs are tried", P::NAME));
    }
    process::catch_interrupts()?;
    let outcome = search::Search { program, parts, timeout: args.timeout, cases }.run()?;
    report::print(P::NAME, &outcome, args)?;
    Ok(if outcome.finding.is_none() { Status::Fine } else { Status::Wrong })
}
