//! `check`: judges the user's answer without giving the right one away.

use std::cmp::Ordering;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Attempt, Workbench};
use serde_json::json;

use crate::answer::{Answer, describe_mistakes, mistakes_json};
use crate::input::{Choice, Fallback};
use crate::table::Row;
use crate::terminal::{self, BAD, GOOD};
use crate::{Status, parts};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles check rps input.txt --part 1 --answer 9,241")]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    pub puzzle: &'static Row,
    /// The input, or `-` for standard input [default: inputs/PUZZLE.txt]
    file: Option<PathBuf>,
    /// The part that the answer is for
    #[arg(long, value_name = "N", value_parser = parts::parse)]
    part: Part,
    /// Your answer
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    answer: Answer,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn execute<P: Workbench>(args: &Args) -> Result<Status> {
    let Args { part, ref answer, .. } = *args;
    parts::chosen::<P>(Some(part))?;
    let choice = Choice { file: args.file.clone(), example: false };
    choice.warn_of_unread_pipe();
    let input = choice.read::<P>(Fallback::Refuse)?;
    let text = &input.text()?;
    let puzzle = &input.parse::<P>(text)?;
    let right = puzzle.solve(part).map_err(|reason| parts::no_answer(part, &reason))?;

    let (verdict, status) = match answer.value().cmp(&right.into()) {
        Ordering::Equal => ("right", Status::Fine),
        Ordering::Greater => ("too high", Status::Wrong),
        Ordering::Less => ("too low", Status::Wrong),
    };
    let mut mistakes = Vec::new();
    if status == Status::Wrong {
        mistakes = Attempt { text, puzzle, part }.diagnose(answer.value());
        if P::MISTAKES.is_empty() {
            terminal::note(format_args!("{} has no known mistakes of its own", P::NAME));
        }
    }

    let mut out = terminal::stdout();
    if args.json {
        let report = json!({
            "puzzle": P::NAME,
            "part": part.number(),
            "verdict": verdict.replace(' ', "-"),
            "mistakes": mistakes_json(&mistakes),
        });
        writeln!(out, "{report}")?;
    } else if status == Status::Fine {
        writeln!(out, "{answer} is {GOOD}{verdict}{GOOD:#} for part {part}.")?;
    } else {
        writeln!(out, "{answer} is {BAD}{verdict}{BAD:#} for part {part}.")?;
        writeln!(out, "{}", describe_mistakes(&mistakes))?;
        if mistakes.is_empty() {
            terminal::note("`compare` can look for a small input on which your program is wrong");
        }
    }
    Ok(status)
}
