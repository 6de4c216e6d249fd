//! Points at which solvers go wrong in many puzzles, as fields for a puzzle's `Settings`.

/// Which lines of the input are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LinesRead {
    /// Each one, once.
    #[default]
    All,
    /// All but the first.
    SkippingFirst,
    /// All but the last.
    SkippingLast,
    /// All, and then the last again.
    LastTwice,
    /// The first alone.
    FirstOnly,
    /// The last alone.
    LastOnly,
}

impl LinesRead {
    /// Those of `lines` that are read, in order.
    pub fn of<T>(self, lines: &[T]) -> impl Iterator<Item = &T> {
        let (first, rest) = lines.split_at(lines.len().min(1));
        let (most, last) = lines.split_at(lines.len().saturating_sub(1));
        let read = match self {
            Self::All | Self::LastTwice => lines,
            Self::SkippingFirst => rest,
            Self::SkippingLast => most,
            Self::FirstOnly => first,
            Self::LastOnly => last,
        };
        read.iter().chain(if self == Self::LastTwice { last } else { &[] })
    }
}

/// The integer that a sum is kept in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SumType {
    /// One that is wide enough.
    #[default]
    Exact,
    /// An `i32`.
    Signed32,
    /// A `u32`.
    Unsigned32,
}

impl SumType {
    /// What is left of an exact sum.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the mistake")]
    pub fn hold(self, sum: i128) -> i128 {
        match self {
            Self::Exact => sum,
            Self::Signed32 => (sum as i32).into(),
            Self::Unsigned32 => (sum as u32).into(),
        }
    }
}
