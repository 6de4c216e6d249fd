//! Reads a clean secret in one step: it has at most eight digits, which fit in one machine word.

use nom::Parser;
use nom::sequence::terminated;
use puzzle_kit::as_served;
use puzzle_kit::grammar::{Parsed, Unread};

use crate::grammar;
use crate::secret::Secret;

pub(crate) fn secrets(input: Unread<'_>) -> Parsed<'_, Vec<Secret>> {
    grammar::secrets(input, clean_buyer)
}

#[inline]
fn clean_buyer<'a>(secrets: &mut Vec<Secret>, input: Unread<'a>) -> Parsed<'a, ()> {
    terminated(as_served::number.map_opt(Secret::new), as_served::line_end)
        .map(|secret| secrets.push(secret))
        .parse(input)
}
