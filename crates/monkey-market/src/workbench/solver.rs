//! The solver that can make mistakes. Its secrets and prices are signed, since one mistake turns
//! them negative.
//!
//! `check` runs it some thirty times, so it steps several buyers side by side, which the compiler
//! turns into vector code.

use puzzle_kit::workbench::{LinesRead, SumType};

use super::tallies::{Key, NO_CHANGE, Repeats, Tallies};
use crate::pattern::Pattern;
use crate::rules::{MODULUS, STEPS};
use crate::secret::Secret;

/// How many buyers are stepped side by side.
const BATCH: usize = 16;

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) lines_read: LinesRead,
    pub(super) steps: usize,
    pub(super) arithmetic: Arithmetic,
    pub(super) sum_type: SumType,
    pub(super) starting_price: StartingPrice,
    /// Whether the first four changes are all taken from the starting price.
    pub(super) has_stale_price: bool,
    pub(super) early_sales: EarlySales,
    /// Which of a window's five prices is paid, from 0.
    pub(super) price_paid: usize,
    pub(super) repeats: Repeats,
    pub(super) key: Key,
    pub(super) patterns_tried: PatternsTried,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lines_read: LinesRead::All,
            steps: STEPS,
            arithmetic: Arithmetic::Exact,
            sum_type: SumType::Exact,
            starting_price: StartingPrice::Counted,
            has_stale_price: false,
            early_sales: EarlySales::None,
            price_paid: 4,
            repeats: Repeats::Ignored,
            key: Key::Exact,
            patterns_tried: PatternsTried::All,
        }
    }
}

impl Settings {
    pub(super) fn part1(&self, buyers: &[Secret]) -> i128 {
        let mut sum = 0;
        for (mut secrets, count) in self.batches(buyers) {
            for _ in 0..self.steps {
                self.arithmetic.step_all(&mut secrets);
            }
            sum += secrets[..count].iter().copied().map(i128::from).sum::<i128>();
        }
        self.sum_type.hold(sum)
    }

    pub(super) fn part2(&self, buyers: &[Secret]) -> i64 {
        let has_negative_prices = self.arithmetic == Arithmetic::Signed;
        let mut tallies = Tallies::new(self.key, self.repeats, has_negative_prices);
        let mut first_buyers = None;
        for (mut secrets, count) in self.batches(buyers) {
            let mut prices_by_step = vec![[0; BATCH]; 1 + self.steps];
            for prices in &mut prices_by_step {
                *prices = secrets.map(|secret| (secret % 10) as i8);
                self.arithmetic.step_all(&mut secrets);
            }
            for buyer in 0..count {
                self.sell(
                    prices_by_step.iter().map(|prices| prices[buyer]).collect(),
                    &mut tallies,
                );
                if self.patterns_tried == PatternsTried::FirstBuyers && first_buyers.is_none() {
                    first_buyers = Some(tallies.shown());
                }
            }
        }
        let tried = match self.patterns_tried {
            PatternsTried::All => return tallies.best().into(),
            PatternsTried::FirstBuyers => first_buyers.unwrap_or_default(),
            PatternsTried::Only(pattern) => tallies.places(&pattern.changes()),
        };
        tallies.best_of(&tried).into()
    }

    /// The secrets that are read, a batch at a time, with how many of the batch are in use.
    fn batches(&self, buyers: &[Secret]) -> impl Iterator<Item = ([i32; BATCH], usize)> {
        let mut read = self.lines_read.of(buyers);
        std::iter::from_fn(move || {
            let (mut secrets, mut count) = ([0; BATCH], 0);
            for buyer in read.by_ref().take(BATCH) {
                secrets[count] = buyer.get().cast_signed();
                count += 1;
            }
            (count > 0).then_some((secrets, count))
        })
    }

    /// Goes through one buyer's day.
    fn sell(&self, mut prices: Vec<i8>, tallies: &mut Tallies) {
        match self.starting_price {
            StartingPrice::Counted => (),
            StartingPrice::LeftOut => _ = prices.remove(0),
            StartingPrice::Zero => prices[0] = 0,
        }
        let mut changes: Vec<_> = prices.windows(2).map(|two| two[1] - two[0]).collect();
        if self.has_stale_price {
            for at in 0..4 {
                changes[at] = prices[at + 1] - prices[0];
            }
        }
        tallies.next_buyer();
        let (padding, kept) = self.early_sales.padding();
        let early = [padding, &changes[..kept]].concat();
        tallies.sell(&early, &prices[4 - early.len().saturating_sub(3)..]);
        tallies.sell(&changes, &prices[self.price_paid..]);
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

/// What becomes of the price before the first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StartingPrice {
    Counted,
    LeftOut,
    Zero,
}

/// Sales before four changes exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EarlySales {
    None,
    /// One, after a dummy change of 0.
    AfterZero,
    /// Three, since the window starts as zeros.
    AfterZeros,
    /// Three, under keys of one, two and three changes.
    UnderShortKeys,
    /// One, under a key with no change in it.
    UnderEmptyKey,
}

impl EarlySales {
    /// What fills the early windows: these dummy changes, and then so many real ones. The last of
    /// those windows sells at the price after three steps.
    fn padding(self) -> (&'static [i8], usize) {
        match self {
            Self::None => (&[], 0),
            Self::AfterZero => (&[0], 3),
            Self::AfterZeros => (&[0; 3], 3),
            Self::UnderShortKeys => (&[NO_CHANGE; 3], 3),
            Self::UnderEmptyKey => (&[NO_CHANGE; 4], 0),
        }
    }
}

/// The patterns among which the best is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PatternsTried {
    All,
    FirstBuyers,
    Only(Pattern),
}
