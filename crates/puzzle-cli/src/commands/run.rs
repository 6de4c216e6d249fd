//! `run`: the answers, and how long they took.

use std::time::Instant;

use anyhow::Result;
use puzzle_engine::solve::{PartResult, Solved, Timed, solve};
use puzzle_engine::{Answer, Entry, Input, Part, recorded};
use puzzle_kit::excerpt::escape;

use crate::arguments;
use crate::input::{self, Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BAD, BOLD, DIM, GOOD};
use crate::{diagnostic, meter};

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
    let puzzles = puzzles.iter().filter(|puzzle| part.number() <= puzzle.parts);
    // One bad input does not keep the other puzzles from being solved.
    let statuses =
        puzzles.map(|puzzle| run(puzzle, args).unwrap_or_else(|error| diagnostic::report(&error)));
    Ok(statuses.max().unwrap_or(Status::Fine))
}

fn run(puzzle: &Entry, args: &Args) -> Result<Status> {
    puzzle.chosen(args.part)?;
    let input =
        args.input.read(puzzle, if args.quiet { Fallback::Refuse } else { Fallback::Example })?;
    let start = Instant::now();
    let mut solved = meter::watch(|_| solve(puzzle, &input, args.part, &|| start.elapsed()))?;
    input::note_comments(puzzle, &input);
    let record = args.input.read_recorded(puzzle)?;
    if let Some(record) = &record {
        recorded::add(&mut solved, puzzle, record)?;
    }

    let answers: Vec<_> = solved.parts.iter().flat_map(PartResult::get).collect();
    if args.json {
        terminal::print_json(&solved)?;
    } else if args.quiet {
        answers.iter().try_for_each(|(_, timed)| terminal::print(shown(&timed.answer)))?;
    } else {
        terminal::print(table(&solved, &answers))?;
    }
    let status = record.map_or(Status::Fine, |record| report_differences(&answers, &record));
    Ok(status.max(diagnostic::report_unanswered(&solved.parts)))
}

/// Shows each answer that is not the one in `record`.
fn report_differences(answers: &[(Part, &Timed)], record: &Input) -> Status {
    let mut status = Status::Fine;
    for (part, Timed { answer, recorded, .. }) in answers {
        if let Some(recorded) = recorded.as_ref().filter(|&recorded| recorded != answer) {
            let (answer, recorded, file) = (shown(answer), shown(recorded), escape(&record.name));
            terminal::error(format_args!(
                "part {part} gives {answer}, but {file} records {recorded}; fix the solution, or \
                 that line if the input has changed"
            ));
            status = Status::Wrong;
        }
    }
    status
}

/// A text may come from the input, so all but its line breaks are escaped.
fn shown(answer: &Answer) -> String {
    answer.to_string().lines().map(escape).collect::<Vec<_>>().join("\n")
}

fn table(solved: &Solved, answers: &[(Part, &Timed)]) -> String {
    let texts: Vec<_> = answers.iter().map(|(_, timed)| shown(&timed.answer)).collect();
    // Wide enough for real answers, so that the puzzles line up with each other.
    let one_line = texts.iter().filter(|text| !text.contains('\n'));
    let width = one_line.map(|text| text.chars().count()).fold(12, usize::max);
    let mut lines = vec![
        format!("{BOLD}{}{BOLD:#}  {}", solved.puzzle, escape(&solved.input)),
        format!("  parse   {:width$}  {DIM}{:>8.1?}{DIM:#}", "", solved.parse_time),
    ];
    for ((part, Timed { answer, time, recorded }), text) in answers.iter().zip(&texts) {
        let (style, mark) = match recorded {
            None => (GOOD, ""),
            Some(recorded) if recorded == answer => (GOOD, "  as recorded"),
            Some(_) => (BAD, "  differs"),
        };
        // An answer of several lines is a picture, and goes below its row.
        let (beside, below) = if text.contains('\n') { ("", &**text) } else { (&**text, "") };
        lines.push(format!(
            "  part {part}  {style}{beside:>width$}{style:#}  {DIM}{time:>8.1?}{DIM:#}{mark}"
        ));
        lines.extend(below.lines().map(|line| format!("    {style}{line}{style:#}")));
    }
    lines.join("\n")
}
