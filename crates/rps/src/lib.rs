//! Solves [Advent of Code 2022, day 2](https://adventofcode.com/2022/day/2), by Eric Wastl: the
//! score of a strategy guide for rock, paper, scissors.
//!
//! ```
//! let guide = rps::parse("A Y\nB X\nC Z\n")?;
//! assert_eq!(guide.part1(), 15);
//! assert_eq!(guide.part2(), 12);
//! # Ok::<(), rps::ParseError>(())
//! ```
//!
//! The steps are public too:
//!
//! ```
//! use rps::{Outcome, Round, Shape};
//!
//! let round = Round::ending_in(Shape::Rock, Outcome::Win);
//! assert_eq!((round.yours, round.score()), (Shape::Paper, 8));
//! assert_eq!(format!("{:6}{}", round.yours, round.outcome()), "Paper Win");
//! ```

mod grammar;
mod guide;
#[cfg_attr(not(feature = "workbench"), allow(dead_code, reason = "the parts use `tuned`"))]
mod rules;
mod tuned;
#[cfg(feature = "workbench")]
mod workbench;

use std::str::FromStr;

use puzzle_kit::grammar::Syntax;
use puzzle_kit::puzzle::{Puzzle, Solver};
pub use puzzle_kit::{ErrorKind, ParseError};

pub use guide::Guide;
pub use rules::{Advice, Outcome, Round, Shape};

/// Parses an input, in any of the forms that people save it in.
///
/// # Errors
///
/// If the text is not a valid input, the error says where and why.
pub fn parse(text: &str) -> Result<Guide, ParseError> {
    puzzle_kit::text::parse(text, grammar::SYNTAX, tuned::guide)
}

/// Parses a file as it was saved: UTF-8, or UTF-16 with its byte-order mark.
///
/// # Errors
///
/// As [`parse`], and if the bytes are not text.
pub fn parse_bytes(bytes: &[u8]) -> Result<Guide, ParseError> {
    parse(&puzzle_kit::decode::decode(bytes)?)
}

impl FromStr for Guide {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text)
    }
}

#[doc(hidden)]
impl Puzzle for Guide {
    const NAME: &str = "rps";
    const ALIAS: Option<&str> = Some("2022/2");
    const SOURCE: &str = "Advent of Code 2022, day 2";
    const AUTHOR: Option<&str> = Some("Eric Wastl");
    const URL: Option<&str> = Some("https://adventofcode.com/2022/day/2");
    const EXAMPLE: &str = include_str!("example.txt");
    const SYNTAX: Syntax = grammar::SYNTAX;
    const PARTS: &[Solver<Self>] =
        &[|guide| Ok(guide.part1().into()), |guide| Ok(guide.part2().into())];
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
