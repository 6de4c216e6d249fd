//! `run`: the answers, and how long they took.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use puzzle_kit::excerpt::escape;
use puzzle_kit::puzzle::{NoAnswer, Part, Puzzle};
use serde_json::json;

use crate::input::{Choice, Fallback};
use crate::table::{PUZZLES, Row};
use crate::terminal::{self, BOLD, DIM, GOOD};
use crate::{Status, diagnostic, parts};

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
    puzzle: Option<&'static Row>,
    #[command(flatten)]
    input: Choice,
    /// Solve this part alone
    #[arg(long, value_name = "N", value_parser = parts::parse)]
    part: Option<Part>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Print the answers alone, one a line; never falls back to the example
    #[arg(long, conflicts_with = "json")]
    quiet: bool,
}

pub fn execute(args: &Args) -> Result<Status> {
    args.input.warn_of_unread_pipe();
    if let Some(row) = args.puzzle {
        return (row.run)(args);
    }
    let part = args.part.unwrap_or(Part::One);
    let rows: Vec<_> = PUZZLES.iter().filter(|row| part.number() <= row.parts).collect();
    ensure!(!rows.is_empty(), "no puzzle has a part {part}");
    let mut worst = Status::Fine;
    for row in rows {
        // One bad input does not keep the other puzzles from being solved.
        let status = (row.run)(args).inspect_err(diagnostic::report);
        worst = worst.max(status.unwrap_or(Status::Refused));
    }
    Ok(worst)
}

pub fn solve<P: Puzzle>(args: &Args) -> Result<Status> {
    let parts = parts::chosen::<P>(args.part)?;
    let input =
        args.input.read::<P>(if args.quiet { Fallback::Refuse } else { Fallback::Example })?;
    let (puzzle, parse_time) = timed(|| input.parse::<P>(&input.text()?));
    let puzzle = puzzle?;
    let solve_part = |part| {
        let (answer, time) = timed(|| puzzle.solve(part));
        Solved { part, answer, time }
    };
    let parts = parts.into_iter().map(solve_part).collect();
    Report { puzzle: P::NAME, input: input.name, parse_time, parts }.print(args)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

struct Report {
    puzzle: &'static str,
    input: String,
    parse_time: Duration,
    parts: Vec<Solved>,
}

struct Solved {
    part: Part,
    answer: Result<u64, NoAnswer>,
    time: Duration,
}

impl Report {
    fn print(&self, args: &Args) -> Result<Status> {
        let mut out = terminal::stdout();
        if args.json {
            writeln!(out, "{}", self.json())?;
        } else if args.quiet {
            self.answers().try_for_each(|(_, answer)| writeln!(out, "{answer}"))?;
        } else {
            self.write_table(&mut out)?;
        }
        let mut status = Status::Fine;
        for Solved { part, answer, .. } in &self.parts {
            if let Err(reason) = answer {
                terminal::error(parts::no_answer(*part, reason));
                status = Status::Refused;
            }
        }
        Ok(status)
    }

    fn answers(&self) -> impl Iterator<Item = (&Solved, u64)> {
        self.parts.iter().filter_map(|solved| Some((solved, *solved.answer.as_ref().ok()?)))
    }

    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        // Wide enough for real answers, so that the puzzles line up with each other.
        let width = self.answers().map(|(_, answer)| answer.to_string().len()).fold(12, usize::max);
        writeln!(out, "{BOLD}{}{BOLD:#}  {}", self.puzzle, escape(&self.input))?;
        writeln!(out, "  parse   {:width$}  {DIM}{:>8.1?}{DIM:#}", "", self.parse_time)?;
        for (Solved { part, time, .. }, answer) in self.answers() {
            writeln!(
                out,
                "  part {part}  {GOOD}{answer:width$}{GOOD:#}  {DIM}{time:>8.1?}{DIM:#}"
            )?;
        }
        Ok(())
    }

    fn json(&self) -> serde_json::Value {
        let parts = self.parts.iter().map(|Solved { part, answer, time }| match answer {
            Ok(answer) => {
                json!({"part": part.number(), "answer": answer.to_string(), "ns": time.as_nanos()})
            }
            Err(reason) => json!({"part": part.number(), "error": reason.to_string()}),
        });
        json!({
            "puzzle": self.puzzle,
            "input": self.input,
            "parse_ns": self.parse_time.as_nanos(),
            "parts": parts.collect::<Vec<_>>(),
        })
    }
}
