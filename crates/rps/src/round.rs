//! The words of the puzzle. What they score is in `rules`.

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
    pub(crate) const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];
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

/// A line of a guide. It is displayed as an input writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub theirs: Shape,
    pub advice: Advice,
}

impl Line {
    /// The nine lines that a guide can hold, from `A X` to `C Z`.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Shape::ALL.into_iter().flat_map(|theirs| Advice::ALL.map(|advice| Self { theirs, advice }))
    }

    pub(crate) fn letters(self) -> [char; 2] {
        [['A', 'B', 'C'][self.theirs as usize], ['X', 'Y', 'Z'][self.advice as usize]]
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [first, second] = self.letters();
        write!(f, "{first} {second}")
    }
}
