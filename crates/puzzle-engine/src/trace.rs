//! Every step of a part, to hold against one's own prints.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Column, Value};
use serde::{Serialize, Serializer};

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::progress::{self, Progress};

/// How many rows pass between two reports of progress.
const ROWS_PER_REPORT: usize = 256;

/// What to trace.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub part: Part,
    /// A step to open, counted from 1, in place of listing them all.
    pub step: Option<usize>,
    /// What to follow in place of the best choice.
    pub choice: Option<&'a str>,
}

/// One row. Its JSON is an object with a key for each column.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub columns: &'a [Column],
    pub values: &'a [Value],
}

impl Row<'_> {
    /// The places in this row's list, counted from 1, that the step changed.
    #[must_use]
    pub fn changed(&self) -> &[i64] {
        match self.columns.iter().zip(self.values).find(|(column, _)| column.key == Column::CHANGED)
        {
            Some((_, Value::List(places))) => places,
            _ => &[],
        }
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.columns.iter().map(|column| column.key).zip(self.values))
    }
}

/// What else can be asked of this part.
#[derive(Debug, Serialize)]
pub struct Traced {
    pub steps: usize,
    /// Whether a step can be opened.
    pub opens: bool,
    /// What may be chosen, if anything.
    pub choice: Option<&'static str>,
}

/// Hands each row to `write` as it comes. Once cancelled, it hands over no more.
pub fn trace(
    puzzle: &Entry,
    input: &Input,
    Request { part, step, choice }: Request<'_>,
    progress: Progress<'_>,
    write: &mut dyn FnMut(Row<'_>),
) -> Result<Traced, Error> {
    puzzle.chosen(Some(part))?;
    let rulebook = (puzzle.rulebook)();
    let plain = input.read(|text| rulebook.read(text))?;
    let outline = plain.outline(part).ok_or(puzzle.lacks("trace"))?;
    let (outline, opened) = outline.map_err(|reason| Error::NoAnswer { part, reason })?;
    let traced = Traced {
        steps: outline.steps,
        opens: opened.is_some(),
        choice: outline.choice.map(|choice| choice.what),
    };

    let bad = |option, valid| Err(Error::BadOption { option, valid });
    let here = format!("part {part} of {}", puzzle.name);
    match (choice, outline.choice) {
        (Some(_), None) => {
            return bad("choice", format!("has no valid value for {here}, which chooses nothing"));
        }
        (Some(typed), Some(choosable)) if !(choosable.is_valid)(typed) => {
            return bad("choice", format!("must be {}", choosable.what));
        }
        _ => (),
    }
    match (step, opened) {
        (Some(_), None) => {
            bad("step", format!("has no valid value for {here}: each row shows all there is"))
        }
        (Some(_), _) if outline.steps == 0 => {
            bad("step", format!("has no valid value here: {here} takes no step on this input"))
        }
        (Some(step), _) if !(1..=outline.steps).contains(&step) => {
            bad("step", format!("must be from 1 to {} for {here} on this input", outline.steps))
        }
        (Some(step), Some(columns)) => {
            plain.open(part, step, &mut |values| write(Row { columns, values: &values }));
            Ok(traced)
        }
        (None, _) => {
            let step = Column::new("step", outline.steps.to_string().len());
            let columns = &[&[step], outline.columns].concat();
            let (mut done, mut state) = (0, Ok(()));
            plain.trace(part, choice, &mut |mut values| {
                if done % ROWS_PER_REPORT == 0 && state.is_ok() {
                    state = progress::report(progress, "tracing", done, outline.steps);
                }
                done += 1;
                if state.is_ok() {
                    values.insert(0, Value::count(done));
                    write(Row { columns, values: &values });
                }
            });
            state.map(|()| traced)
        }
    }
}
