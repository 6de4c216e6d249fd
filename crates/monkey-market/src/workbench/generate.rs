//! Random markets.

use std::collections::HashSet;
use std::iter;

use puzzle_kit::decode::MAX_BYTES;
use puzzle_kit::workbench::{Generator, Random, Unit};

use crate::secret::Secret;

pub(super) const GENERATOR: Generator = Generator {
    unit: Unit { one: "buyer", many: "buyers" },
    real_size: 2000,
    real_spread: 500,
    largest_size: MAX_BYTES / "16777215\n".len(),
    write,
};

/// Real inputs repeat no secret. Far beyond their size, secrets would run out.
const DISTINCT: usize = 100_000;

fn write(random: &mut Random, buyers: usize) -> String {
    let mut seen = HashSet::new();
    iter::repeat_with(|| random.number(100_000..=Secret::MAX as usize))
        .filter(|&secret| seen.len() == DISTINCT || seen.insert(secret))
        .take(buyers)
        .map(|secret| secret.to_string() + "\n")
        .collect()
}
