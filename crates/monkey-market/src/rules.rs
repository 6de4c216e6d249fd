//! The puzzle, as plainly as it can be put.
//!
//! Each line is a buyer's secret, and in a day each buyer makes 2000 new ones, each from the one
//! before. Part 1 is the sum of the last secrets.
//!
//! A secret's last digit is a price, so a buyer has 2001 prices. For a pattern of four price
//! changes in a row, each buyer pays the price at which that pattern first ends, if it ever does.
//! Part 2 is the most that one pattern earns from all buyers.

use puzzle_kit::slips::{LinesRead, SumType};

use crate::pattern::Pattern;
use crate::secret::Secret;
pub use crate::tallies::Key;
use crate::tallies::Tallies;

/// The new secrets that a buyer makes in a day.
pub(crate) const STEPS: usize = 2000;

/// The windows of four changes in a day's prices.
pub(crate) const WINDOWS: usize = STEPS - 3;

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) lines_read: LinesRead,
    pub(crate) steps: usize,
    pub(crate) arithmetic: Arithmetic,
    pub(crate) sum_type: SumType,
    pub(crate) starting_price: StartingPrice,
    /// Which of a window's five prices is paid, from 0.
    pub(crate) price_paid: usize,
    pub(crate) repeats: Repeats,
    pub(crate) key: Key,
    pub(crate) patterns_tried: PatternsTried,
}

pub(crate) const RIGHT: Rules = Rules {
    lines_read: LinesRead::All,
    steps: STEPS,
    arithmetic: Arithmetic::Exact,
    sum_type: SumType::Exact,
    starting_price: StartingPrice::Counted,
    price_paid: 4,
    repeats: Repeats::Ignored,
    key: Key::Exact,
    patterns_tried: PatternsTried::All,
};

/// What an observer sees.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A pattern shows for the first time in a buyer's day, after so many steps.
    Sale { pattern: Pattern, steps: usize, price: i8 },
    /// A buyer's day is over. These were its secrets, from the starting one.
    DayEnded(&'a [i32]),
}

impl Rules {
    /// Part 1.
    pub fn sum_of_last_secrets(
        &self,
        buyers: &[Secret],
        mut observe: impl FnMut(Event<'_>),
    ) -> i128 {
        let mut sum = 0;
        for &buyer in self.lines_read.of(buyers) {
            let secrets = self.day(buyer);
            sum += i128::from(secrets[self.steps]);
            observe(Event::DayEnded(&secrets));
        }
        self.sum_type.hold(sum)
    }

    /// Part 2.
    pub fn most_bananas(&self, buyers: &[Secret], mut observe: impl FnMut(Event<'_>)) -> i64 {
        let mut tallies = Tallies::new(self.key, self.arithmetic == Arithmetic::Signed);
        let mut first_buyers = None;
        for (buyer, &secret) in (1..).zip(self.lines_read.of(buyers)) {
            let secrets = self.day(secret);
            let prices = self.prices(&secrets);
            for ((steps, window), place) in
                (4..).zip(prices.windows(5)).zip(tallies.places(&prices))
            {
                let price = window[self.price_paid];
                if let Some(paid) = tallies.paid_by(buyer, place) {
                    tallies.set_paid(buyer, place, self.repeats.pay(paid, price.into()));
                } else {
                    tallies.set_paid(buyer, place, price.into());
                    observe(Event::Sale { pattern: Pattern::between(window), steps, price });
                }
            }
            first_buyers.get_or_insert_with(|| tallies.met());
            observe(Event::DayEnded(&secrets));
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
        let mut secrets = vec![buyer.get().cast_signed(); 1 + self.steps];
        let mut secret = secrets[0];
        for next in &mut secrets[1..] {
            secret = self.arithmetic.step(secret);
            *next = secret;
        }
        secrets
    }

    fn prices(&self, secrets: &[i32]) -> Vec<i8> {
        let mut prices: Vec<_> = secrets.iter().map(|&secret| price(secret)).collect();
        match self.starting_price {
            StartingPrice::Counted => (),
            StartingPrice::LeftOut => _ = prices.remove(0),
            StartingPrice::Zero => prices[0] = 0,
        }
        prices
    }
}

pub(crate) const fn price(secret: i32) -> i8 {
    (secret % 10) as i8
}

/// How a step is calculated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Exact,
    /// In signed 32 bits, with a `%` that keeps the sign.
    Signed,
}

impl Arithmetic {
    /// Three times, a value is mixed into the secret by XOR, and the result is pruned to 24 bits.
    #[inline]
    const fn step(self, secret: i32) -> i32 {
        let secret = self.prune(secret ^ secret.wrapping_mul(64));
        // That XOR clears any sign, so a shift divides by 32 however a language would round.
        let secret = self.prune(secret ^ (secret >> 5));
        self.prune(secret ^ secret.wrapping_mul(2048))
    }

    #[inline]
    const fn prune(self, secret: i32) -> i32 {
        match self {
            Self::Exact => secret & Secret::MAX.cast_signed(),
            Self::Signed => secret % (1 << 24),
        }
    }
}

/// What becomes of the price before the first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingPrice {
    Counted,
    LeftOut,
    Zero,
}

/// What happens when a buyer shows a pattern again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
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
pub enum PatternsTried {
    All,
    FirstBuyers,
    Only(Pattern),
}

impl Default for Rules {
    fn default() -> Self {
        RIGHT
    }
}

impl Secret {
    /// The secret after one step.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(RIGHT.arithmetic.step(self.0.cast_signed()).cast_unsigned())
    }

    /// The price that this secret stands for: its last decimal digit.
    #[must_use]
    pub const fn price(self) -> u8 {
        // The mask changes nothing, but shows the compiler that no sign needs handling.
        price((self.0 & Self::MAX).cast_signed()).cast_unsigned()
    }
}
