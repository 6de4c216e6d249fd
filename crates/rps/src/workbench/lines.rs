//! The lines of a guide, as they are written and played.

use puzzle_kit::puzzle::Part;

use crate::rules::{self, Line, Round};

pub(super) fn letters((theirs, advice): Line) -> [char; 2] {
    [['A', 'B', 'C'][theirs as usize], ['X', 'Y', 'Z'][advice as usize]]
}

pub(super) fn written(line: Line) -> String {
    let [first, second] = letters(line);
    format!("{first} {second}")
}

pub(super) fn round(line: Line, part: Part) -> Round {
    if part == Part::One { rules::round_in_part1(line) } else { rules::round_in_part2(line) }
}
