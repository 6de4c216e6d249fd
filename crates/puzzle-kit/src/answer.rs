//! The answer to a part.

use std::fmt;

/// A whole number or a text. `into` makes one of a `String`, or of any integer but a `u128`.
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

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Answer {
            #[allow(clippy::cast_lossless, reason = "`i128` has no `From<usize>`")]
            fn from(number: $integer) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}

from_integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);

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
