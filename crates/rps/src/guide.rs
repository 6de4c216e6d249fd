//! A parsed input and its answers.

use std::fmt;

use puzzle_kit::puzzle::Part;

use crate::round::{Advice, Line, Shape};
use crate::rules::RIGHT;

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
        self.total(Part::One)
    }

    /// The total score when the advice is the outcome to reach.
    #[must_use]
    pub fn part2(&self) -> u64 {
        self.total(Part::Two)
    }

    /// How many lines hold this pair of letters.
    #[must_use]
    pub fn count(&self, theirs: Shape, advice: Advice) -> u64 {
        self.counts[theirs as usize][advice as usize]
    }

    pub(crate) fn record(&mut self, line: Line, times: u64) {
        self.counts[line.theirs as usize][line.advice as usize] += times;
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "the part must be a constant")]
    fn total(&self, part: Part) -> u64 {
        // Plain loops, which the compiler turns into nine constants.
        let mut total = 0;
        for theirs in Shape::ALL {
            for advice in Advice::ALL {
                let points = RIGHT.play(Line { theirs, advice }, part).points.unsigned_abs();
                total += self.count(theirs, advice) * u64::from(points);
            }
        }
        total
    }
}

#[doc(hidden)]
impl Extend<Line> for Guide {
    fn extend<T: IntoIterator<Item = Line>>(&mut self, lines: T) {
        lines.into_iter().for_each(|line| self.record(line, 1));
    }
}

impl fmt::Debug for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Guide");
        for Line { theirs, advice } in Line::all() {
            fields.field(&format!("{theirs:?} {advice:?}"), &self.count(theirs, advice));
        }
        fields.finish()
    }
}
