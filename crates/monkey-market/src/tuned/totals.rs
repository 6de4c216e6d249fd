//! A table of bananas by pattern, indexed by a 16-bit key.
//!
//! The key reads the four changes as digits in base [`RADIX`], wrapping. Prices can make only
//! 40,951 patterns, and no two of those share a key: a test tries them all.

use crate::pattern::Pattern;
use crate::rules::STEPS;

/// The windows of four changes in a day's prices.
pub(super) const WINDOWS: usize = STEPS - 3;

/// No formula gives it. Of all 16-bit numbers, just 3484, 4683 and 42851 keep the keys apart.
/// Base 19 would too, but needs 17 bits.
pub(super) const RADIX: u16 = 4683;

/// The number of keys. A table of this size needs no bounds checks.
pub(super) const KEYS: usize = 1 << 16;

#[inline]
pub(super) fn key(pattern: Pattern) -> u16 {
    let digit = |key: u16, change: i8| key.wrapping_mul(RADIX).wrapping_add_signed(change.into());
    pattern.changes().into_iter().fold(0, digit)
}

/// A total fits in 32 bits: a market has at most 2^27 buyers, and each pays at most 9.
pub(crate) struct Totals(pub(super) Vec<u32>);

impl Totals {
    pub(super) fn sum(shares: impl IntoIterator<Item = Self>) -> Self {
        let add = |mut sum: Self, share: Self| {
            sum.0.iter_mut().zip(share.0).for_each(|(sum, share)| *sum += share);
            sum
        };
        shares.into_iter().reduce(add).unwrap_or_else(|| Self(vec![0; KEYS]))
    }

    pub(crate) fn of(&self, pattern: Pattern) -> u64 {
        // An impossible pattern may share its key with a possible one.
        if pattern.is_possible() { self.0[usize::from(key(pattern))].into() } else { 0 }
    }

    pub(crate) fn largest(&self) -> u64 {
        self.0.iter().copied().fold(0, u32::max).into()
    }
}
