//! Generated inputs. A seed gives the same text on every platform.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Makes valid inputs that keep the promises of real ones.
#[derive(Clone, Copy)]
pub struct Generator {
    /// What a size counts.
    pub unit: Unit,
    /// The size of a real input.
    pub real_size: usize,
    /// By how much the size of a real input may differ from that.
    pub real_spread: usize,
    /// The largest size whose input is sure to be within the limits.
    pub largest_size: usize,
    /// Writes an input of a size from 1 on.
    pub write: fn(&mut Random, usize) -> String,
}

/// The name of what is counted.
#[derive(Clone, Copy)]
pub struct Unit {
    /// Such as "round".
    pub one: &'static str,
    /// Such as "rounds".
    pub many: &'static str,
}

/// How much an input has of something, beside what a real input has.
#[derive(Clone, Copy)]
pub struct Measure {
    /// What is counted.
    pub unit: Unit,
    /// In this input.
    pub count: usize,
    /// In a real input.
    pub real: usize,
    /// By how much real inputs differ from that.
    pub spread: usize,
}

impl Generator {
    /// The input for a seed and a size.
    #[must_use]
    pub fn generate(&self, seed: u64, size: usize) -> String {
        (self.write)(&mut Random::new(seed), size)
    }
}

/// A named algorithm, with ranges mapped here, so that no update changes what a seed means.
pub struct Random(Pcg64);

impl Random {
    /// The sequence for a seed.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    /// A number in a range that is not empty.
    #[expect(clippy::cast_possible_truncation, reason = "the offset is less than the span")]
    pub fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        let span = (range.end() - range.start()) as u128 + 1;
        range.start() + ((u128::from(self.0.next_u64()) * span) >> 64) as usize
    }

    /// One of `choices`.
    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.number(0..=N - 1)]
    }
}
