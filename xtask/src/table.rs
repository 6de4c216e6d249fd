//! The puzzles. Nothing else in the runner names one.

use anyhow::{Result, ensure};
use puzzle_kit::puzzle::{Part, Puzzle};

use crate::Status;
use crate::commands::run;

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
}

const fn row<P: Puzzle>() -> Row {
    Row {
        name: P::NAME,
        source: P::SOURCE,
        parts: P::PARTS.len(),
        accepts: |text| text.parse::<P>().is_ok(),
        run: run::solve::<P>,
    }
}

/// The part that `--part` names, or else all of the puzzle's.
pub fn chosen_parts<P: Puzzle>(part: Option<Part>) -> Result<Vec<Part>> {
    let Some(part) = part else { return Ok(P::parts().collect()) };
    let last = P::PARTS.len();
    ensure!(part.number() <= last, "{} has no part {part}; its last is part {last}", P::NAME);
    Ok(vec![part])
}
