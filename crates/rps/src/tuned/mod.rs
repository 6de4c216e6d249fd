//! The parser that `parse` uses. Scoring nine counts is instant, so parsing is all the work.
//!
//! Clean lines are counted with vectors, and the rest go to the general grammar. Lines do not
//! depend on each other, so a large input is cut at line ends and each thread parses a piece.

mod vectors;

#[cfg(test)]
mod tests;

use fearless_simd::Level;
use puzzle_kit::grammar::{Parsed, Unread, mismatch};
use puzzle_kit::{as_served, threads};

use crate::grammar;
use crate::guide::{Guide, nine_lines};
use crate::rules::{Advice, Line, Shape};

/// Counting fewer bytes than this takes less time than starting a thread.
const BYTES_PER_THREAD: usize = 2 << 20;

pub(crate) fn guide(input: Unread<'_>) -> Parsed<'_, Guide> {
    guide_with(Level::new(), threads::count(input.len(), BYTES_PER_THREAD), input)
}

fn guide_with(level: Level, threads: usize, input: Unread<'_>) -> Parsed<'_, Guide> {
    let parse = |piece| {
        grammar::guide(piece, Guide::EMPTY, |guide, input| clean_rounds(level, guide, input))
    };
    if threads == 1 {
        return parse(input);
    }
    let cut = |index: usize| {
        let even = if index == threads { input.len() } else { input.len() / threads * index };
        (even..input.len()).find(|&at| at == 0 || input[at - 1] == b'\n').unwrap_or(input.len())
    };
    let mut whole = Guide::EMPTY;
    // The pieces come back in order, so the error is the first in the input.
    for parsed in threads::map(threads, |index| parse(&input[cut(index)..cut(index + 1)])) {
        let (_, piece) = parsed?;
        for (theirs, advice) in nine_lines() {
            whole.record((theirs, advice), piece.count(theirs, advice));
        }
    }
    Ok((&input[input.len()..], whole))
}

/// One or more clean lines: as many whole groups as there are, and then what is left of a group.
fn clean_rounds<'a>(level: Level, guide: &mut Guide, input: Unread<'a>) -> Parsed<'a, ()> {
    let (second_line, _) = clean_round(input)?;
    let mut rest = vectors::count_groups(level, guide, input, input.len() - second_line.len());
    for _ in 0..vectors::LARGEST_GROUP {
        let Ok((next, line)) = clean_round(rest) else { break };
        guide.record(line, 1);
        rest = next;
    }
    Ok((rest, ()))
}

fn clean_round(input: Unread<'_>) -> Parsed<'_, Line> {
    let [theirs @ b'A'..=b'C', b' ', advice @ b'X'..=b'Z', rest @ ..] = input else {
        return Err(mismatch(input));
    };
    let theirs = Shape::ALL[usize::from(theirs - b'A')];
    let advice = Advice::ALL[usize::from(advice - b'X')];
    as_served::line_end(rest).map(|(rest, ())| (rest, (theirs, advice)))
}
