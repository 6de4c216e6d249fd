//! What a valid input is.

use puzzle_kit::ErrorKind;
use puzzle_kit::grammar::{
    Input, LineReader, Parsed, expect_line_end, fold_lines, number, refusal, separator,
};

use crate::{Market, Secret};

const HINT: &str = "each line is one buyer's secret, such as `2024`";

pub(crate) fn market(
    input: Input<'_>,
    shortcut: impl LineReader<Vec<Secret>>,
) -> Parsed<'_, Market> {
    let (rest, secrets) = fold_lines(input, Vec::new(), shortcut, buyer)?;
    Ok((rest, Market { secrets }))
}

fn buyer<'a>(secrets: &mut Vec<Secret>, input: Input<'a>) -> Parsed<'a, ()> {
    let (rest, value) = number("a secret", 0..=Secret::MAX, HINT)(input)?;
    if let Ok((second, _)) = separator(rest)
        && second.first().is_some_and(u8::is_ascii_digit)
    {
        let cause = "this line is ambiguous: it could be two secrets, or one with grouped digits";
        let hint = "write one secret a line, with nothing between its digits";
        return Err(refusal(second, ErrorKind::Ambiguous, cause, hint));
    }
    secrets.push(Secret(value));
    expect_line_end(HINT)(rest)
}
