//! What a valid input is.

use nom::Parser;
use nom::combinator::opt;
use puzzle_kit::grammar::{Input, Parsed, each_line, expect, expect_line_end, keyword, separator};

use crate::{Advice, Guide, Shape};

const HINT: &str = "each line is one round, such as `A Y`";

pub(crate) fn guide(input: Input<'_>) -> Parsed<'_, Guide> {
    let mut guide = Guide::EMPTY;
    let (rest, ()) = each_line(input, |input| {
        let (rest, (theirs, advice)) = line(input)?;
        guide.record(theirs, advice);
        Ok((rest, ()))
    })?;
    Ok((rest, guide))
}

fn line(input: Input<'_>) -> Parsed<'_, (Shape, Advice)> {
    let shape = keyword([("A", Shape::Rock), ("B", Shape::Paper), ("C", Shape::Scissors)]);
    let advice = keyword([("X", Advice::X), ("Y", Advice::Y), ("Z", Advice::Z)]);
    (
        expect("`A`, `B` or `C`", HINT, shape),
        opt(separator),
        expect("`X`, `Y` or `Z`", HINT, advice),
        expect_line_end(HINT),
    )
        .map(|(theirs, _, advice, ())| (theirs, advice))
        .parse(input)
}
