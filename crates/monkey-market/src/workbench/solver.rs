//! The solver that can make mistakes. Its secrets and prices are signed, since one mistake turns
//! them negative.

use puzzle_kit::workbench::{LinesRead, SumType};

use super::tallies::{Key, Tallies};
use crate::pattern::Pattern;
use crate::rules::{MODULUS, STEPS};
use crate::secret::Secret;

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) lines_read: LinesRead,
    pub(super) steps: usize,
    pub(super) arithmetic: Arithmetic,
    pub(super) sum_type: SumType,
    pub(super) starting_price: StartingPrice,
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
        for buyer in self.lines_read.of(buyers) {
            let mut secret = buyer.get().cast_signed();
            for _ in 0..self.steps {
                secret = self.arithmetic.step(secret);
            }
            sum += i128::from(secret);
        }
        self.sum_type.hold(sum)
    }

    pub(super) fn part2(&self, buyers: &[Secret]) -> i64 {
        let mut tallies = Tallies::new(self.key, self.arithmetic == Arithmetic::Signed);
        let mut first_buyers = None;
        for (buyer, &secret) in (1..).zip(self.lines_read.of(buyers)) {
            let prices = self.prices(secret);
            for (window, place) in prices.windows(5).zip(tallies.places(&prices)) {
                let price = window[self.price_paid].into();
                let paid = match tallies.paid_by(buyer, place) {
                    Some(paid) => self.repeats.pay(paid, price),
                    None => price,
                };
                tallies.set_paid(buyer, place, paid);
            }
            first_buyers.get_or_insert_with(|| tallies.met());
        }
        let tried = match self.patterns_tried {
            PatternsTried::All => tallies.met(),
            PatternsTried::FirstBuyers => first_buyers.unwrap_or_default(),
            PatternsTried::Only(pattern) => tallies.places(&pattern.prices()),
        };
        // Without a buyer, nothing is earned.
        tried.into_iter().map(|place| tallies.bananas(place)).max().unwrap_or(0).into()
    }

    /// A buyer's starting secret and all the new ones.
    fn day(&self, buyer: Secret) -> Vec<i32> {
        let mut secret = buyer.get().cast_signed();
        let mut secrets = vec![secret; 1 + self.steps];
        for next in &mut secrets[1..] {
            secret = self.arithmetic.step(secret);
            *next = secret;
        }
        secrets
    }

    fn prices(&self, buyer: Secret) -> Vec<i8> {
        let mut prices: Vec<_> = self.day(buyer).iter().map(|secret| (secret % 10) as i8).collect();
        match self.starting_price {
            StartingPrice::Counted => (),
            StartingPrice::LeftOut => _ = prices.remove(0),
            StartingPrice::Zero => prices[0] = 0,
        }
        prices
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
    /// Three times, a value is mixed into the secret by XOR, and the result is pruned to 24 bits.
    #[inline]
    fn step(self, secret: i32) -> i32 {
        let secret = self.prune(secret ^ secret.wrapping_mul(64));
        // That XOR clears any sign, so a shift divides by 32 however a language would round.
        let secret = self.prune(secret ^ (secret >> 5));
        self.prune(secret ^ secret.wrapping_mul(2048))
    }

    #[inline]
    fn prune(self, secret: i32) -> i32 {
        match self {
            Self::Exact => secret & Secret::MAX.cast_signed(),
            Self::Signed => secret % MODULUS.cast_signed(),
        }
    }
}

/// What becomes of the price before the first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StartingPrice {
    Counted,
    LeftOut,
    Zero,
}

/// What happens when a buyer shows a pattern again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repeats {
    Ignored,
    Added,
    Replace,
    ReplaceLower,
    ReplaceZero,
}

impl Repeats {
    /// What the buyer has then paid in all.
    fn pay(self, paid: i16, price: i16) -> i16 {
        match self {
            Self::Added => paid + price,
            Self::Replace => price,
            Self::ReplaceLower => paid.max(price),
            Self::ReplaceZero if paid == 0 => paid.max(price),
            Self::Ignored | Self::ReplaceZero => paid,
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
