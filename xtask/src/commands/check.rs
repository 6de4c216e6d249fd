//! `check`: judges the user's answer without giving the right one away.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::Result;
use puzzle_engine::Part;
use puzzle_engine::check::{Checked, Verdict, check};
use puzzle_engine::inspect::inspect;

use crate::arguments::{self, PuzzleName};
use crate::input::{Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BAD, GOOD, wrap};
use crate::{meter, mistakes};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles check rps input.txt --part 1 --answer YOUR_ANSWER")]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    puzzle: PuzzleName,
    /// The input, or `-` for standard input [default: inputs/PUZZLE.txt]
    file: Option<PathBuf>,
    /// The part that the answer is for
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Part,
    /// Your answer
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    answer: String,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn execute(args: &Args) -> Result<Status> {
    let source = InputArgs { file: args.file.clone(), example: false };
    source.warn_of_unread_pipe();
    let input = source.read(&args.puzzle, Fallback::Refuse)?;
    let checked =
        meter::watch(|progress| check(&args.puzzle, &input, args.part, &args.answer, progress))?;
    // Half of an input has an answer too, which the puzzle's site rejects.
    inspect(Some(&args.puzzle), &input)?.warnings.into_iter().for_each(terminal::warning);
    if args.json {
        terminal::print_json(&checked)?;
    } else {
        terminal::print(text(&checked, args))?;
    }
    Ok(Status::fine_if(checked.verdict == Verdict::Right))
}

fn text(checked: &Checked, args: &Args) -> String {
    let Checked { mistakes, combinations, .. } = checked;
    let style = if checked.verdict == Verdict::Right { GOOD } else { BAD };
    let mut lines = vec![format!("{style}{}{style:#}", checked.headline)];
    lines.extend(checked.summary.iter().chain(&checked.clues).map(|sentence| wrap("", sentence)));
    let mut paragraphs = vec![lines.join("\n")];
    paragraphs.extend(mistakes::describe(mistakes, combinations, true));

    if checked.is_inconclusive {
        paragraphs.push(next_steps(args));
    } else if checked.is_convincing && args.puzzle.has_probes(args.part) {
        let probes =
            terminal::command(["probes", args.puzzle.name, "--part", &args.part.to_string()]);
        paragraphs.push(format!(
            "If that is not your bug, find the rule that your program breaks:\n  {probes}"
        ));
    }
    paragraphs.join("\n\n")
}

fn next_steps(Args { puzzle, file, part, .. }: &Args) -> String {
    let number = part.to_string();
    let command = |name: &str, file: Option<&PathBuf>| {
        let mut words: Vec<&OsStr> = vec![name.as_ref(), puzzle.name.as_ref()];
        words.extend(file.map(|file| file.as_os_str()));
        terminal::command(words.into_iter().chain(["--part".as_ref(), number.as_ref()]))
    };
    let mut steps = Vec::new();
    if puzzle.has_probes(*part) {
        let probes = command("probes", None);
        steps.push(format!(
            "To find the rule that your program breaks, run it on a few small inputs:\n  {probes}"
        ));
    }
    let compare = command("compare", None);
    steps.push(format!(
        "To have it tested for you, type this where you run it:\n  {compare} -- YOUR COMMAND"
    ));
    if puzzle.has_trace(*part) {
        let trace = command("trace", file.as_ref());
        steps.push(format!(
            "To compare each step with your debug output (this shows the right answer):\n  {trace}"
        ));
    }
    steps.join("\n")
}
