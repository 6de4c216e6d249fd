//! Every step of a part, as a stream of rows.

use super::value::Value;

/// Takes each row, with a value for each column.
pub type Rows<'a> = &'a mut dyn FnMut(Vec<Value>);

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
