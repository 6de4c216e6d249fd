//! Solves [Advent of Code 2024, day 22](https://adventofcode.com/2024/day/22), by Eric Wastl:
//! buyers' pseudorandom secrets, and the pattern of price changes that earns the most bananas.
//!
//! ```
//! let market = monkey_market::parse("1\n2\n3\n2024\n")?;
//! assert_eq!(market.part1(), 37_990_510);
//! assert_eq!(market.part2(), 23);
//! assert_eq!(market.best_sale().pattern.changes(), [-2, 1, -1, 3]);
//! # Ok::<(), monkey_market::ParseError>(())
//! ```
//!
//! Without text, start from [`Market::new`]. To follow one pattern, use [`Market::sale`] and
//! [`Secret::first_offer`].

mod build_error;
mod grammar;
mod market;
mod pattern;
#[cfg_attr(not(feature = "workbench"), allow(dead_code, reason = "the parts use `tuned`"))]
mod rules;
mod secret;
mod tuned;
#[cfg(feature = "workbench")]
mod workbench;

use std::str::FromStr;

use puzzle_kit::grammar::Syntax;
use puzzle_kit::puzzle::{Puzzle, Solver};
use puzzle_kit::text::parse_line;
pub use puzzle_kit::{ErrorKind, ParseError};

pub use build_error::BuildError;
pub use market::{Market, Sale};
pub use pattern::Pattern;
pub use rules::Offer;
pub use secret::Secret;

/// Parses an input, in any of the forms that people save it in.
///
/// # Errors
///
/// If the text is not a valid input, the error says where and why.
pub fn parse(text: &str) -> Result<Market, ParseError> {
    puzzle_kit::text::parse(text, grammar::SYNTAX, tuned::secrets).map(|secrets| Market { secrets })
}

/// Parses a file as it was saved: UTF-8, or UTF-16 with its byte-order mark.
///
/// # Errors
///
/// As [`parse`], and if the bytes are not text.
pub fn parse_bytes(bytes: &[u8]) -> Result<Market, ParseError> {
    parse(&puzzle_kit::decode::decode(bytes)?)
}

impl FromStr for Market {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text)
    }
}

impl FromStr for Secret {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_line(text, grammar::SYNTAX, grammar::SECRET_HINT, grammar::secret)
    }
}

impl FromStr for Pattern {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_line(text, grammar::PATTERN_SYNTAX, grammar::PATTERN_HINT, grammar::pattern)
    }
}

#[doc(hidden)]
impl Puzzle for Market {
    const NAME: &str = "monkey-market";
    const ALIAS: Option<&str> = Some("2024/22");
    const SOURCE: &str = "Advent of Code 2024, day 22";
    const AUTHOR: Option<&str> = Some("Eric Wastl");
    const URL: Option<&str> = Some("https://adventofcode.com/2024/day/22");
    const EXAMPLE: &str = include_str!("example.txt");
    const SYNTAX: Syntax = grammar::SYNTAX;
    const PARTS: &[Solver<Self>] =
        &[|market| Ok(market.part1().into()), |market| Ok(market.part2().into())];
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
