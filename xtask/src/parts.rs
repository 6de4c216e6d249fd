//! The parts that a command works on.

use anyhow::{Result, anyhow, ensure};
use puzzle_kit::puzzle::{NoAnswer, Part, Puzzle};

/// The value of `--part`.
pub fn parse(typed: &str) -> Result<Part, &'static str> {
    let part = Part::ALL.into_iter().find(|part| typed.parse() == Ok(part.number()));
    part.ok_or("a part is 1, 2 or 3")
}

/// The part that `--part` names, or else all of the puzzle's.
pub fn chosen<P: Puzzle>(part: Option<Part>) -> Result<Vec<Part>> {
    let Some(part) = part else { return Ok(P::parts().collect()) };
    let last = P::PARTS.len();
    ensure!(part.number() <= last, "{} has no part {part}; its last is part {last}", P::NAME);
    Ok(vec![part])
}

pub fn no_answer(part: Part, reason: &NoAnswer) -> anyhow::Error {
    anyhow!("part {part} has no answer: {reason}")
}
