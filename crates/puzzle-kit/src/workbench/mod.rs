//! What a puzzle offers to the runner and the benchmarks, beyond its answers.

mod explanation;
mod mistake;
mod random;
mod shrink;

pub use explanation::{Cell, Chart, Explanation, Fact, HeatMap, Mark, Plot, Table};
pub use mistake::{Attempt, Diagnosis, Mistake, Witness};
pub use random::{Generator, Random};
pub use shrink::without_runs;

use crate::ParseError;
use crate::puzzle::{NoAnswer, Part, Puzzle, Solver};

/// Every item is optional; a command that needs a missing one says so.
pub trait Workbench: Puzzle {
    /// For `explain`.
    const EXPLAINER: Option<Explainer<Self>> = None;
    /// For `gen` and `compare`.
    const GENERATOR: Option<Generator> = None;
    /// For `check` and `compare`.
    const MISTAKES: &[Mistake<Self>] = &[];
    /// The parts without their tuning, for benchmarks.
    const PLAIN_PARTS: &[Solver<Self>] = Self::PARTS;

    /// Parses without any shortcut, for benchmarks.
    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }

    /// Smaller inputs for `compare` to try, smallest first. They keep whatever `text` keeps of the
    /// promises of real inputs, and end their lines with LF. Invalid ones are passed over.
    #[must_use]
    fn smaller(text: &str) -> impl Iterator<Item = String> {
        without_runs(shrink::data_lines(text).collect()).map(|lines| lines.join("\n") + "\n")
    }
}

/// Explains one part.
pub type Explainer<P> = fn(&P, Part) -> Result<Explanation, NoAnswer>;
