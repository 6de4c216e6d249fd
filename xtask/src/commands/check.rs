//! `check`: judges the user's answer without giving the right one away.

use std::path::PathBuf;

use anyhow::Result;
use puzzle_engine::Part;
use puzzle_engine::check::{Checked, Verdict, check};

use crate::arguments::{self, PuzzleName};
use crate::input::{self, Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BAD, GOOD, wrap};
use crate::{meter, mistakes};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles check rps input.txt --part 1 --answer 9,241")]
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
    input::note_comments(&args.puzzle, &input);
    if args.json {
        terminal::print_json(&checked)?;
    } else {
        terminal::print(text(&checked, args))?;
    }
    Ok(Status::fine_if(checked.verdict == Verdict::Right))
}

fn text(checked: &Checked, args: &Args) -> String {
    let Checked { puzzle, part, mistakes, combinations, .. } = checked;
    let style = if checked.verdict == Verdict::Right { GOOD } else { BAD };
    let mut lines = vec![format!("{style}{}{style:#}", checked.headline)];
    lines.extend(checked.summary.iter().chain(&checked.clues).map(|sentence| wrap("", sentence)));
    let mut paragraphs = vec![lines.join("\n")];
    paragraphs.extend(mistakes::describe(mistakes, combinations, true));

    if checked.is_inconclusive {
        let mut next_steps = format!(
            "To find a small input on which your program is wrong, type this where you run it:\n  \
             puzzles compare {puzzle} --part {part} -- YOUR COMMAND"
        );
        if args.puzzle.has_trace(*part) {
            let file = args
                .file
                .as_deref()
                .map(|file| format!(" {}", terminal::shell_word(file.as_ref())));
            let file = file.unwrap_or_default();
            next_steps = format!(
                "{next_steps}\n\
                 To hold every step against your own prints (this shows the right answer):\n  \
                 puzzles trace {puzzle}{file} --part {part}"
            );
        }
        paragraphs.push(next_steps);
    }
    paragraphs.join("\n\n")
}
