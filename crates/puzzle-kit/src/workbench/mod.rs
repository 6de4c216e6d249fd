//! What a puzzle offers to the engine and the benchmarks, beyond its answers.

mod explanation;
mod mistake;
mod random;
mod shrink;
mod trace;
mod value;

pub use explanation::{Cell, Chart, Explanation, HeatMap, Mark, Plot, Table};
pub use mistake::{Mistake, Variant, line_mistakes, sum_overflow};
pub use random::{Generator, Random};
pub use shrink::{runs, smaller_numbers, without};
pub use trace::{Choosable, Column, Opener, Outline, Rows, Tracer};
pub use value::Value;

use crate::answer::Answer;
use crate::error::ParseError;
use crate::puzzle::{NoAnswer, Part, Puzzle};

/// A puzzle's plain rules, and what is built on them. An item with a default is optional, and a job
/// that needs a missing one says so.
pub trait Workbench: Puzzle {
    /// An input as the plain rules take it.
    type Plain: Send + Sync;
    /// The points at which solvers go wrong. The default is the right rules.
    type Rules: Default + PartialEq + 'static;

    /// For `explain`.
    const EXPLAINER: Option<Explainer<Self::Plain>> = None;
    /// For `trace`.
    const TRACER: Option<Tracer<Self::Plain>> = None;
    /// For `gen` and `compare`.
    const GENERATOR: Option<Generator> = None;

    /// Parses by the grammar alone, without any shortcut.
    fn parse_plainly(text: &str) -> Result<Self::Plain, ParseError>;

    /// The answer that `rules` give.
    fn answer(input: &Self::Plain, part: Part, rules: &Self::Rules) -> Result<Answer, NoAnswer>;

    /// The input's size, as the generator counts it.
    fn size(input: &Self::Plain) -> usize;

    /// What [`answer`](Self::answer) costs, in steps of a few machine instructions.
    fn work(input: &Self::Plain, _: Part) -> u64 {
        Self::size(input) as u64
    }

    /// The known mistakes, worded for a part. Of two that come to the same, the more telling one
    /// is listed first.
    #[must_use]
    fn mistakes(_: Part) -> Vec<Mistake<Self::Rules>> {
        Vec::new()
    }

    /// Small inputs, as like real ones as can be. Between them they expose every variant of every
    /// mistake that can change the part's answer, and tell apart any two that differ.
    #[must_use]
    fn witnesses(_: Part) -> Vec<String> {
        Vec::new()
    }

    /// Whether a program that is written for real inputs can be expected to handle this one.
    #[must_use]
    fn keeps_promises(_: &Self::Plain) -> bool {
        true
    }

    /// Smaller inputs for `compare` to try, boldest first, with LF after each line.
    #[must_use]
    fn smaller(_: &Self::Plain) -> impl Iterator<Item = String> {
        std::iter::empty()
    }
}

/// Explains one part.
pub type Explainer<Plain> = fn(&Plain, Part) -> Result<Explanation, NoAnswer>;
