//! The solver that can make mistakes.
//!
//! Shapes count from 0 as rock, paper, scissors, so each beats the one before it, in a circle.
//! Outcomes count from 0 as loss, draw, win. They are numbers because a mistake can leave 0 to 2.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::LinesRead;

use super::lines::letters;
use crate::guide::{Guide, nine_lines};
use crate::rules::{self, Line};

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) lines_read: LinesRead,
    /// What `A`, `B` and `C` stand for.
    pub(super) first_letters: [i8; 3],
    /// What `X`, `Y` and `Z` stand for.
    pub(super) second_letters: [i8; 3],
    pub(super) circle: Circle,
    /// The outcome that every round of part 1 is given.
    pub(super) constant_outcome: Option<i8>,
    pub(super) swaps_win_and_loss: bool,
    /// The rounds of part 1 in which the loser is taken for the winner.
    pub(super) misjudged: Rounds,
    /// The rounds of part 2 in which the shape for the opposite outcome is picked.
    pub(super) mispicked: Rounds,
    pub(super) scores_opponent: bool,
    pub(super) scored_shape: ScoredShape,
    pub(super) shape_points: [i8; 3],
    pub(super) outcome_points: [i8; 3],
    /// A line whose score is looked up in a table, and that score.
    pub(super) table_entry: Option<(Line, i8)>,
    /// Whether part 2 goes on from the total of part 1.
    pub(super) keeps_total: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lines_read: LinesRead::All,
            first_letters: [0, 1, 2],
            second_letters: [0, 1, 2],
            circle: Circle::Closed,
            constant_outcome: None,
            swaps_win_and_loss: false,
            misjudged: Rounds::None,
            mispicked: Rounds::None,
            scores_opponent: false,
            scored_shape: ScoredShape::Own,
            shape_points: [1, 2, 3],
            outcome_points: [0, 3, 6],
            table_entry: None,
            keeps_total: false,
        }
    }
}

impl Settings {
    pub(super) fn total(&self, lines: &[Line], part: Part) -> i128 {
        let guide: Guide = self.lines_read.of(lines).copied().collect();
        let points = |(theirs, advice)| {
            i128::from(guide.count(theirs, advice))
                * i128::from(self.points((theirs, advice), part))
        };
        let kept = if self.keeps_total { rules::part1(lines) } else { 0 };
        i128::from(kept) + nine_lines().map(points).sum::<i128>()
    }

    fn points(&self, line @ (first, second): Line, part: Part) -> i8 {
        let theirs = self.first_letters[first as usize];
        let letter = self.second_letters[second as usize];
        let (yours, outcome) = if part == Part::One {
            let is_misjudged = self.swaps_win_and_loss || self.misjudged.include(line);
            let outcome = self.constant_outcome.unwrap_or(self.outcome(theirs, letter));
            (letter, opposite_if(is_misjudged, outcome))
        } else {
            let outcome = opposite_if(self.swaps_win_and_loss, letter);
            (self.shape_for(theirs, opposite_if(self.mispicked.include(line), outcome)), outcome)
        };
        match self.table_entry {
            Some((entry, points)) if entry == line => points,
            _ if self.scores_opponent => self.score(theirs, yours, opposite(outcome)),
            _ => self.score(yours, theirs, outcome),
        }
    }

    /// You win with the shape after theirs, draw with the same, and lose with the one before.
    fn outcome(&self, theirs: i8, yours: i8) -> i8 {
        match self.circle {
            Circle::HigherWins => 1 + (yours - theirs).signum(),
            circle => circle.wrap(1 + yours - theirs),
        }
    }

    fn shape_for(&self, theirs: i8, outcome: i8) -> i8 {
        self.circle.wrap(theirs + outcome - 1)
    }

    /// Off the table, points go on by the formula that the right table follows.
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

fn opposite(outcome: i8) -> i8 {
    2 - outcome
}

fn opposite_if(is_swapped: bool, outcome: i8) -> i8 {
    if is_swapped { opposite(outcome) } else { outcome }
}

/// How scissors lead round to rock again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Circle {
    Closed,
    /// By a `% 3` that keeps the sign.
    SignedRemainder,
    /// Not at all: the result is never reduced.
    Open,
    /// Not at all: shapes are compared with `>`.
    HigherWins,
}

impl Circle {
    fn wrap(self, number: i8) -> i8 {
        match self {
            Self::Closed => number.rem_euclid(3),
            Self::SignedRemainder => number % 3,
            Self::Open | Self::HigherWins => number,
        }
    }
}

/// Whose shape a player gets points for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScoredShape {
    Own,
    Other,
    Neither,
}

/// Some of the rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rounds {
    None,
    WithLetter(char),
    All,
}

impl Rounds {
    fn include(self, line: Line) -> bool {
        match self {
            Self::None => false,
            Self::WithLetter(letter) => letters(line).contains(&letter),
            Self::All => true,
        }
    }
}
