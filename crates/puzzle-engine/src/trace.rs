//! Every step of a part, to compare with one's own debug output.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Column, Remark, Value};
use serde::{Serialize, Serializer};

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::progress::{Progress, Stage};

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
    /// The values of a line of text. [`Column::CHANGED`] is left out, since it only marks others.
    pub fn fields(&self) -> impl Iterator<Item = (&Column, &Value)> {
        self.columns.iter().zip(self.values).filter(|(column, _)| column.key != Column::CHANGED)
    }

    /// The values for a person to read, under their headings.
    pub fn shown(&self) -> impl Iterator<Item = (&Column, &Value)> {
        self.fields().filter(|(column, _)| !column.heading.is_empty())
    }

    /// The places of the row's list that the step changed, counted from 1, in order.
    #[must_use]
    pub fn changed(&self) -> &[i64] {
        let at = self.columns.iter().position(|column| column.key == Column::CHANGED);
        match at.map(|at| &self.values[at]) {
            Some(Value::List(places)) => places,
            _ => &[],
        }
    }

    /// The fields as a line of text, with tabs between them and between a list's items.
    #[must_use]
    pub fn tab_separated(&self) -> String {
        self.fields().map(|(_, value)| value.to_string()).collect::<Vec<_>>().join("\t")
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

impl Traced {
    fn check_choice(&self, is_valid: bool, here: &str) -> Result<(), Error> {
        let valid = match self.choice {
            Some(_) if is_valid => return Ok(()),
            Some(what) => format!("must be {what}"),
            None => format!("has no valid value for {here}, which chooses nothing"),
        };
        Err(Error::BadOption { option: "choice", valid })
    }

    fn check_step(&self, step: usize, here: &str) -> Result<(), Error> {
        let valid = if !self.opens {
            format!("has no valid value for {here}: each row shows all there is")
        } else if self.steps == 0 {
            format!("has no valid value here: {here} takes no step on this input")
        } else if !(1..=self.steps).contains(&step) {
            format!("must be from 1 to {} for {here} on this input", self.steps)
        } else {
            return Ok(());
        };
        Err(Error::BadOption { option: "step", valid })
    }
}

/// Hands each row to `write` as it comes.
pub fn trace(
    puzzle: &Entry,
    input: &Input,
    Request { part, step, choice }: Request<'_>,
    progress: Progress<'_>,
    write: &mut dyn FnMut(Row<'_>),
) -> Result<Traced, Error> {
    puzzle.chosen(Some(part))?;
    let workbench = (puzzle.workbench)();
    let plain = input.read(puzzle, |text| workbench.read(text))?;
    if (puzzle.trace_columns)(part).is_empty() {
        return Err(puzzle.lacks("trace"));
    }
    let traced = Traced {
        steps: plain.count_steps(part).map_err(|reason| Error::NoAnswer { part, reason })?,
        opens: !puzzle.opened_columns.is_empty(),
        choice: (puzzle.choices)(part),
    };
    let here = format!("part {part} of {}", puzzle.name);
    if let Some(typed) = choice {
        traced.check_choice((puzzle.is_choice)(typed), &here)?;
    }
    if let Some(step) = step {
        traced.check_step(step, &here)?;
        let columns = puzzle.opened_columns;
        plain.open_step(part, step, &mut |values| write(Row { columns, values: &values }));
        return Ok(traced);
    }

    let step = Column::new("step", puzzle.step_heading, traced.steps.to_string().len());
    let columns = &[&[step], (puzzle.trace_columns)(part)].concat();
    let mut done = 0;
    plain.trace(part, choice, &mut |mut values| {
        if done % ROWS_PER_REPORT == 0 {
            progress(Stage { doing: "tracing", done, total: traced.steps });
        }
        done += 1;
        values.insert(0, Value::count(done));
        write(Row { columns, values: &values });
    });
    Ok(traced)
}

/// A whole trace at once, for a front end that scrolls through it.
#[derive(Serialize)]
pub struct TraceTable {
    #[serde(flatten)]
    pub traced: Traced,
    pub columns: Vec<Column>,
    pub rows: Vec<TableRow>,
    pub remark: Option<Remark>,
}

#[derive(Serialize)]
pub struct TableRow {
    pub values: Vec<Value>,
    /// As [`Row::changed`].
    pub changed: Vec<i64>,
}

/// Collects the rows of [`trace`], and says what they come to.
pub fn table(
    puzzle: &Entry,
    input: &Input,
    request: Request<'_>,
    progress: Progress<'_>,
) -> Result<TraceTable, Error> {
    let (mut columns, mut rows) = (Vec::new(), Vec::new());
    let traced = trace(puzzle, input, request, progress, &mut |row| {
        let values;
        (columns, values) = row.shown().map(|(&column, value)| (column, value.clone())).unzip();
        rows.push(TableRow { values, changed: row.changed().into() });
    })?;
    let workbench = (puzzle.workbench)();
    let plain = input.read(puzzle, |text| workbench.read(text))?;
    let remark = plain.remark(request.part, request.choice, request.step);
    Ok(TraceTable { traced, columns, rows, remark })
}
