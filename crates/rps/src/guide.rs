//! A parsed input and its answers.

use std::fmt;

use crate::rules::{self, Advice, Line, Round, Shape};

/// A strategy guide. The order of its lines changes no score, so it holds just their counts.
///
/// It can also be collected, from the opponent's shape and the advice of each round. Unlike a
/// parsed one, it may then have no rounds, and scores 0.
///
/// ```
/// use rps::{Advice, Guide, Shape};
///
/// let guide: Guide = [(Shape::Rock, Advice::Y), (Shape::Paper, Advice::X)].into_iter().collect();
/// assert_eq!(guide, rps::parse("A Y\nB X\n")?);
/// # Ok::<(), rps::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Guide {
    /// By the opponent's shape, then by the advice.
    counts: [[u64; 3]; 3],
}

impl Guide {
    pub(crate) const EMPTY: Self = Self { counts: [[0; 3]; 3] };

    /// The total score when the advice is your shape.
    #[must_use]
    pub fn part1(&self) -> u64 {
        self.total(rules::round_in_part1)
    }

    /// The total score when the advice is the outcome to reach.
    #[must_use]
    pub fn part2(&self) -> u64 {
        self.total(rules::round_in_part2)
    }

    /// How many lines hold these two letters.
    #[must_use]
    pub fn count(&self, theirs: Shape, advice: Advice) -> u64 {
        self.counts[theirs as usize][advice as usize]
    }

    pub(crate) fn record(&mut self, (theirs, advice): Line, times: u64) {
        self.counts[theirs as usize][advice as usize] += times;
    }

    fn total(&self, round: impl Fn(Line) -> Round) -> u64 {
        // Plain loops, which the compiler turns into nine constants.
        let mut total = 0;
        for theirs in Shape::ALL {
            for advice in Advice::ALL {
                total += self.count(theirs, advice) * round((theirs, advice)).score();
            }
        }
        total
    }
}

/// The nine lines that a guide can hold, from `A X` to `C Z`.
pub(crate) fn nine_lines() -> impl Iterator<Item = Line> + Clone {
    Shape::ALL.into_iter().flat_map(|theirs| Advice::ALL.map(|advice| (theirs, advice)))
}

impl FromIterator<(Shape, Advice)> for Guide {
    fn from_iter<T: IntoIterator<Item = (Shape, Advice)>>(lines: T) -> Self {
        let mut guide = Self::EMPTY;
        guide.extend(lines);
        guide
    }
}

impl Extend<(Shape, Advice)> for Guide {
    fn extend<T: IntoIterator<Item = (Shape, Advice)>>(&mut self, lines: T) {
        for line in lines {
            self.record(line, 1);
        }
    }
}

impl fmt::Debug for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Guide");
        for (theirs, advice) in nine_lines() {
            fields.field(&format!("{theirs} {advice:?}"), &self.count(theirs, advice));
        }
        fields.finish()
    }
}
