//! Four price changes in a row.

use std::{array, fmt};

/// The four price changes that tell the monkey to sell. Displayed as `-2,1,-1,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(pub(crate) [i8; 4]);

impl Pattern {
    /// The changes, oldest first, each from -9 to 9.
    #[must_use]
    pub const fn changes(self) -> [i8; 4] {
        self.0
    }

    /// The changes between five prices.
    #[inline]
    pub(crate) fn between(prices: &[i8]) -> Self {
        Self(array::from_fn(|at| prices[at + 1] - prices[at]))
    }

    /// The 40,951 patterns that prices can make: those of the five digits that include a 0.
    pub(crate) fn possible() -> impl Iterator<Item = Self> {
        let digits =
            |number: u32| [10_000, 1000, 100, 10, 1].map(|unit| (number / unit % 10) as i8);
        let lowest_windows = (0..100_000).map(digits).filter(|prices| prices.contains(&0));
        lowest_windows.map(|prices| Self::between(&prices))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|change| change.to_string()).join(","))
    }
}
