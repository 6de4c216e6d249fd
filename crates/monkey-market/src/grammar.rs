//! What a valid input is.

use puzzle_kit::ErrorKind;
use puzzle_kit::grammar::{Input, Parsed, each_line, expect_line_end, number, refusal, separator};

use crate::{Market, Secret};

const HINT: &str = "each line is one buyer's secret, such as `2024`";

pub(crate) fn market(input: Input<'_>) -> Parsed<'_, Market> {
    let mut secrets = Vec::new();
    let (rest, ()) = each_line(input, |input| {
        let (rest, secret) = line(input)?;
        secrets.push(secret);
        Ok((rest, ()))
    })?;
    Ok((rest, Market { secrets }))
}

fn line(input: Input<'_>) -> Parsed<'_, Secret> {
    let (rest, value) = number("a secret", 0..=Secret::MAX, HINT)(input)?;
    if let Ok((second, _)) = separator(rest)
        && second.first().is_some_and(u8::is_ascii_digit)
    {
        let cause = "this line is ambiguous: it could be two secrets, or one with grouped digits";
        let hint = "write one secret a line, with nothing between its digits";
        return Err(refusal(second, ErrorKind::Ambiguous, cause, hint));
    }
    let (rest, ()) = expect_line_end(HINT)(rest)?;
    Ok((rest, Secret(value)))
}
