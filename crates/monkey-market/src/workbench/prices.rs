//! Secrets and prices for the solver that can make mistakes. They are signed, since one mistake
//! turns them negative.

use std::sync::OnceLock;

use puzzle_kit::workbench::LinesRead;

use crate::market::Market;
use crate::rules::{MODULUS, STEPS};
use crate::secret::Secret;

/// How many buyers are stepped side by side, which the compiler turns into vector code.
const BATCH: usize = 16;

/// The starting price, one for each step, and one for the mistake of a step too many.
const PRICES_PER_BUYER: usize = 1 + STEPS + 1;

/// Prices are kept for up to this many buyers, in 10 MB. A real market has far fewer.
const MOST_BUYERS_KEPT: usize = 5000;

/// A market that keeps its prices, since `check` asks for the same ones some thirty times.
pub struct PricedMarket {
    pub(super) market: Market,
    exact_prices: OnceLock<Vec<Vec<i8>>>,
}

impl PricedMarket {
    pub(super) fn new(market: Market) -> Self {
        Self { market, exact_prices: OnceLock::new() }
    }

    /// For each buyer that is read, [`PRICES_PER_BUYER`] prices: one more than the rules use.
    pub(super) fn prices(
        &self,
        lines_read: LinesRead,
        arithmetic: Arithmetic,
    ) -> Box<dyn Iterator<Item = Vec<i8>> + '_> {
        let buyers = &self.market.secrets;
        if arithmetic == Arithmetic::Exact && buyers.len() <= MOST_BUYERS_KEPT {
            let kept = self.exact_prices.get_or_init(|| arithmetic.prices(buyers.iter()).collect());
            Box::new(lines_read.of(kept).cloned())
        } else {
            Box::new(arithmetic.prices(lines_read.of(buyers)))
        }
    }
}

/// How a step is calculated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arithmetic {
    Exact,
    /// In signed 32 bits, with a `%` that keeps the sign.
    Signed,
}

impl Arithmetic {
    /// Each buyer's secret after so many steps.
    pub fn secrets_after<'a>(
        self,
        steps: usize,
        buyers: impl Iterator<Item = &'a Secret>,
    ) -> impl Iterator<Item = i32> {
        batches(buyers).flat_map(move |(mut secrets, count)| {
            for _ in 0..steps {
                self.step_all(&mut secrets);
            }
            secrets.into_iter().take(count)
        })
    }

    fn prices<'a>(self, buyers: impl Iterator<Item = &'a Secret>) -> impl Iterator<Item = Vec<i8>> {
        batches(buyers).flat_map(move |(mut secrets, count)| {
            let mut by_step = vec![[0; BATCH]; PRICES_PER_BUYER];
            for prices in &mut by_step {
                *prices = secrets.map(|secret| (secret % 10) as i8);
                self.step_all(&mut secrets);
            }
            (0..count).map(move |buyer| by_step.iter().map(|prices| prices[buyer]).collect())
        })
    }

    #[inline]
    fn step_all(self, secrets: &mut [i32; BATCH]) {
        match self {
            Self::Exact => step_all(secrets, |secret| secret & Secret::MAX.cast_signed()),
            Self::Signed => step_all(secrets, |secret| secret % MODULUS.cast_signed()),
        }
    }
}

/// Three times, a value is mixed into each secret by XOR, and the result is pruned to 24 bits.
#[inline]
fn step_all(secrets: &mut [i32; BATCH], prune: impl Fn(i32) -> i32) {
    for secret in secrets {
        *secret = prune(*secret ^ (*secret << 6));
        // That XOR clears any sign, so a shift divides by 32 however a language would round.
        *secret = prune(*secret ^ (*secret >> 5));
        *secret = prune(*secret ^ (*secret << 11));
    }
}

/// The secrets, a batch at a time, with how many of the batch are in use.
fn batches<'a>(
    mut buyers: impl Iterator<Item = &'a Secret>,
) -> impl Iterator<Item = ([i32; BATCH], usize)> {
    std::iter::from_fn(move || {
        let (mut secrets, mut count) = ([0; BATCH], 0);
        for buyer in buyers.by_ref().take(BATCH) {
            secrets[count] = buyer.get().cast_signed();
            count += 1;
        }
        (count > 0).then_some((secrets, count))
    })
}
