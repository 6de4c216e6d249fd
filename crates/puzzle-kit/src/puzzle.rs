//! The trait that every puzzle implements, so that it can be run, tested and timed.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::answer::Answer;
use crate::error::ParseError;
use crate::grammar::Syntax;

/// A parsed input that can be solved.
pub trait Puzzle: FromStr<Err = ParseError> + 'static {
    /// The crate's name, which is also the name on the command line.
    const NAME: &str;
    /// A second name on the command line: its year and number, such as `2022/2`.
    const ALIAS: Option<&str> = None;
    /// Where the puzzle was set.
    const SOURCE: &str;
    /// Who set it.
    const AUTHOR: Option<&str> = None;
    /// Where to read it.
    const URL: Option<&str> = None;
    /// The built-in example.
    const EXAMPLE: &str;
    /// What the grammar skips, and whether it ignores letter case.
    const SYNTAX: Syntax = Syntax::EXACT;
    /// The solver of each part, in order: one, two or three.
    const PARTS: &[Solver<Self>];

    /// The parts that this puzzle has.
    #[must_use]
    fn parts() -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().take(Self::PARTS.len())
    }

    /// The answer to one part.
    ///
    /// # Errors
    ///
    /// If there is no such part, or it has no answer for this input.
    fn solve(&self, part: Part) -> Result<Answer, NoAnswer> {
        Self::PARTS.get(part.index()).ok_or("there is no such part")?(self)
    }
}

/// Solves one part: `|input| Ok(input.part1().into())`. For a part that returns an `Option`, write
/// `|input| Ok(input.part2().ok_or("there is no path")?.into())`.
pub type Solver<P> = fn(&P) -> Result<Answer, NoAnswer>;

/// Why a part has no answer, although the input is valid.
pub type NoAnswer = Box<dyn std::error::Error + Send + Sync>;

/// A part of a puzzle. It is displayed as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Part 1.
    One,
    /// Part 2.
    Two,
    /// Part 3.
    Three,
}

impl Part {
    /// Every part, in order.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// The part with this number.
    #[must_use]
    pub fn new(number: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.number() == number)
    }

    /// The position in [`Puzzle::PARTS`].
    #[must_use]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The number that people use.
    #[must_use]
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.number(), f)
    }
}

#[cfg(feature = "workbench")]
impl serde::Serialize for Part {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}
