//! A parsed input and its answers.

use std::fmt;

use crate::{Advice, Round, Shape};

/// A strategy guide. The order of its lines changes no score, so it holds just their counts.
#[derive(Clone, PartialEq, Eq)]
pub struct Guide {
    /// By the opponent's shape, then by the advice.
    counts: [[u64; 3]; 3],
}

impl Guide {
    pub(crate) const EMPTY: Self = Self { counts: [[0; 3]; 3] };

    /// The total score when the advice is your shape.
    #[must_use]
    pub fn part1(&self) -> u64 {
        self.total(|theirs, advice| advice_as_shape(theirs, advice).score())
    }

    /// The total score when the advice is the outcome to reach.
    #[must_use]
    pub fn part2(&self) -> u64 {
        self.total(|theirs, advice| advice_as_outcome(theirs, advice).score())
    }

    /// How many lines hold this pair of letters.
    #[must_use]
    pub fn count(&self, theirs: Shape, advice: Advice) -> u64 {
        self.counts[theirs as usize][advice as usize]
    }

    pub(crate) fn record(&mut self, theirs: Shape, advice: Advice, times: u64) {
        self.counts[theirs as usize][advice as usize] += times;
    }

    /// The sum of `points` over every line.
    pub(crate) fn total(&self, points: impl Fn(Shape, Advice) -> u64) -> u64 {
        pairs().map(|(theirs, advice)| self.count(theirs, advice) * points(theirs, advice)).sum()
    }
}

/// The round that a line stands for in part 1.
pub(crate) fn advice_as_shape(theirs: Shape, advice: Advice) -> Round {
    Round { theirs, yours: advice.shape() }
}

/// The round that a line stands for in part 2.
pub(crate) fn advice_as_outcome(theirs: Shape, advice: Advice) -> Round {
    Round::ending_in(theirs, advice.outcome())
}

/// The nine lines that a guide can hold, from `A X` to `C Z`.
pub(crate) fn pairs() -> impl Iterator<Item = (Shape, Advice)> {
    Shape::ALL.into_iter().flat_map(|theirs| Advice::ALL.map(|advice| (theirs, advice)))
}

impl fmt::Debug for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Guide");
        for (theirs, advice) in pairs() {
            fields.field(&format!("{theirs:?} {advice:?}"), &self.count(theirs, advice));
        }
        fields.finish()
    }
}
