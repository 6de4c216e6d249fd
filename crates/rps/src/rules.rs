//! The puzzle. Each line of a guide is a round of rock, paper, scissors.

use std::fmt;

use Shape::{Paper, Rock, Scissors};

/// The opponent's shape, and the advice for you.
pub(crate) type Line = (Shape, Advice);

pub(crate) const FIRST_LETTERS: [(&str, Shape); 3] = [("A", Rock), ("B", Paper), ("C", Scissors)];

pub(crate) fn part1(guide: &[Line]) -> u64 {
    guide.iter().map(|&line| round_in_part1(line).score()).sum()
}

pub(crate) fn part2(guide: &[Line]) -> u64 {
    guide.iter().map(|&line| round_in_part2(line).score()).sum()
}

pub(crate) fn round_in_part1((theirs, advice): Line) -> Round {
    Round { theirs, yours: advice.shape() }
}

pub(crate) fn round_in_part2((theirs, advice): Line) -> Round {
    Round::ending_in(theirs, advice.outcome())
}

/// The two shapes of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    /// The opponent's shape.
    pub theirs: Shape,
    /// Your shape.
    pub yours: Shape,
}

impl Round {
    /// Your points: those of your shape plus those of the outcome.
    #[must_use]
    pub fn score(self) -> u64 {
        self.yours.score() + self.outcome().score()
    }

    /// How the round ends for you.
    #[must_use]
    pub fn outcome(self) -> Outcome {
        if self.yours.beats() == self.theirs {
            Outcome::Win
        } else if self.theirs.beats() == self.yours {
            Outcome::Loss
        } else {
            Outcome::Draw
        }
    }

    /// The round in which you answer `theirs` so as to reach `outcome`.
    #[must_use]
    pub fn ending_in(theirs: Shape, outcome: Outcome) -> Self {
        let yours = match outcome {
            Outcome::Loss => theirs.beats(),
            Outcome::Draw => theirs,
            Outcome::Win => theirs.loses_to(),
        };
        Self { theirs, yours }
    }
}

/// What a player shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// `A` in a guide.
    Rock,
    /// `B` in a guide.
    Paper,
    /// `C` in a guide.
    Scissors,
}

impl Shape {
    /// Every shape, in the order of their letters.
    pub const ALL: [Self; 3] = [Rock, Paper, Scissors];

    /// The points for showing this shape.
    #[must_use]
    pub fn score(self) -> u64 {
        match self {
            Rock => 1,
            Paper => 2,
            Scissors => 3,
        }
    }

    fn beats(self) -> Self {
        match self {
            Rock => Scissors,
            Paper => Rock,
            Scissors => Paper,
        }
    }

    fn loses_to(self) -> Self {
        match self {
            Rock => Paper,
            Paper => Scissors,
            Scissors => Rock,
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

/// How a round ends for you.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The opponent's shape beats yours.
    Loss,
    /// The shapes are the same.
    Draw,
    /// Your shape beats the opponent's.
    Win,
}

impl Outcome {
    /// The points for this outcome.
    #[must_use]
    pub fn score(self) -> u64 {
        match self {
            Self::Loss => 0,
            Self::Draw => 3,
            Self::Win => 6,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

/// The second letter of a guide's line, which the two parts read differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Advice {
    /// Show rock, or lose.
    X,
    /// Show paper, or draw.
    Y,
    /// Show scissors, or win.
    Z,
}

impl Advice {
    /// Every letter, in order.
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// What the letter means in part 1.
    #[must_use]
    pub fn shape(self) -> Shape {
        match self {
            Self::X => Rock,
            Self::Y => Paper,
            Self::Z => Scissors,
        }
    }

    /// What the letter means in part 2.
    #[must_use]
    pub fn outcome(self) -> Outcome {
        match self {
            Self::X => Outcome::Loss,
            Self::Y => Outcome::Draw,
            Self::Z => Outcome::Win,
        }
    }
}
