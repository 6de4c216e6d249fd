//! A parsed input and its answers. The rules are in `rules`; the answers come from `tuned`.

use std::cmp::Reverse;

use crate::pattern::Pattern;
use crate::secret::Secret;
use crate::tuned;

/// The buyers of one day: at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    pub(crate) secrets: Vec<Secret>,
}

/// A pattern, and what it earns from all buyers together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sale {
    /// The changes to wait for.
    pub pattern: Pattern,
    /// The sum of the prices at each buyer's first match.
    pub bananas: u64,
}

impl Market {
    /// The sum of every buyer's secret after 2000 steps.
    #[must_use]
    pub fn part1(&self) -> u64 {
        tuned::sum_of_last_secrets(&self.secrets)
    }

    /// The most bananas that one pattern earns.
    #[must_use]
    pub fn part2(&self) -> u64 {
        tuned::totals(&self.secrets).largest()
    }

    /// The pattern that earns the most. On a tie, the smallest wins.
    #[must_use]
    pub fn best_sale(&self) -> Sale {
        self.sales().min_by_key(Sale::rank).unwrap_or(Sale::NOTHING)
    }

    /// Each buyer's starting secret, in the input's order.
    #[must_use]
    pub fn secrets(&self) -> &[Secret] {
        &self.secrets
    }

    /// Every pattern that earns anything.
    pub(crate) fn sales(&self) -> impl Iterator<Item = Sale> {
        let totals = tuned::totals(&self.secrets);
        Pattern::possible()
            .map(move |pattern| Sale { pattern, bananas: totals.of(pattern) })
            .filter(|sale| sale.bananas > 0)
    }
}

impl Sale {
    /// Only buyers whose secret is 0 pay nothing, and their price never changes.
    pub(crate) const NOTHING: Self = Self { pattern: Pattern([0; 4]), bananas: 0 };

    /// Sorts better sales first.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.bananas), self.pattern)
    }
}
