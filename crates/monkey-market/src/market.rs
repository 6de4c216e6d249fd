//! A parsed input and its answers. The rules are in `rules`; the answers come from `tuned`.

use std::cmp::Reverse;
use std::fmt;

use crate::build_error::BuildError;
use crate::pattern::Pattern;
use crate::secret::Secret;
use crate::tuned;

/// As many as the largest input can hold. The tuned totals rely on it.
const MAX_BUYERS: usize = 1 << 27;

/// The buyers of one day: at least one. It is displayed and parsed as an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Market {
    pub(crate) secrets: Vec<Secret>,
}

/// A pattern, and what it earns from all buyers together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sale {
    /// The changes to wait for.
    pub pattern: Pattern,
    /// The sum of the prices at each buyer's first match.
    pub bananas: u64,
}

impl Market {
    /// The market whose buyers start with these secrets.
    ///
    /// # Errors
    ///
    /// If there is no secret, or more than 2<sup>27</sup>.
    pub fn new(secrets: Vec<Secret>) -> Result<Self, BuildError> {
        match secrets.len() {
            0 => Err(BuildError::NoBuyers),
            1..=MAX_BUYERS => Ok(Self { secrets }),
            _ => Err(BuildError::TooManyBuyers),
        }
    }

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
        self.unsorted_sales().min_by_key(Sale::rank).unwrap_or(Sale::NOTHING)
    }

    /// What one pattern earns. That is 0 if no buyer shows it, or no prices could.
    ///
    /// Each call takes as long as [`part2`](Self::part2). For many patterns, use
    /// [`sales`](Self::sales).
    #[must_use]
    pub fn sale(&self, pattern: Pattern) -> Sale {
        Sale { pattern, bananas: tuned::totals(&self.secrets).of(pattern) }
    }

    /// Every pattern that earns anything, best first. On a tie, the smaller comes first. The list is
    /// empty only if every secret is 0.
    #[must_use]
    pub fn sales(&self) -> Vec<Sale> {
        let mut sales: Vec<_> = self.unsorted_sales().collect();
        sales.sort_unstable_by_key(Sale::rank);
        sales
    }

    /// Each buyer's starting secret, in the input's order.
    #[must_use]
    pub fn secrets(&self) -> &[Secret] {
        &self.secrets
    }

    fn unsorted_sales(&self) -> impl Iterator<Item = Sale> {
        let totals = tuned::totals(&self.secrets);
        Pattern::possible()
            .map(move |pattern| Sale { pattern, bananas: totals.of(pattern) })
            .filter(|sale| sale.bananas > 0)
    }
}

impl fmt::Display for Market {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, secret) in self.secrets.iter().enumerate() {
            let before = if at == 0 { "" } else { "\n" };
            write!(f, "{before}{secret}")?;
        }
        Ok(())
    }
}

impl Sale {
    /// Only buyers whose secret is 0 pay nothing, and their price never changes.
    pub(crate) const NOTHING: Self = Self { pattern: Pattern([0; 4]), bananas: 0 };

    /// Sorts better sales first.
    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.bananas), self.pattern)
    }
}
