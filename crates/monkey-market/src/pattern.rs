//! Four price changes in a row.

use std::ops::RangeInclusive;
use std::{array, fmt};

/// A price is a digit, so it changes by at most 9.
pub(crate) const CHANGES: RangeInclusive<i8> = -9..=9;

/// The four price changes that tell the monkey to sell.
///
/// It is displayed as `-2,1,-1,3`, and parsed from that, with or without spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(pub(crate) [i8; 4]);

impl Pattern {
    /// The pattern with these changes, oldest first, if each is from -9 to 9.
    #[must_use]
    pub fn new(changes: [i8; 4]) -> Option<Self> {
        changes.iter().all(|change| CHANGES.contains(change)).then_some(Self(changes))
    }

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

    /// Whether any five prices make it. None make `9,9,0,0`, which rises by 18.
    pub(crate) fn is_possible(self) -> bool {
        let (mut price, mut lowest, mut highest) = (0, 0, 0);
        for change in self.0 {
            price += change;
            (lowest, highest) = (lowest.min(price), highest.max(price));
        }
        highest - lowest <= 9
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
