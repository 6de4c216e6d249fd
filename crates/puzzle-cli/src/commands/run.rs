//! `run`: the answers, and how long they took.

use std::time::Instant;

use anyhow::Result;
use puzzle_engine::inspect::size;
use puzzle_engine::solve::{PartResult, Solved, Timed, start};
use puzzle_engine::{Answer, Entry, Part};
use puzzle_kit::excerpt::escape;

use crate::sources::{Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BAD, BOLD, DIM, GOOD};
use crate::{arguments, diagnostic, input, meter};

/// Wide enough for most answers, so that the times line up.
const WIDTH: usize = 16;

const EXAMPLES: &str = "\
Examples:
  puzzles run rps input.txt
  puzzles run rps - --part 2 --quiet < input.txt
  puzzles run --example --json

A part reads inputs/PUZZLE.partN.txt if there is one, or else inputs/PUZZLE.txt. If
inputs/PUZZLE.answers holds your accepted answers, one a line, they are checked.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle [default: the one whose folder you are in, or else all]
    pub puzzle: Option<String>,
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

/// Prints each part when it is done. Whatever is wrong is told after the answers.
pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    // As one of all the puzzles, it need not have the part.
    if args.puzzle.is_none() && puzzle.chosen(args.part).is_err() {
        return Ok(Status::Fine);
    }
    let fallback = if args.quiet { Fallback::Refuse } else { Fallback::Example };
    let sources = args.input.find(puzzle, args.part, fallback)?;
    let began = Instant::now();
    let now = || began.elapsed();
    let parsed = sources.parse(|input| {
        let (parse_time, solve) = meter::watch(|_| start(puzzle, input, &now))?;
        input::note_comments(puzzle, input);
        let size = if args.json || args.quiet { None } else { size(puzzle, input) };
        Ok((input.name.clone(), parse_time, size, solve))
    })?;
    // The heading is for the input that the parts share, or else for the first.
    let valid = parsed.iter().filter_map(|(source, own)| Some((source, own.as_ref().ok()?)));
    let first = valid.min_by_key(|(source, _)| source.own_name().is_some());
    let (input, parse_time, size) = first
        .map(|(_, (name, time, size, _))| (name.clone(), *time, size.clone()))
        .unwrap_or_default();
    let mut solved = Solved { puzzle: puzzle.name, input, parse_time, parts: Vec::new() };
    if !args.json && !args.quiet && first.is_some() {
        terminal::print(heading(&solved, size))?;
    }

    let mut errors = Vec::new();
    let record = sources.read_record().unwrap_or_else(|error| {
        errors.push(error);
        None
    });
    for (part, source) in &sources.parts {
        let mut result = match &parsed[source] {
            Ok((.., solve)) => meter::watch(|_| solve(*part)),
            Err(why) => PartResult::new(*part, Err(why.as_str().into())),
        };
        result.input = source.own_name();
        if let (Some(timed), Some(record)) = (&mut result.result, &record) {
            match record.get(*part, &timed.answer) {
                Ok(recorded) => timed.recorded = recorded,
                Err(error) => errors.push(error.into()),
            }
        }
        if args.quiet {
            terminal::print_exactly(quiet_lines(&solved.parts, &result).as_bytes())?;
        } else if let Some(row) = row(&result).filter(|_| !args.json) {
            terminal::print(row)?;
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

/// Each part has one line, so that no answer is taken for another part's. Until there is an answer,
/// the empty ones are held back.
fn quiet_lines(earlier: &[PartResult<Timed>], next: &PartResult<Timed>) -> String {
    let has_begun = earlier.iter().any(|part| part.result.is_some());
    match &next.result {
        Some(Timed { answer, .. }) => {
            let held_back = if has_begun { 0 } else { earlier.len() };
            "\n".repeat(held_back) + &shown(answer).replace('\n', "\\n") + "\n"
        }
        None => "\n".repeat(has_begun.into()),
    }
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

fn row(PartResult { part, input, result, .. }: &PartResult<Timed>) -> Option<String> {
    let Timed { answer, time, recorded } = result.as_ref()?;
    let input = input.as_ref().map(|name| format!("  {}", escape(name))).unwrap_or_default();
    let (style, mark) = match recorded {
        None => (GOOD, ""),
        Some(recorded) if recorded == answer => (GOOD, "  as recorded"),
        Some(_) => (BAD, "  differs"),
    };
    // An answer of several lines is a picture, and goes below its row.
    let text = shown(answer);
    let (beside, below) = if text.contains('\n') { ("", &*text) } else { (&*text, "") };
    let mut lines = vec![format!(
        "  part {part}  {style}{beside:>WIDTH$}{style:#}  {DIM}{time:>8.1?}{DIM:#}{input}{mark}"
    )];
    lines.extend(below.lines().map(|line| format!("    {style}{line}{style:#}")));
    Some(lines.join("\n"))
}
