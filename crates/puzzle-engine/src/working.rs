//! The *working*: how the right answer to a small input comes about, to set beside a wrong one.

use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::Table;
use serde::Serialize;

use crate::entry::Entry;
use crate::input::Input;
use crate::progress::UNWATCHED;
use crate::trace::{self, Request};

/// A longer trace is left out.
const MOST_ROWS: usize = 12;

/// Of an input with more lines, only the first few are shown.
const MOST_LINES: usize = 40;
const FEW_LINES: usize = 9;
const LINE_LENGTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Working {
    /// The rows of the trace if they are few, and what the puzzle adds.
    pub tables: Vec<Table>,
    /// What they come to, in sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    /// What a trace can follow in place of the best choice, if anything.
    #[serde(skip)]
    pub choice: Option<&'static str>,
    /// Whether a trace can open a step.
    #[serde(skip)]
    pub opens: bool,
}

impl Working {
    /// It is empty if the puzzle has no trace.
    pub(crate) fn of(puzzle: &Entry, text: &str, part: Part) -> Self {
        let workbench = (puzzle.workbench)();
        let Ok(plain) = workbench.read(text) else { return Self::default() };
        let is_short = plain.count_steps(part).is_ok_and(|steps| (1..=MOST_ROWS).contains(&steps));
        let rows = if is_short { rows(puzzle, text, part) } else { None };
        let added = plain.working(part, rows.is_some());
        Self {
            tables: rows.into_iter().chain(added).collect(),
            remark: plain.remark(part, None, None).map(|remark| remark.text),
            choice: (puzzle.choices)(part),
            opens: !puzzle.opened_columns.is_empty(),
        }
    }
}

fn rows(puzzle: &Entry, text: &str, part: Part) -> Option<Table> {
    let input = Input { name: String::new(), bytes: text.into() };
    let request = Request { part, step: None, choice: None };
    let traced = trace::table(puzzle, &input, request, UNWATCHED).ok()?;
    let mut rows = vec![traced.columns.iter().map(|column| column.heading.to_owned()).collect()];
    rows.extend(traced.rows.iter().map(|row| row.values.iter().map(ToString::to_string).collect()));
    let title = "How the right answer comes about".to_owned();
    Some(Table { title, rows, has_headings: true, mark: None })
}

/// An input as a report shows it, escaped. A long one has its equal lines counted, and is cut short.
#[must_use]
pub fn abbreviate(input: &str) -> String {
    let lines: Vec<_> = input.lines().map(|line| shorten(line.trim_end(), LINE_LENGTH)).collect();
    if lines.len() <= MOST_LINES {
        return lines.join("\n");
    }
    let runs: Vec<_> = lines.chunk_by(|first, second| first == second).take(FEW_LINES).collect();
    let mut shown: Vec<_> = runs.iter().map(|run| counted(run)).collect();
    let left = lines.len() - runs.iter().map(|run| run.len()).sum::<usize>();
    if left > 0 {
        shown.push(format!("(and {left} more lines)"));
    }
    shown.join("\n")
}

/// A run of equal lines, as `A X (32 times)`.
#[must_use]
pub fn counted(run: &[impl AsRef<str>]) -> String {
    match run {
        [] => String::new(),
        [line] => line.as_ref().to_owned(),
        [line, ..] => format!("{} ({} times)", line.as_ref(), run.len()),
    }
}
