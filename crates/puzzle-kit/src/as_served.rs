//! nom parsers for text that is written just as the puzzles' sites serve it.
//!
//! A fresh input defeats branch prediction, so these look at eight bytes at once and do not branch
//! on what they find. They refuse nothing: on a mismatch, which includes the last few bytes of the
//! input, the general grammar reads the line.

#![expect(clippy::inline_always, reason = "the words and bytes to match must become constants")]

use std::hint::select_unpredictable;

use crate::grammar::{Parsed, Unread, mismatch};

/// One to eight digits.
#[inline(always)]
pub fn number(input: Unread<'_>) -> Parsed<'_, u32> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let values = head(input)?.1 ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (values | values.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
    let length = above_nine.trailing_zeros() as usize / 8;
    if length == 0 {
        return Err(mismatch(input));
    }
    // With the digits moved to the far end, neighbours join into pairs, fours and the whole.
    let digits = values << (64 - 8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Ok((&input[length..], (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32))
}

/// One of `words`, which are at most eight bytes long.
#[inline(always)]
pub fn word<'a, T: Copy, const N: usize>(
    words: [(&'static str, T); N],
) -> impl Fn(Unread<'a>) -> Parsed<'a, T> {
    #[inline(always)]
    move |input| {
        let (_, head) = head(input)?;
        let (mut length, mut found) = (0, words[0].1);
        for (word, meaning) in words {
            let mut bytes = [0; 8];
            bytes[..word.len()].copy_from_slice(word.as_bytes());
            let matches = (head ^ u64::from_le_bytes(bytes)) << (64 - 8 * word.len()) == 0;
            length = select_unpredictable(matches, word.len(), length);
            found = select_unpredictable(matches, meaning, found);
        }
        if length == 0 { Err(mismatch(input)) } else { Ok((&input[length..], found)) }
    }
}

/// A single space.
#[inline(always)]
pub fn space(input: Unread<'_>) -> Parsed<'_, ()> {
    match input {
        [b' ', rest @ ..] => Ok((rest, ())),
        _ => Err(mismatch(input)),
    }
}

/// LF, CRLF or the end of the input.
#[inline(always)]
pub fn line_end(input: Unread<'_>) -> Parsed<'_, ()> {
    match input {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ [] => Ok((rest, ())),
        _ => Err(mismatch(input)),
    }
}

/// The next eight bytes, without consuming them.
#[inline(always)]
fn head(input: Unread<'_>) -> Parsed<'_, u64> {
    match input.first_chunk() {
        Some(&bytes) => Ok((input, u64::from_le_bytes(bytes))),
        None => Err(mismatch(input)),
    }
}
