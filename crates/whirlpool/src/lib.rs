//! Solves problem 12 of [Codyssi](https://www.codyssi.com/) 2025: a grid of numbers, instructions
//! that change it, and a flow of actions that reorders them.
//!
//! ```
//! let program = whirlpool::parse(
//!     "1 2
//!      3 4
//!
//!      ADD 10 ROW 1
//!      MULTIPLY 2 ALL
//!
//!      TAKE
//!      CYCLE
//!      TAKE
//!      ACT",
//! )?;
//! assert_eq!(program.part1(), 46);
//! assert_eq!(program.part2()?, 14);
//! assert_eq!(program.part3()?, 26);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without text, start from [`Grid::new`] and [`Program::new`]. To go one step at a time, use
//! [`Queue::apply`] and [`Grid::execute`].

mod build_error;
mod flow;
mod grammar;
mod grid;
mod instruction;
mod program;
mod queue;
#[cfg_attr(not(feature = "workbench"), allow(dead_code, reason = "the parts use `tuned`"))]
mod rules;
mod tuned;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod workbench;

use std::str::FromStr;

/// The version of `ndarray` that [`Grid::new`] and [`Grid::view`] use.
pub use ndarray;
use puzzle_kit::grammar::Syntax;
use puzzle_kit::puzzle::{Puzzle, Solver};
use puzzle_kit::text::{parse_line, parse_value};
pub use puzzle_kit::{ErrorKind, ParseError};

pub use build_error::BuildError;
pub use flow::{Action, FlowError};
pub use grid::{Grid, NoSuchLine};
pub use instruction::{Instruction, Line, Operator, Target};
pub use program::Program;
pub use queue::Queue;

/// Parses an input, in any of the forms that people save it in.
///
/// # Errors
///
/// If the text is not a valid input, the error says where and why.
pub fn parse(text: &str) -> Result<Program, ParseError> {
    puzzle_kit::text::parse(text, grammar::SYNTAX, tuned::parse).map(Program::from_sections)
}

/// Parses a file as it was saved: UTF-8, or UTF-16 with its byte-order mark.
///
/// # Errors
///
/// As [`parse`], and if the bytes are not text.
pub fn parse_bytes(bytes: &[u8]) -> Result<Program, ParseError> {
    parse(&puzzle_kit::decode::decode(bytes)?)
}

impl FromStr for Program {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text)
    }
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_value(text, grammar::SYNTAX, grammar::GRID_HINT, grammar::grid)
            .map(|cells| Self { cells })
    }
}

impl FromStr for Instruction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_line(text, grammar::SYNTAX, grammar::INSTRUCTION_HINT, grammar::instruction)
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_line(text, grammar::SYNTAX, grammar::FLOW_HINT, grammar::action)
    }
}

#[doc(hidden)]
impl Puzzle for Program {
    const NAME: &str = "whirlpool";
    const ALIAS: Option<&str> = Some("2025/12");
    const SOURCE: &str = "Codyssi 2025, problem 12";
    const URL: Option<&str> = Some("https://www.codyssi.com/");
    const EXAMPLE: &str = include_str!("example.txt");
    const SYNTAX: Syntax = grammar::SYNTAX;
    const PARTS: &[Solver<Self>] = &[
        |program| Ok(program.part1().into()),
        |program| Ok(program.part2()?.into()),
        |program| Ok(program.part3()?.into()),
    ];
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
