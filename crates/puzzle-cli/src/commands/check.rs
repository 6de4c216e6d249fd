//! `check`: judges the user's answer without giving the right one away.

use std::path::{Path, PathBuf};

use anyhow::Result;
use puzzle_engine::check::{Checked, check};
use puzzle_engine::inspect::inspect;
use puzzle_engine::{Entry, Part, Verdict};

use crate::arguments;
use crate::mistakes::Detail;
use crate::sources::{Fallback, InputArgs, with_example_of};
use crate::status::Status;
use crate::terminal::{self, BAD, GOOD, wrap};
use crate::{meter, mistakes, suggest};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles check rps input.txt --part 1 --answer YOUR_ANSWER")]
pub struct Args {
    /// The puzzle
    pub puzzle: String,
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

pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    let puzzle = &with_example_of(puzzle, Some(args.part))?;
    let source = InputArgs { file: args.file.clone(), example: false };
    let sources = source.find(puzzle, Some(args.part), Fallback::Refuse)?;
    let (input, record) = (sources.read_first()?, sources.read_record()?);
    let checked = meter::watch(|progress| {
        check(puzzle, &input, record.as_ref(), args.part, &args.answer, progress)
    })?;
    // Half of an input has an answer too, which the puzzle's site rejects.
    inspect(Some(puzzle), &input)?.warnings.into_iter().for_each(terminal::warning);
    if args.json {
        terminal::print_json(&checked)?;
    } else {
        terminal::print(text(&checked, args, puzzle, sources.parts[0].1.path()))?;
    }
    Ok(Status::fine_if(checked.verdict == Verdict::Right))
}

fn text(checked: &Checked, args: &Args, puzzle: &Entry, input: Option<&Path>) -> String {
    let Checked { mistakes, combinations, .. } = checked;
    let style = if checked.verdict == Verdict::Right { GOOD } else { BAD };
    let mut lines = vec![format!("{style}{}{style:#}", checked.headline)];
    lines.extend(checked.summary.iter().chain(&checked.clues).map(|sentence| wrap("", sentence)));
    let mut paragraphs = vec![lines.join("\n")];
    paragraphs.extend(mistakes::describe(mistakes, combinations, Detail::Confirmation));

    if checked.is_inconclusive {
        paragraphs.push(next_steps(args, puzzle, input));
    } else if checked.is_convincing && puzzle.tools(args.part).probes {
        let probes = suggest::probes(puzzle, args.part);
        paragraphs.push(format!(
            "If that is not your bug, find the rule that your program breaks:\n  {probes}"
        ));
    } else if checked.is_convincing {
        paragraphs.push(format!("That may not be your bug.\n{}", next_steps(args, puzzle, input)));
    }
    paragraphs.join("\n\n")
}

fn next_steps(&Args { ref file, part, .. }: &Args, puzzle: &Entry, input: Option<&Path>) -> String {
    let (tools, mut steps) = (puzzle.tools(part), Vec::new());
    if tools.probes {
        let probes = suggest::probes(puzzle, part);
        steps.push(format!(
            "To find the rule that your program breaks, run it on a few small inputs:\n  {probes}"
        ));
    }
    if tools.compare {
        let compare = suggest::compare(puzzle, input, part);
        let place = if terminal::needs_checkout() { "here" } else { "where you run it" };
        steps.push(format!("To have it tested for you, type this {place}:\n  {compare}"));
    }
    steps.push(if tools.trace {
        let trace = suggest::command("trace", puzzle, file.as_deref(), part);
        format!(
            "To compare each step with your debug output (this shows the right answer):\n  {trace}"
        )
    } else {
        let run = suggest::command("run", puzzle, file.as_deref(), part);
        format!("To see the solver's answer:\n  {run}")
    });
    steps.join("\n")
}
