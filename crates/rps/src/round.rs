//! The rules of one round.

/// What a player shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Beats scissors. `A` in a guide.
    Rock,
    /// Beats rock. `B` in a guide.
    Paper,
    /// Beats paper. `C` in a guide.
    Scissors,
}

impl Shape {
    /// Every shape, in the order of their letters.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    /// The points for showing this shape.
    #[must_use]
    pub fn score(self) -> u64 {
        match self {
            Self::Rock => 1,
            Self::Paper => 2,
            Self::Scissors => 3,
        }
    }

    fn beats(self) -> Self {
        match self {
            Self::Rock => Self::Scissors,
            Self::Paper => Self::Rock,
            Self::Scissors => Self::Paper,
        }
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
            Self::X => Shape::Rock,
            Self::Y => Shape::Paper,
            Self::Z => Shape::Scissors,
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

/// The two shapes of a round.
///
/// ```
/// use rps::{Outcome, Round, Shape};
///
/// let round = Round::ending_in(Shape::Rock, Outcome::Win);
/// assert_eq!((round.yours, round.score()), (Shape::Paper, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    /// The opponent's shape.
    pub theirs: Shape,
    /// Your shape.
    pub yours: Shape,
}

impl Round {
    /// The round in which you answer `theirs` so as to reach `outcome`.
    #[must_use]
    pub fn ending_in(theirs: Shape, outcome: Outcome) -> Self {
        let yours = match outcome {
            Outcome::Loss => theirs.beats(),
            Outcome::Draw => theirs,
            Outcome::Win => theirs.beats().beats(),
        };
        Self { theirs, yours }
    }

    /// How the round ends for you.
    #[must_use]
    pub fn outcome(self) -> Outcome {
        if self.yours == self.theirs {
            Outcome::Draw
        } else if self.yours.beats() == self.theirs {
            Outcome::Win
        } else {
            Outcome::Loss
        }
    }

    /// Your points: those of your shape plus those of the outcome.
    #[must_use]
    pub fn score(self) -> u64 {
        self.yours.score() + self.outcome().score()
    }
}
