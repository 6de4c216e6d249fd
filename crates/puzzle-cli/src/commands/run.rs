//! `run`: the answers, and how long they took.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::{Result, anyhow};
use puzzle_engine::inspect::size;
use puzzle_engine::solve::{PartResult, Solved, Timed, start};
use puzzle_engine::{Answer, Entry, Part};
use puzzle_kit::excerpt::escape;

use crate::input::{self, Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BAD, BOLD, DIM, GOOD};
use crate::{arguments, diagnostic, meter};

/// Wide enough for most answers, so that the times line up.
const WIDTH: usize = 16;

const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles run rps - --part 2 --quiet < input.txt
  puzzles run --example --json

If inputs/PUZZLE.answers holds your accepted answers, one a line, those of inputs/PUZZLE.txt
are checked against them.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle [default: all of them]
    #[arg(ignore_case = true, value_parser = arguments::entries(&[]))]
    puzzle: Option<&'static Entry>,
    #[command(flatten)]
    input: InputArgs,
    /// Solve only this part
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Option<Part>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Print only the answers, one per line. The example is never used by default
    #[arg(long, conflicts_with = "json")]
    quiet: bool,
}

pub fn execute(args: &Args, puzzles: &[Entry]) -> Result<Status> {
    args.input.warn_of_unread_pipe();
    if let Some(puzzle) = args.puzzle {
        return run(puzzle, args);
    }
    let part = args.part.unwrap_or(Part::One);
    let mut worst = Status::Fine;
    // Neither a bad input nor a parser that panics keeps the other puzzles from being solved.
    for puzzle in puzzles.iter().filter(|puzzle| part.number() <= puzzle.parts) {
        let ended = catch_unwind(AssertUnwindSafe(|| run(puzzle, args)));
        let ended = ended.unwrap_or_else(|_| Err(anyhow!("{} has panicked", puzzle.name)));
        worst = worst.max(ended.unwrap_or_else(|error| diagnostic::report(&error)));
    }
    Ok(worst)
}

/// Prints each part when it is done. Whatever is wrong is told after the answers.
fn run(puzzle: &Entry, args: &Args) -> Result<Status> {
    let parts = puzzle.chosen(args.part)?;
    let input =
        args.input.read(puzzle, if args.quiet { Fallback::Refuse } else { Fallback::Example })?;
    let began = Instant::now();
    let now = || began.elapsed();
    let (mut solved, solve_part) = meter::watch(|_| start(puzzle, &input, &now))?;
    input::note_comments(puzzle, &input);
    if !args.json && !args.quiet {
        terminal::print(heading(&solved, size(puzzle, &input)))?;
    }

    let mut errors = Vec::new();
    let record = args.input.read_record(puzzle).unwrap_or_else(|error| {
        errors.push(error);
        None
    });
    for part in parts {
        let mut result = meter::watch(|_| solve_part(part));
        if let PartResult::Answered { result: timed, .. } = &mut result {
            match record.as_ref().map_or(Ok(None), |record| record.get(part, &timed.answer)) {
                Ok(recorded) => timed.recorded = recorded,
                Err(error) => errors.push(error.into()),
            }
            if !args.json {
                terminal::print(if args.quiet { shown(&timed.answer) } else { row(part, timed) })?;
            }
        }
        solved.parts.push(result);
    }
    if args.json {
        terminal::print_json(&solved)?;
    }

    let differences = record.map(|record| record.differences(&solved)).unwrap_or_default();
    for difference in &differences {
        terminal::error(escape(difference));
    }
    let status = Status::fine_if(differences.is_empty());
    let status = errors.iter().map(diagnostic::report).fold(status, Status::max);
    Ok(status.max(diagnostic::report_unanswered(&solved.parts)))
}

/// A text may come from the input, so all but its line breaks are escaped.
fn shown(answer: &Answer) -> String {
    answer.to_string().lines().map(escape).collect::<Vec<_>>().join("\n")
}

fn heading(Solved { puzzle, input, parse_time, .. }: &Solved, size: Option<String>) -> String {
    let (input, size) = (escape(input), size.map(|size| format!("  ({size})")).unwrap_or_default());
    format!(
        "{BOLD}{puzzle}{BOLD:#}  {input}{size}\n  parse   {:WIDTH$}  {DIM}{parse_time:>8.1?}{DIM:#}",
        ""
    )
}

fn row(part: Part, Timed { answer, time, recorded }: &Timed) -> String {
    let (style, mark) = match recorded {
        None => (GOOD, ""),
        Some(recorded) if recorded == answer => (GOOD, "  as recorded"),
        Some(_) => (BAD, "  differs"),
    };
    // An answer of several lines is a picture, and goes below its row.
    let text = shown(answer);
    let (beside, below) = if text.contains('\n') { ("", &*text) } else { (&*text, "") };
    let mut lines = vec![format!(
        "  part {part}  {style}{beside:>WIDTH$}{style:#}  {DIM}{time:>8.1?}{DIM:#}{mark}"
    )];
    lines.extend(below.lines().map(|line| format!("    {style}{line}{style:#}")));
    lines.join("\n")
}
