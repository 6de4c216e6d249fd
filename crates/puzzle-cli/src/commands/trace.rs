//! `trace`: every step of a part, a row each.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process;

use anyhow::Result;
use puzzle_engine::trace::{Request, Row, trace};
use puzzle_engine::{Entry, Part, UNWATCHED};
use puzzle_kit::workbench::{Column, Value};

use crate::arguments;
use crate::sources::{Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BOLD, GOOD};
use crate::{diagnostic, input, meter};

const EXAMPLES: &str = "\
Examples:
  puzzles trace whirlpool input.txt --part 3
  puzzles trace whirlpool input.txt --part 3 --step 17
  puzzles trace monkey-market input.txt --part 2 --choice=-1,3,1,0";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    pub puzzle: String,
    #[command(flatten)]
    input: InputArgs,
    /// The part to trace
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Part,
    /// Show the details of this step
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    step: Option<String>,
    /// Follow this choice instead of the best one, in a part that makes a choice
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    choice: Option<String>,
    /// Print a JSON object for each row
    #[arg(long)]
    json: bool,
}

pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    let input = args.input.find(puzzle, Some(args.part), Fallback::Example)?.read_first()?;
    // Anything but a number becomes step 0, so that the engine says which steps are valid.
    let step = args.step.as_ref().map(|typed| typed.parse().unwrap_or(0));
    let request = Request { part: args.part, step, choice: args.choice.as_deref() };

    let is_terminal = io::stdout().is_terminal();
    let (mut out, mut is_first) = (BufWriter::new(io::stdout()), true);
    let mut write = |row: Row<'_>| {
        let is_first = std::mem::take(&mut is_first);
        if is_first {
            input::note_comments(puzzle, &input);
        }
        let written = match (args.json, is_terminal) {
            (true, _) => serde_json::to_writer(&mut out, &row)
                .map_err(io::Error::from)
                .and_then(|()| writeln!(out)),
            (false, true) => write_aligned(row, is_first),
            (false, false) => write_tab_separated(&mut out, row, is_first),
        };
        written.unwrap_or_else(|error| stop(error));
    };
    if is_terminal {
        trace(puzzle, &input, request, UNWATCHED, &mut write)?;
    } else {
        meter::watch(|progress| trace(puzzle, &input, request, progress, &mut write))?;
    }
    terminal::unless_closed(out.flush())?;
    Ok(Status::Fine)
}

/// With nobody to read them, the remaining rows need not be worked out.
fn stop(error: io::Error) -> ! {
    let failure = terminal::unless_closed(Err(error)).err();
    process::exit(failure.map_or(Status::Fine, |error| diagnostic::report(&error.into())) as i32)
}

/// The headings go to stderr, so that the rows can be counted and compared as they are.
fn write_tab_separated(out: &mut impl Write, row: Row<'_>, is_first: bool) -> io::Result<()> {
    if is_first {
        let keys: Vec<_> = row.fields().map(|(column, _)| column.key).collect();
        terminal::note(format_args!("the columns are {}", keys.join(", ")));
    }
    writeln!(out, "{}", row.tab_separated())
}

fn write_aligned(row: Row<'_>, is_first: bool) -> io::Result<()> {
    let pad =
        |column: &Column, text: &str| format!("{text:>0$}", column.width.max(column.heading.len()));
    if is_first {
        let heading = |(column, value): (&Column, &Value)| match value {
            Value::List(list) => {
                let numbered =
                    (1..=list.len()).map(|at| pad(column, &format!("{} {at}", column.heading)));
                numbered.collect::<Vec<_>>().join(" ")
            }
            _ => pad(column, column.heading),
        };
        let headings: Vec<_> = row.shown().map(heading).collect();
        writeln!(anstream::stdout(), "{BOLD}{}{BOLD:#}", headings.join("  "))?;
    }
    let join = |list: &[i64], width: usize| {
        let item = |(place, item)| {
            let style = if row.changed().binary_search(&place).is_ok() {
                GOOD
            } else {
                anstyle::Style::new()
            };
            format!("{style}{item:>width$}{style:#}")
        };
        (1..).zip(list).map(item).collect::<Vec<_>>().join(" ")
    };
    let fields: Vec<_> = row
        .shown()
        .map(|(column, value)| match value {
            Value::List(list) => pad(column, &join(list, column.width)),
            _ => pad(column, &value.to_string()),
        })
        .collect();
    writeln!(anstream::stdout(), "{}", fields.join("  "))
}
