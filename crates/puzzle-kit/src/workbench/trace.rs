//! Every step of a part, as a stream of rows.

use serde::Serialize;

use super::value::Value;

/// Takes each row, with a value for each column.
pub type Rows<'a> = &'a mut dyn FnMut(Vec<Value>);

/// A column of a trace.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Column {
    /// Its JSON key, which never changes.
    pub key: &'static str,
    /// What it holds, in plain words. Each item of a list gets this and its number. Without one, the
    /// column is only for programs to read.
    pub heading: &'static str,
    /// The characters that its values usually need, since rows are aligned as they stream.
    pub width: usize,
}

impl Column {
    /// The key of a list that marks others: the places, counted from 1, that the step changed.
    pub const CHANGED: &str = "changed";

    /// A column with these three.
    #[must_use]
    pub const fn new(key: &'static str, heading: &'static str, width: usize) -> Self {
        Self { key, heading, width }
    }
}

/// What the rows of a trace come to.
#[derive(Debug, Serialize)]
pub struct Remark {
    /// In sentences.
    pub text: String,
    /// The rows that it speaks of, counted from 0.
    pub rows: Vec<usize>,
}
