//! What a valid input is.

use puzzle_kit::ErrorKind;
use puzzle_kit::grammar::{
    LineReader, Parsed, Syntax, Unread, expect_line_end, fold_lines, number, refuse,
};

use crate::secret::Secret;

pub(crate) const SYNTAX: Syntax = Syntax::LENIENT;

const HINT: &str = "each line is one buyer's secret, such as `2024`";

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
