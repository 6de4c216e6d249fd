//! The solver that can make mistakes.

use puzzle_kit::workbench::{LinesRead, SumType};

use super::prices::{Arithmetic, PricedMarket};
use super::tallies::{Key, NO_CHANGE, Repeats, Tallies};
use crate::pattern::Pattern;
use crate::rules::STEPS;
use crate::secret::Secret;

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
        let secrets = self.arithmetic.secrets_after(self.steps, self.lines_read.of(buyers));
        self.sum_type.hold(secrets.map(i128::from).sum())
    }

    pub(super) fn part2(&self, market: &PricedMarket) -> i64 {
        let has_negative_prices = self.arithmetic == Arithmetic::Signed;
        let mut tallies = Tallies::new(self.key, self.repeats, has_negative_prices);
        let mut first_buyers = None;
        for mut prices in market.prices(self.lines_read, self.arithmetic) {
            prices.truncate(1 + self.steps);
            self.sell(prices, &mut tallies);
            if self.patterns_tried == PatternsTried::FirstBuyers && first_buyers.is_none() {
                first_buyers = Some(tallies.shown());
            }
        }
        let tried = match self.patterns_tried {
            PatternsTried::All => return tallies.best().into(),
            PatternsTried::FirstBuyers => first_buyers.unwrap_or_default(),
            PatternsTried::Only(pattern) => tallies.places(&pattern.changes()),
        };
        tallies.best_of(&tried).into()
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
