//! Validates and counts clean rounds a group at a time: one round for each byte of a vector.
//!
//! With lines of four bytes (LF) or five (CRLF), a group is four or five vectors long. Every byte
//! is checked against the range that its place in the line allows. The lines of those vectors
//! start in different lanes, so selecting merges all first letters into one vector and all second
//! letters into another. One compare then counts a pair over the whole group.
//!
//! With 4 lanes and LF (shown as `/`), the group `A X/B Z/C Y/A X/` is loaded at bytes 0, 3, 6 and 9:
//!
//! ```text
//! byte 0           [A] _  X  /
//! byte 3            / [B] _  Z
//! byte 6            Z  / [C] _
//! byte 9            _  Y  / [A]
//! first letters     A  B  C  A
//! second letters    X  Z  Y  X    the same loads, two bytes on
//! pair              0  5  7  0    3 * first + second, each from 0 to 2
//! ```
//!
//! Comparing the pairs with 0 finds both lines `A X`.

#![expect(clippy::inline_always, reason = "vector code must be inlined into `dispatch!`")]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::guide::{Guide, nine_lines};

/// The rounds in a group with AVX-512.
pub(super) const LARGEST_GROUP: usize = 64;

/// Counts the clean groups at the start of `input`, and returns what follows them.
pub(super) fn count_groups<'a>(
    level: Level,
    guide: &mut Guide,
    input: &'a [u8],
    line_length: usize,
) -> &'a [u8] {
    match line_length {
        4 => dispatch!(level, simd => count(simd, guide, input, *b"A X\n", *b"C Z\n")),
        5 => dispatch!(level, simd => count(simd, guide, input, *b"A X\r\n", *b"C Z\r\n")),
        _ => input,
    }
}

#[inline(always)]
fn count<'a, S: Simd, const LINE: usize>(
    simd: S,
    guide: &mut Guide,
    mut input: &'a [u8],
    lowest: [u8; LINE],
    highest: [u8; LINE],
) -> &'a [u8] {
    let lanes = S::u8s::LEN;
    // Five is coprime to the lanes, so each vector's lines start in lanes of their own. With four
    // they do once each vector is loaded a byte earlier than the one before.
    let skewed = |vector: usize| vector * if LINE == 4 { lanes - 1 } else { lanes };
    let tile =
        |line: [u8; LINE], start: usize| S::u8s::from_fn(simd, |lane| line[(start + lane) % LINE]);
    let mut lows = [tile(lowest, 0); LINE];
    let (mut spans, mut places) = (lows, lows);
    for vector in 0..LINE {
        lows[vector] = tile(lowest, vector * lanes);
        spans[vector] = tile(highest, vector * lanes) - lows[vector];
        places[vector] = tile(lowest, skewed(vector));
    }

    loop {
        let mut counters = [S::i8s::splat(simd, 0); 9];
        let mut groups = 0;
        // The second letters are loaded two bytes on, which can reach past the group.
        while let Some(group) = input.get(..LINE * lanes + 2)
            && groups < u8::MAX
        {
            let zero = S::u8s::splat(simd, 0);
            let (mut excess, mut theirs, mut advice) = (zero, zero, zero);
            for vector in 0..LINE {
                let [bytes, first, second] = [vector * lanes, skewed(vector), skewed(vector) + 2];
                let bytes = S::u8s::from_slice(simd, &group[bytes..][..lanes]);
                excess |= (bytes - lows[vector]).saturating_sub(spans[vector]);
                let starts = places[vector].simd_eq(b'A');
                theirs = starts.select(S::u8s::from_slice(simd, &group[first..][..lanes]), theirs);
                advice = starts.select(S::u8s::from_slice(simd, &group[second..][..lanes]), advice);
            }
            if excess.simd_eq(0).any_false() {
                break;
            }
            let pair = theirs + theirs + theirs + advice - (3 * b'A').wrapping_add(b'X');
            for (index, counter) in (0..).zip(&mut counters) {
                // A lane that matches is -1.
                *counter -= pair.simd_eq(index).to_vector();
            }
            input = &input[LINE * lanes..];
            groups += 1;
        }
        for (line, counter) in nine_lines().zip(counters) {
            let sum = counter.cast_unsigned().pairwise_widening_add().reduce_sum();
            guide.record(line, sum.into());
        }
        if groups < u8::MAX {
            return input;
        }
    }
}
