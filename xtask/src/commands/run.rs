//! `run`: the answers, and how long they took.

use std::time::Instant;

use anyhow::{Context, Result};
use puzzle_engine::solve::{PartResult, Solved, Timed, solve};
use puzzle_engine::{Entry, PUZZLES, Part};
use puzzle_kit::excerpt::escape;

use crate::arguments::{self, PuzzleName};
use crate::input::{self, Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BOLD, DIM, GOOD};
use crate::{diagnostic, meter};

const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles run rps - --part 2 --quiet < input.txt
  puzzles run --example --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle [default: all of them]
    #[arg(ignore_case = true)]
    puzzle: Option<PuzzleName>,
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

pub fn execute(args: &Args) -> Result<Status> {
    args.input.warn_of_unread_pipe();
    if let Some(puzzle) = args.puzzle {
        return run(&puzzle, args);
    }
    let part = args.part.unwrap_or(Part::One);
    let puzzles = PUZZLES.iter().filter(|puzzle| part.number() <= puzzle.parts);
    // One bad input does not keep the other puzzles from being solved.
    let statuses =
        puzzles.map(|puzzle| run(puzzle, args).unwrap_or_else(|error| diagnostic::report(&error)));
    statuses.max().with_context(|| format!("no puzzle has a part {part}"))
}

fn run(puzzle: &Entry, args: &Args) -> Result<Status> {
    puzzle.chosen(args.part)?;
    let input =
        args.input.read(puzzle, if args.quiet { Fallback::Refuse } else { Fallback::Example })?;
    let start = Instant::now();
    let solved = meter::watch(|_| solve(puzzle, &input, args.part, &|| start.elapsed()))?;
    input::note_comments(puzzle, &input);

    let answers: Vec<_> = solved.parts.iter().flat_map(PartResult::get).collect();
    if args.json {
        terminal::print_json(&solved)?;
    } else if args.quiet {
        answers.iter().try_for_each(|(_, timed)| terminal::print(&timed.answer))?;
    } else {
        terminal::print(table(&solved, &answers))?;
    }
    Ok(diagnostic::report_unanswered(&solved.parts))
}

fn table(solved: &Solved, answers: &[(Part, &Timed)]) -> String {
    // Wide enough for real answers, so that the puzzles line up with each other.
    let width =
        answers.iter().map(|(_, timed)| timed.answer.to_string().len()).fold(12, usize::max);
    let mut lines = vec![
        format!("{BOLD}{}{BOLD:#}  {}", solved.puzzle, escape(&solved.input)),
        format!("  parse   {:width$}  {DIM}{:>8.1?}{DIM:#}", "", solved.parse_time),
    ];
    for (part, Timed { answer, time }) in answers {
        let answer = answer.to_string();
        lines.push(format!(
            "  part {part}  {GOOD}{answer:>width$}{GOOD:#}  {DIM}{time:>8.1?}{DIM:#}"
        ));
    }
    lines.join("\n")
}
