//! `compare`'s arguments, and the command line that they come from.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_engine::Part;

use crate::{arguments, terminal};

const EXAMPLES: &str = "\
Examples:
  puzzles compare rps -- python3 day2.py
  puzzles compare rps ../input.txt --part 1 -- java Main
  puzzles compare whirlpool --save small.txt -- ./solve \"{}\"

Type it where you always run your program. It is run many times in a copy of your project, with
each test input in place of your own, and on standard input. A sandbox keeps it from changing
your files, and from using the network.";

const SEED: u64 = 1;
const CASES: u32 = 30;
const TIMEOUT_SECONDS: &str = "30";

#[derive(Clone, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    pub puzzle: String,
    /// Your own input [default: the one nearest to your program]
    pub(super) file: Option<PathBuf>,
    /// Test only this part
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    pub(super) part: Option<Part>,
    /// The seed of the first generated input
    #[arg(long, value_name = "S", default_value_t = SEED)]
    pub(super) seed: u64,
    /// How many random inputs to try
    #[arg(long, value_name = "N", default_value_t = CASES)]
    pub(super) cases: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = TIMEOUT_SECONDS, value_parser = seconds)]
    pub(super) timeout: Duration,
    /// Also write each input to this relative path
    #[arg(long = "as", value_name = "NAME")]
    pub(super) fixed_name: Option<PathBuf>,
    /// Save the input on which your program fails, in this new file
    #[arg(long, value_name = "OUT")]
    pub(super) save: Option<PathBuf>,
    /// Let your program use the network, and write outside its copy
    #[arg(long)]
    pub(super) no_sandbox: bool,
    /// Print a JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Your program. "{}" stands for the path of the input
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let time = typed.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a timeout is a number of seconds above 0")
}

impl Args {
    /// The command line that these arguments come from.
    pub(super) fn command_line(&self) -> String {
        let mut words: Vec<OsString> = vec!["compare".into(), self.puzzle.clone().into()];
        words.extend(self.file.clone().map(OsString::from));
        let timeout = self.timeout.as_secs_f64().to_string();
        for (flag, value) in [
            ("--part", self.part.map(|part| part.to_string().into())),
            ("--seed", (self.seed != SEED).then(|| self.seed.to_string().into())),
            ("--cases", (self.cases != CASES).then(|| self.cases.to_string().into())),
            ("--timeout", (timeout != TIMEOUT_SECONDS).then(|| timeout.into())),
            ("--as", self.fixed_name.clone().map(OsString::from)),
            ("--save", self.save.clone().map(OsString::from)),
        ] {
            if let Some(value) = value {
                words.extend([flag.into(), value]);
            }
        }
        if self.no_sandbox {
            words.push("--no-sandbox".into());
        }
        words.push("--".into());
        words.extend(self.command.iter().cloned());
        terminal::command(words)
    }
}
