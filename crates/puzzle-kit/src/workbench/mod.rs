//! What a puzzle offers to the engine and the benchmarks, beyond its answers.

mod explanation;
mod mistake;
mod probe;
mod random;
mod settings;
mod shrink;
mod trace;
mod value;

pub use explanation::{Cell, Chart, Explanation, HeatMap, Mark, Plot, Table};
pub use mistake::{Change, Mistake, Variant, line_mistakes, sum_overflow};
pub use probe::{Diagnosis, Probe, Rule};
pub use random::{Generator, Measure, Random, Unit};
pub use settings::{LinesRead, SumType};
pub use shrink::{runs, smaller_numbers, without};
pub use trace::{Column, Remark, Rows};
pub use value::Value;

use crate::answer::Answer;
use crate::error::ParseError;
use crate::puzzle::{NoAnswer, Part, Puzzle};

/// What is built on a puzzle's rules. An item with a default is optional, and a job that needs a
/// missing one says so.
///
/// To give one to a puzzle, let that join the table, and follow `crates/rps`:
/// 1. Move the parts to `rules.rs`, and the grammar to `grammar.rs`.
/// 2. Copy its `workbench` feature and its `mod workbench` line, and implement this trait there.
/// 3. In `puzzle-table`, turn that feature on, and use `Entry::of`.
/// 4. Test it as `crates/rps/tests/workbench.rs` does. The items that rps lacks are in the other two puzzles.
pub trait Workbench: Puzzle {
    /// An input as the plain rules take it. That can be `Self`.
    type Plain: Send + Sync;
    /// The points at which solvers go wrong. The default makes no mistake.
    type Settings: Default + PartialEq + 'static;

    /// For `gen` and `compare`.
    const GENERATOR: Option<Generator> = None;
    /// If the puzzle reduces its numbers modulo a power of two, that power. It gives `check` a clue.
    const MODULUS_BITS: Option<u32> = None;
    /// Whether each line of the input adds to the answers. It gives `check` a clue.
    const ADDS_UP_LINES: bool = false;
    /// The puzzle's other official examples, whose answers `check` knows too.
    const OTHER_EXAMPLES: &[&str] = &[];
    /// Whether [`diagnose`](Self::diagnose) needs the answers to all probes, even after a wrong one.
    const NEEDS_ALL_PROBES: bool = false;
    /// What a step of a trace is called in a heading.
    const STEP_HEADING: &str = "Step";
    /// The columns of [`open_step`](Self::open_step). Without any, steps do not open.
    const OPENED_COLUMNS: &[Column] = &[];

    /// Parses by the grammar alone, without any shortcut.
    fn parse_plainly(text: &str) -> Result<Self::Plain, ParseError>;

    /// Solves by `rules.rs` alone. Every other solver is tested against this one.
    fn solve_plainly(input: &Self::Plain, part: Part) -> Result<Answer, NoAnswer>;

    /// The answer of the solver that can make mistakes.
    fn answer(
        input: &Self::Plain,
        part: Part,
        settings: &Self::Settings,
    ) -> Result<Answer, NoAnswer>;

    /// The input's size, as the generator counts it.
    fn size(input: &Self::Plain) -> usize;

    /// The sizes of the input's other sections, which show whether it was cut short.
    #[must_use]
    fn other_measures(_: &Self::Plain) -> Vec<Measure> {
        Vec::new()
    }

    /// What [`answer`](Self::answer) costs, in steps of a few instructions. It limits the pairs tried.
    fn work(input: &Self::Plain, _: Part) -> u64 {
        Self::size(input) as u64
    }

    /// The known mistakes, for `check` and `compare`, worded for a part. If two always give the same
    /// answers, list the more helpful one first. List a slow one last: `check` starts it first, and if
    /// it cannot try every pair, leaves out those of later mistakes.
    #[must_use]
    fn mistakes(_: Part) -> Vec<Mistake<Self::Settings>> {
        Vec::new()
    }

    /// Small inputs, as like real ones as can be, on which a user can confirm a mistake. Between
    /// them they tell apart any two variants that they expose.
    #[must_use]
    fn witnesses(_: Part) -> Vec<String> {
        Vec::new()
    }

    /// A few small inputs that each test one rule, in order. They keep the promises of real inputs,
    /// and assume that the earlier parts are right. `compare` runs them too.
    #[must_use]
    fn probes(_: Part) -> Vec<Probe> {
        Vec::new()
    }

    /// What a program's answers to the first probes tell together, where one of them is wrong.
    /// Otherwise the broken rule is that of the first wrong probe.
    #[must_use]
    fn diagnose(_: Part, _answers: &[Answer]) -> Option<Diagnosis> {
        None
    }

    /// Whether a program that is written for real inputs can handle this one. Shrinking keeps that true.
    #[must_use]
    fn keeps_promises(_: &Self::Plain) -> bool {
        true
    }

    /// Smaller inputs for `compare` to try, boldest first, with LF after each line.
    #[must_use]
    fn smaller(_: &Self::Plain) -> impl Iterator<Item = String> {
        std::iter::empty()
    }

    /// How the part's answer comes about.
    #[must_use]
    fn explain(_: &Self::Plain, _: Part) -> Option<Result<Explanation, NoAnswer>> {
        None
    }

    /// The columns of [`trace`](Self::trace). The engine puts `step` before them, and the last is
    /// `answer`. Without any, the part has no trace.
    #[must_use]
    fn trace_columns(_: Part) -> &'static [Column] {
        &[]
    }

    /// How many steps the part takes. If that fails, the part is not traced.
    fn count_steps(input: &Self::Plain, _: Part) -> Result<usize, NoAnswer> {
        Ok(Self::size(input))
    }

    /// Writes a row for each step, following a valid choice or else the best.
    fn trace(_: &Self::Plain, _: Part, _choice: Option<&str>, _: Rows<'_>) {}

    /// Writes the rows that lie behind a step. It is one of the part's, counted from 1.
    fn open_step(_: &Self::Plain, _: Part, _step: usize, _: Rows<'_>) {}

    /// A small table for the *working* of a wrong answer. It follows the rows of the trace, if those
    /// are few enough to be shown.
    #[must_use]
    fn working(_: &Self::Plain, _: Part, _has_rows: bool) -> Option<Table> {
        None
    }

    /// What a valid choice, or else the best, comes to: in all, or in one of the part's steps.
    #[must_use]
    fn remark(
        _: &Self::Plain,
        _: Part,
        _choice: Option<&str>,
        _step: Option<usize>,
    ) -> Option<Remark> {
        None
    }

    /// What a trace may follow in place of the best choice, worded to follow "must be".
    #[must_use]
    fn choices(_: Part) -> Option<&'static str> {
        None
    }

    /// Whether a text is one of those choices.
    #[must_use]
    fn is_choice(_typed: &str) -> bool {
        false
    }
}
