//! Reads a clean secret in one step: it has at most eight digits, which fit in one machine word.

use nom::Parser;
use nom::sequence::terminated;
use puzzle_kit::clean;
use puzzle_kit::grammar::{Input, Parsed};

use crate::{Market, Secret, grammar};

pub(crate) fn market(input: Input<'_>) -> Parsed<'_, Market> {
    grammar::market(input, clean_buyer)
}

#[inline]
fn clean_buyer<'a>(secrets: &mut Vec<Secret>, input: Input<'a>) -> Parsed<'a, ()> {
    terminated(clean::number.map_opt(Secret::new), clean::line_end)
        .map(|secret| secrets.push(secret))
        .parse(input)
}
