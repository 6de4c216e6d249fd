//! The puzzles. No other code in the runner depends on which there are.

use anyhow::Result;
use puzzle_kit::workbench::Workbench;

use crate::Status;
use crate::commands::{check, compare, explain, generate, run};

pub static PUZZLES: &[&Row] = &[
    &row::<::monkey_market::Market>(),
    &row::<::whirlpool::Program>(),
    &row::<::rps::Guide>(),
    // `cargo xtask new` adds rows above this line.
];

/// One puzzle, with each generic command made for its type.
pub struct Row {
    pub name: &'static str,
    pub source: &'static str,
    pub parts: usize,
    pub accepts: fn(&str) -> bool,
    pub run: fn(&run::Args) -> Result<Status>,
    pub explain: fn(&explain::Args) -> Result<Status>,
    pub check: fn(&check::Args) -> Result<Status>,
    pub compare: fn(&compare::Args) -> Result<Status>,
    pub generate: fn(&generate::Args) -> Result<Status>,
}

const fn row<P: Workbench>() -> Row {
    Row {
        name: P::NAME,
        source: P::SOURCE,
        parts: P::PARTS.len(),
        accepts: |text| text.parse::<P>().is_ok(),
        run: run::solve::<P>,
        explain: explain::execute::<P>,
        check: check::execute::<P>,
        compare: compare::execute::<P>,
        generate: generate::execute::<P>,
    }
}
