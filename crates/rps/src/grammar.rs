//! What a valid input is.

use nom::Parser;
use nom::combinator::opt;
use puzzle_kit::grammar::{
    Input, LineReader, Parsed, expect, expect_line_end, fold_lines, keyword, separator,
};

use crate::{Advice, Guide, Shape};

const HINT: &str = "each line is one round, such as `A Y`";

pub(crate) fn guide(input: Input<'_>, shortcut: impl LineReader<Guide>) -> Parsed<'_, Guide> {
    fold_lines(input, Guide::EMPTY, shortcut, round)
}

fn round<'a>(guide: &mut Guide, input: Input<'a>) -> Parsed<'a, ()> {
    let shape = keyword([("A", Shape::Rock), ("B", Shape::Paper), ("C", Shape::Scissors)]);
    let advice = keyword([("X", Advice::X), ("Y", Advice::Y), ("Z", Advice::Z)]);
    (
        expect("`A`, `B` or `C`", HINT, shape),
        opt(separator),
        expect("`X`, `Y` or `Z`", HINT, advice),
        expect_line_end(HINT),
    )
        .map(|(theirs, _, advice, ())| guide.record(theirs, advice, 1))
        .parse(input)
}
