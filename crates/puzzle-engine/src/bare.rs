//! The workbench of a puzzle that has none of its own.

use std::marker::PhantomData;
use std::str::FromStr;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::{NoAnswer, Part, Puzzle, Solver};
use puzzle_kit::text::parse_tidied;
use puzzle_kit::workbench::Workbench;
use puzzle_kit::{ParseError, panics};

/// A valid text for the puzzle `P`. It is parsed again for each answer, so that `P` need not be
/// `Send` or `Sync`.
pub(crate) struct Bare<P> {
    text: String,
    puzzle: PhantomData<fn() -> P>,
}

impl<P: Puzzle> FromStr for Bare<P> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_tidied::<P>(text)?;
        Ok(Self { text: text.to_owned(), puzzle: PhantomData })
    }
}

impl<P: Puzzle> Puzzle for Bare<P> {
    const NAME: &str = P::NAME;
    const SOURCE: &str = P::SOURCE;
    const EXAMPLE: &str = P::EXAMPLE;
    /// Not used: `parts` and `solve` ask `P` instead.
    const PARTS: &[Solver<Self>] = &[];

    fn parts() -> impl Iterator<Item = Part> {
        P::parts()
    }

    fn solve(&self, part: Part) -> Result<Answer, NoAnswer> {
        panics::as_no_answer(&|| parse_tidied::<P>(&self.text)?.solve(part))
    }
}

impl<P: Puzzle> Workbench for Bare<P> {
    type Plain = Self;
    type Settings = ();

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }

    fn solve_plainly(input: &Self, part: Part) -> Result<Answer, NoAnswer> {
        input.solve(part)
    }

    fn answer(input: &Self, part: Part, (): &()) -> Result<Answer, NoAnswer> {
        input.solve(part)
    }

    fn size(input: &Self) -> usize {
        input.text.lines().count()
    }
}
