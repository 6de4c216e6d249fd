//! `compare`: tests the user's own program, and hands back a small input on which it is wrong.

mod args;
mod program;
mod steps;
mod text;

use std::num::NonZero;
use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use puzzle_engine::compare::{FindingKind, Options, Verdict, compare, validate};
use puzzle_engine::{Entry, Input};
use puzzle_kit::excerpt::escape;
use puzzle_kit::family::part_of;

use crate::sources::{Sources, with_example_of};
use crate::status::Status;
use crate::{input, meter, output_files, terminal};
pub use args::Args;
use program::{CopiedProgram, Invocation, Plan, Sandbox, find_inputs, is_home, nearest_inputs};

/// Each run that goes beside others has a copy of its own. These bound the copies, and the memory.
const MOST_COPIES: usize = 4;
const BYTES_OF_ALL_COPIES: u64 = 1 << 30;

pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    let Args { seed, cases, timeout, .. } = *args;
    if let Some(save) = &args.save {
        ensure!(save != Path::new("-"), "--save takes a file; --json prints the input");
        output_files::ensure_creatable(save)?;
    }
    let part = args.part.or(args.file.as_deref().and_then(part_of));
    let puzzle = &with_example_of(puzzle, part)?;
    let named = args.file.as_deref().map(input::read).transpose()?;
    // A user's own solver is trusted only as far as it agrees with their record.
    let record = match &args.file {
        Some(file) if !puzzle.is_reference => Sources::named(puzzle, file, part)?.read_record()?,
        _ => None,
    };
    validate(puzzle, named.as_ref(), record.as_ref(), part)?;
    ensure!(
        named.is_some() || puzzle.has_generator(),
        "{} has no generator, so your input cannot be told from other files; give it as FILE, before \
         the `--`",
        puzzle.name
    );
    let invocation =
        Invocation::new(&args.command, args.file.as_deref(), args.fixed_name.as_deref())?;
    let sandbox = if args.no_sandbox { None } else { Some(Sandbox::new(&invocation.root)?) };
    let mut plan = meter::watch(|_| Plan::new(&invocation));
    let found = nearest_inputs(&find_inputs(puzzle, &mut plan), &invocation);
    let inputs = match named {
        Some(named) => vec![named],
        None => found.iter().take(2).map(|path| input::read(path)).collect::<Result<_>>()?,
    };
    announce(args, &invocation, &inputs);

    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let affordable = usize::try_from(BYTES_OF_ALL_COPIES / plan.bytes.max(1)).unwrap_or(cores);
    let threads = cores.min(affordable).clamp(1, MOST_COPIES);
    let file = if let [only] = &inputs[..] { Some(only) } else { None };
    let (saved_like, began) = (inputs.first(), Instant::now());
    let now = &|| began.elapsed();
    let options = Options { file, saved_like, part, seed, cases, timeout, threads, now };
    let program = CopiedProgram::new(invocation, plan, sandbox)?;
    let compared = meter::watch(|progress| compare(puzzle, &program, options, progress));
    let sandbox_advice = program.sandbox_advice();
    drop(program);
    let compared = compared?;

    if let Some(file) = file {
        input::note_comments(puzzle, file);
    }
    for warning in &compared.warnings {
        terminal::warning(compared.without_spoilers(&escape(warning)));
    }
    if args.json {
        terminal::print_json(&compared)?;
    } else {
        terminal::print(compared.without_spoilers(&text::report(&compared, args, puzzle)))?;
    }
    for advice in sandbox_advice.iter().filter(|_| compared.verdict != Verdict::Agree) {
        if args.json {
            terminal::note(advice);
        } else {
            terminal::print(format_args!("\n{}", terminal::wrap("", advice)))?;
        }
    }
    if let (Some(path), Some(finding)) = (&args.save, &compared.finding)
        && !matches!(finding.kind, FindingKind::Missing | FindingKind::Unclear)
    {
        output_files::create(path, finding.encoded.as_deref().unwrap_or(finding.input.as_bytes()))?;
        terminal::note(format_args!("saved the input as {}", terminal::path(path)));
    }
    Ok(Status::fine_if(compared.verdict == Verdict::Agree))
}

/// Says what is about to happen, while there is still time for Ctrl-C.
fn announce(args: &Args, invocation: &Invocation, inputs: &[Input]) {
    terminal::note("your program will be run many times, in a copy of your project");
    if args.no_sandbox {
        terminal::warning(
            "there is no sandbox, so every run can change your files and use the network",
        );
    }
    if inputs.is_empty() && is_home(&invocation.root) {
        terminal::note(
            "the folders in your home folder are not searched; if your input is in one, name it \
             before the `--`",
        );
    }
    if let [first, second] = inputs {
        let [first, second] = [first, second].map(|input| terminal::path(input.name.as_ref()));
        terminal::note(format_args!(
            "{first} and {second} could both be your input; to test yours too, name it before the `--`"
        ));
    }
}
