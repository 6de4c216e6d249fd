//! The answer to a part.

use std::fmt;

/// A whole number or a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// One that can be too high or too low.
    Number(i128),
    /// One that is just right or wrong.
    Text(String),
}

impl Answer {
    /// The number, if it is one.
    #[must_use]
    pub fn number(&self) -> Option<i128> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Text(_) => None,
        }
    }
}

impl From<i128> for Answer {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl From<i64> for Answer {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl From<u64> for Answer {
    fn from(number: u64) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// Always a string, since JavaScript would round a large number.
#[cfg(feature = "workbench")]
impl serde::Serialize for Answer {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
