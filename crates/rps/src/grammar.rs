//! What a valid input is.

use nom::Parser;
use puzzle_kit::grammar::{
    LineReader, Parsed, Syntax, Unread, expect, expect_line_end, fold_lines, keyword, next_word,
};

use crate::rules::{Advice, FIRST_LETTERS, Line};

pub(crate) const SYNTAX: Syntax = Syntax::LENIENT;

const HINT: &str = "each line is one round, such as `A Y`";

/// Adds every round to `rounds`: a list for the plain rules, or counts for the tuned path.
pub(crate) fn guide<R: Extend<Line>>(
    input: Unread<'_>,
    rounds: R,
    shortcut: impl LineReader<R>,
) -> Parsed<'_, R> {
    fold_lines(SYNTAX, input, rounds, shortcut, round)
}

fn round<'a>(rounds: &mut impl Extend<Line>, input: Unread<'a>) -> Parsed<'a, ()> {
    let shape = keyword(SYNTAX, FIRST_LETTERS);
    let advice = keyword(SYNTAX, [("X", Advice::X), ("Y", Advice::Y), ("Z", Advice::Z)]);
    (
        expect("`A`, `B` or `C`", HINT, shape),
        next_word(SYNTAX, expect("`X`, `Y` or `Z`", HINT, advice)),
        expect_line_end(SYNTAX, HINT),
    )
        .map(|(theirs, advice, ())| rounds.extend([(theirs, advice)]))
        .parse(input)
}
