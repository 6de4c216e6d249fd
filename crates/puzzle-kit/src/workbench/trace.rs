//! Every step of a part, as a stream of rows.

use super::value::Value;
use crate::puzzle::{NoAnswer, Part};

/// How a puzzle traces its parts.
pub struct Tracer<Plain> {
    /// What there is to trace. Rows are asked for only within this outline.
    pub outline: fn(&Plain, Part) -> Result<Outline, NoAnswer>,
    /// Writes a row for each step.
    pub steps: fn(&Plain, Part, choice: Option<&str>, Rows<'_>),
    /// What lies behind a step, if steps open.
    pub opener: Option<Opener<Plain>>,
}

/// How a puzzle opens one step of a trace.
pub struct Opener<Plain> {
    /// The columns of an opened step.
    pub columns: &'static [Column],
    /// Writes the rows of a step, counted from 1.
    pub rows: fn(&Plain, Part, step: usize, Rows<'_>),
}

/// Takes each row, with a value for each column.
pub type Rows<'a> = &'a mut dyn FnMut(Vec<Value>);

/// The shape of one part's trace.
pub struct Outline {
    /// How many steps there are.
    pub steps: usize,
    /// The columns of a step. The engine puts `step` before them; the last is `answer`.
    pub columns: &'static [Column],
    /// What the user may choose in place of the best, if the part makes a choice.
    pub choice: Option<Choosable>,
}

/// A column of a trace.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Its heading and its JSON key, which never changes.
    pub key: &'static str,
    /// The characters that its values usually need, since rows are aligned as they stream.
    pub width: usize,
}

impl Column {
    /// The key of a list that marks others: the places, counted from 1, that the step changed.
    pub const CHANGED: &str = "changed";

    /// A column with these two.
    #[must_use]
    pub const fn new(key: &'static str, width: usize) -> Self {
        Self { key, width }
    }
}

/// What a user may choose.
#[derive(Clone, Copy)]
pub struct Choosable {
    /// The valid choices, as a sentence goes on after "must be".
    pub what: &'static str,
    /// Whether a text is one of them.
    pub is_valid: fn(&str) -> bool,
}
