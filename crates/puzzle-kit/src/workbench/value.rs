//! A fact of an explanation, or a field of a trace.

use std::fmt;

use serde::Serialize;

/// A value in a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// Nothing, which is `null` in JSON.
    Blank,
    /// A number that JavaScript holds exactly.
    Number(i64),
    /// A string.
    Text(String),
    /// An array of numbers.
    List(Vec<i64>),
}

impl Value {
    /// A count, or a position. Those of an input within the limits all fit.
    pub fn count(count: impl TryInto<i64>) -> Self {
        count.try_into().map_or(Self::Blank, Self::Number)
    }

    /// What `shown` displays.
    pub fn text(shown: &impl ToString) -> Self {
        Self::Text(shown.to_string())
    }
}

/// A blank is `-`, and a list has tabs between its items.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.pad("-"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.pad(text),
            Self::List(list) => {
                f.pad(&list.iter().map(i64::to_string).collect::<Vec<_>>().join("\t"))
            }
        }
    }
}
