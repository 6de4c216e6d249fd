//! `compare`: tests the user's own program, and hands back a small input on which it is wrong.

mod program;
mod text;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use puzzle_engine::compare::{FindingKind, Options, Verdict, compare, validate};
use puzzle_engine::{Input, Part};
use puzzle_kit::excerpt::escape;

use crate::arguments::{self, PuzzleName};
use crate::status::Status;
use crate::{input, meter, output_files, terminal};
use program::{CopiedProgram, Invocation, Plan, find_inputs, is_home, nearest_inputs};

const EXAMPLES: &str = "\
Examples:
  puzzles compare rps -- python3 day2.py
  puzzles compare rps ../input.txt --part 1 -- java Main
  puzzles compare whirlpool --save small.txt -- ./solve \"{}\"

Type it where you always run your program. It is run many times in a copy of your project, with
each test input in place of your own, and on standard input.";

const SEED: u64 = 1;
const CASES: u32 = 30;
const TIMEOUT_SECONDS: &str = "30";

/// Each run that goes beside others has a copy of its own. These bound the copies.
const MOST_COPIES: usize = 8;
const BYTES_OF_ALL_COPIES: u64 = 1 << 30;

#[derive(Clone, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    puzzle: PuzzleName,
    /// Your own input [default: the one nearest to your program]
    file: Option<PathBuf>,
    /// Test only this part
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Option<Part>,
    /// The seed of the first generated input
    #[arg(long, value_name = "S", default_value_t = SEED)]
    seed: u64,
    /// How many random inputs to try
    #[arg(long, value_name = "N", default_value_t = CASES)]
    cases: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = TIMEOUT_SECONDS, value_parser = seconds)]
    timeout: Duration,
    /// Also write each input to this relative path
    #[arg(long = "as", value_name = "NAME")]
    fixed_name: Option<PathBuf>,
    /// Save the input on which your program fails, in this new file
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Your program. "{}" stands for the path of the input
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let time = typed.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a timeout is a number of seconds above 0")
}

pub fn execute(args: &Args) -> Result<Status> {
    let Args { puzzle, part, seed, cases, timeout, .. } = *args;
    if let Some(save) = &args.save {
        ensure!(save != Path::new("-"), "--save takes a file; --json prints the input");
        output_files::ensure_creatable(save)?;
    }
    let named = args.file.as_deref().map(input::read).transpose()?;
    validate(&puzzle, named.as_ref(), part)?;
    let invocation =
        Invocation::new(&args.command, args.file.as_deref(), args.fixed_name.as_deref())?;
    let mut plan = meter::watch(|_| Plan::new(&invocation));
    let found = nearest_inputs(&find_inputs(&puzzle, &mut plan), &invocation);
    let inputs = match named {
        Some(named) => vec![named],
        None => found.iter().take(2).map(|path| input::read(path)).collect::<Result<_>>()?,
    };
    announce(&invocation, &plan, &inputs);

    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let affordable = usize::try_from(BYTES_OF_ALL_COPIES / plan.bytes.max(1)).unwrap_or(cores);
    let threads = cores.min(affordable).clamp(1, MOST_COPIES);
    let file = if let [only] = &inputs[..] { Some(only) } else { None };
    let options = Options { file, saved_like: inputs.first(), part, seed, cases, timeout, threads };
    let program = CopiedProgram::new(invocation, plan)?;
    let compared = meter::watch(|progress| compare(&puzzle, &program, options, progress));
    program.finish();
    let compared = compared?;

    if let Some(file) = file {
        input::note_comments(&puzzle, file);
    }
    for warning in &compared.warnings {
        terminal::warning(compared.without_spoilers(&escape(warning)));
    }
    if args.json {
        terminal::print_json(&compared)?;
    } else {
        terminal::print(compared.without_spoilers(&text::report(&compared, args)))?;
    }
    if let (Some(path), Some(finding)) = (&args.save, &compared.finding)
        && finding.kind != FindingKind::Missing
    {
        output_files::create(path, finding.encoded.as_deref().unwrap_or(finding.input.as_bytes()))?;
        terminal::note(format_args!("saved the input as {}", terminal::path(path)));
    }
    Ok(Status::fine_if(compared.verdict == Verdict::Agree))
}

/// Says what is about to happen, while there is still time for Ctrl-C.
fn announce(invocation: &Invocation, plan: &Plan, inputs: &[Input]) {
    terminal::note("your program will be run many times, in a copy of your project");
    if let Some(path) = invocation.outside.first() {
        terminal::warning(format_args!(
            "{} is outside the project and is not copied, so your program could change it and the \
             files beside it; to avoid that, run `compare` in its folder",
            terminal::path(path)
        ));
    }
    if let Some(first) = plan.over_budget.first() {
        terminal::warning(format_args!(
            "the project is too large to copy whole, so your program could still change {} of its \
             files and folders, such as {}",
            plan.over_budget.len(),
            terminal::path(first)
        ));
    }
    if inputs.is_empty() && is_home(&invocation.root) {
        terminal::warning(
            "the folders in your home folder are only linked, and not searched; if your input is in \
             one, name it before the `--`",
        );
    }
    if let [first, second] = inputs {
        let [first, second] = [first, second].map(|input| terminal::path(input.name.as_ref()));
        terminal::note(format_args!(
            "{first} and {second} could both be your input; to test yours too, name it before the `--`"
        ));
    }
}

impl Args {
    /// The command line that these arguments come from.
    fn command_line(&self) -> String {
        let mut words: Vec<OsString> = vec!["compare".into(), self.puzzle.name.into()];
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
        words.push("--".into());
        words.extend(self.command.iter().cloned());
        terminal::command(words)
    }
}
