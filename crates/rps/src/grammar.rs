//! What a valid input is.

use nom::Parser;
use puzzle_kit::grammar::{Input, LineReader, Parsed, Syntax, expect};

use crate::round::{Advice, Line, Shape};

pub(crate) const SYNTAX: Syntax = Syntax::LENIENT;

const HINT: &str = "each line is one round, such as `A Y`";

/// Adds every round to `rounds`: a list for the plain rules, or counts for the tuned path.
pub(crate) fn guide<R: Extend<Line>>(
    input: Input<'_>,
    rounds: R,
    shortcut: impl LineReader<R>,
) -> Parsed<'_, R> {
    SYNTAX.fold_lines(input, rounds, shortcut, round)
}

fn round<'a>(rounds: &mut impl Extend<Line>, input: Input<'a>) -> Parsed<'a, ()> {
    let shape = SYNTAX.keyword([("A", Shape::Rock), ("B", Shape::Paper), ("C", Shape::Scissors)]);
    let advice = SYNTAX.keyword([("X", Advice::X), ("Y", Advice::Y), ("Z", Advice::Z)]);
    (
        expect("`A`, `B` or `C`", HINT, shape),
        SYNTAX.next(expect("`X`, `Y` or `Z`", HINT, advice)),
        SYNTAX.expect_line_end(HINT),
    )
        .map(|(theirs, advice, ())| rounds.extend([Line { theirs, advice }]))
        .parse(input)
}
