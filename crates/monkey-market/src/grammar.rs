//! What a valid input is.

use nom::Parser;
use nom::bytes::complete::tag;
use nom::combinator::opt;
use nom::sequence::preceded;
use puzzle_kit::ErrorKind;
use puzzle_kit::grammar::{
    LineReader, Parsed, Syntax, Unread, expect, expect_line_end, fold_lines, number, refuse,
};

use crate::pattern::{CHANGES, Pattern};
use crate::secret::Secret;

pub(crate) const SYNTAX: Syntax = Syntax::LENIENT;

const HINT: &str = "each line is one buyer's secret, such as `2024`";
pub(crate) const SECRET_HINT: &str = "a secret is one number, such as `2024`";

/// In a pattern, commas are data.
pub(crate) const PATTERN_SYNTAX: Syntax = Syntax { skips_spaces: true, ..Syntax::EXACT };
pub(crate) const PATTERN_HINT: &str = "a pattern is four price changes, such as `-2,1,-1,3`";

pub(crate) fn secrets(
    input: Unread<'_>,
    shortcut: impl LineReader<Vec<Secret>>,
) -> Parsed<'_, Vec<Secret>> {
    fold_lines(SYNTAX, input, Vec::new(), shortcut, buyer)
}

fn buyer<'a>(secrets: &mut Vec<Secret>, input: Unread<'a>) -> Parsed<'a, ()> {
    let (rest, value) = number(SYNTAX, "a secret", 0..=Secret::MAX, HINT)(input)?;
    if let Ok((second @ ([b'0'..=b'9', ..] | [b'"', b'0'..=b'9', ..]), _)) = SYNTAX.gap(rest) {
        let cause = "this line is ambiguous: it could be two secrets, or one with grouped digits";
        let hint = "write one secret per line, with nothing between its digits";
        return Err(refuse(second, ErrorKind::Ambiguous, cause, hint));
    }
    secrets.push(Secret(value));
    expect_line_end(SYNTAX, HINT)(rest)
}

/// A secret on its own.
pub(crate) fn secret(input: Unread<'_>) -> Parsed<'_, Secret> {
    number(SYNTAX, "a secret", 0..=Secret::MAX, SECRET_HINT).map(Secret).parse(input)
}

pub(crate) fn pattern(input: Unread<'_>) -> Parsed<'_, Pattern> {
    let spaces = || opt(|input| PATTERN_SYNTAX.gap(input));
    let comma = || (spaces(), expect("`,`", PATTERN_HINT, tag(",")), spaces());
    let change = || number(PATTERN_SYNTAX, "a change", CHANGES, PATTERN_HINT);
    let next_change = || preceded(comma(), change());
    (change(), next_change(), next_change(), next_change())
        .map(|changes| Pattern(changes.into()))
        .parse(input)
}
