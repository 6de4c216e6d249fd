//! The puzzle, as plainly as it can be put.
//!
//! Each line is a round of rock, paper, scissors. Its first letter is the opponent's shape. The
//! second is your shape in part 1, and the outcome to reach in part 2. A round scores your shape
//! plus its outcome, and the answer is the total.
//!
//! Shapes count from 0 as rock, paper, scissors, so each beats the one before it, in a circle.
//! Outcomes count from 0 as loss, draw, win. They are numbers because a mistake can leave 0 to 2.

use puzzle_kit::puzzle::Part;
use puzzle_kit::slips::LinesRead;

use crate::round::{Advice, Line, Outcome, Round, Shape};

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) lines_read: LinesRead,
    /// What `A`, `B` and `C` stand for.
    pub(crate) first_letters: [i8; 3],
    /// What `X`, `Y` and `Z` stand for.
    pub(crate) second_letters: [i8; 3],
    pub(crate) circle: Circle,
    pub(crate) swaps_win_and_loss: bool,
    /// The rounds of part 1 in which the loser is taken for the winner.
    pub(crate) misjudged: Rounds,
    /// The rounds of part 2 in which the shape for the opposite outcome is picked.
    pub(crate) mispicked: Rounds,
    pub(crate) scores_opponent: bool,
    pub(crate) scored_shape: ScoredShape,
    pub(crate) shape_points: [i8; 3],
    pub(crate) outcome_points: [i8; 3],
    /// A line whose score is looked up in a table, and that score.
    pub(crate) table_entry: Option<(Line, i8)>,
}

pub(crate) const RIGHT: Rules = Rules {
    lines_read: LinesRead::All,
    first_letters: [0, 1, 2],
    second_letters: [0, 1, 2],
    circle: Circle::Closed,
    swaps_win_and_loss: false,
    misjudged: Rounds::None,
    mispicked: Rounds::None,
    scores_opponent: false,
    scored_shape: ScoredShape::Own,
    shape_points: [1, 2, 3],
    outcome_points: [0, 3, 6],
    table_entry: None,
};

/// A round as it was played, which is what an observer sees.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub line: Line,
    pub yours: i8,
    pub outcome: i8,
    pub points: i8,
}

impl Rules {
    /// The answer to a part.
    pub fn total(&self, lines: &[Line], part: Part, mut observe: impl FnMut(Play)) -> i64 {
        let plays = self.lines_read.of(lines).map(|&line| self.play(line, part));
        plays.inspect(|&play| observe(play)).map(|play| i64::from(play.points)).sum()
    }

    #[inline]
    pub(crate) fn play(&self, line: Line, part: Part) -> Play {
        let theirs = self.first_letters[line.theirs as usize];
        let letter = self.second_letters[line.advice as usize];
        let (yours, outcome) = if part == Part::One {
            let is_misjudged = self.swaps_win_and_loss || self.misjudged.include(line);
            (letter, opposite_if(is_misjudged, self.outcome(theirs, letter)))
        } else {
            let outcome = opposite_if(self.swaps_win_and_loss, letter);
            (self.shape_for(theirs, opposite_if(self.mispicked.include(line), outcome)), outcome)
        };
        let points = match self.table_entry {
            Some((entry, points)) if entry == line => points,
            _ if self.scores_opponent => self.score(theirs, yours, 2 - outcome),
            _ => self.score(yours, theirs, outcome),
        };
        Play { line, yours, outcome, points }
    }

    /// You win with the shape after theirs, draw with the same, and lose with the one before.
    #[inline]
    fn outcome(&self, theirs: i8, yours: i8) -> i8 {
        match self.circle {
            Circle::Open => 1 + (yours - theirs).signum(),
            circle => circle.wrap(1 + yours - theirs),
        }
    }

    #[inline]
    fn shape_for(&self, theirs: i8, outcome: i8) -> i8 {
        self.circle.wrap(theirs + outcome - 1)
    }

    /// Off the table, points go on by the formula that the right table follows.
    #[inline]
    fn score(&self, own: i8, other: i8, outcome: i8) -> i8 {
        let look_up = |table: [i8; 3], at| table.get(usize::try_from(at).ok()?).copied();
        let shape_points = |shape| look_up(self.shape_points, shape).unwrap_or(shape + 1);
        let for_shape = match self.scored_shape {
            ScoredShape::Own => shape_points(own),
            ScoredShape::Other => shape_points(other),
            ScoredShape::Neither => 0,
        };
        for_shape + look_up(self.outcome_points, outcome).unwrap_or(3 * outcome)
    }
}

#[inline]
fn opposite_if(is_swapped: bool, outcome: i8) -> i8 {
    if is_swapped { 2 - outcome } else { outcome }
}

impl Default for Rules {
    fn default() -> Self {
        RIGHT
    }
}

/// How scissors lead round to rock again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circle {
    Closed,
    /// By a `% 3` that keeps the sign.
    SignedRemainder,
    /// Not at all.
    Open,
}

impl Circle {
    #[inline]
    fn wrap(self, number: i8) -> i8 {
        match self {
            Self::Closed => number.rem_euclid(3),
            Self::SignedRemainder => number % 3,
            Self::Open => number,
        }
    }
}

/// Whose shape a player gets points for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoredShape {
    Own,
    Other,
    Neither,
}

/// Some of the rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounds {
    None,
    WithLetter(char),
    All,
}

impl Rounds {
    #[inline]
    fn include(self, line: Line) -> bool {
        match self {
            Self::None => false,
            Self::WithLetter(letter) => line.letters().contains(&letter),
            Self::All => true,
        }
    }
}

// The public steps are the right rules, in the puzzle's words. Those keep every number in range.

impl Shape {
    /// The points for showing this shape.
    #[must_use]
    pub fn score(self) -> u64 {
        RIGHT.shape_points[self as usize].unsigned_abs().into()
    }

    pub(crate) fn numbered(number: i8) -> Self {
        Self::ALL[usize::from(number.unsigned_abs())]
    }
}

impl Outcome {
    /// The points for this outcome.
    #[must_use]
    pub fn score(self) -> u64 {
        RIGHT.outcome_points[self as usize].unsigned_abs().into()
    }

    pub(crate) fn numbered(number: i8) -> Self {
        Self::ALL[usize::from(number.unsigned_abs())]
    }
}

impl Advice {
    /// What the letter means in part 1.
    #[must_use]
    pub fn shape(self) -> Shape {
        Shape::numbered(RIGHT.second_letters[self as usize])
    }

    /// What the letter means in part 2.
    #[must_use]
    pub fn outcome(self) -> Outcome {
        Outcome::numbered(RIGHT.second_letters[self as usize])
    }
}

impl Round {
    /// The round in which you answer `theirs` so as to reach `outcome`.
    #[must_use]
    pub fn ending_in(theirs: Shape, outcome: Outcome) -> Self {
        Self { theirs, yours: Shape::numbered(RIGHT.shape_for(theirs as i8, outcome as i8)) }
    }

    /// How the round ends for you.
    #[must_use]
    pub fn outcome(self) -> Outcome {
        Outcome::numbered(RIGHT.outcome(self.theirs as i8, self.yours as i8))
    }

    /// Your points: those of your shape plus those of the outcome.
    #[must_use]
    pub fn score(self) -> u64 {
        RIGHT.score(self.yours as i8, self.theirs as i8, self.outcome() as i8).unsigned_abs().into()
    }
}
