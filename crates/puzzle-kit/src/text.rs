//! From a saved file to a parsed puzzle: the size limit, encodings, and files that are no input.

use std::borrow::Cow;

use nom::{Finish, Offset};

use crate::error::Refusal;
use crate::grammar::{Fault, Input, Parsed, skip_filler};
use crate::{ErrorKind, ParseError};

/// The largest input that is accepted.
pub const MAX_BYTES: usize = 256 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// How files start that are not plain text, in lower case.
const SIGNATURES: [(&[u8], &str, &str); 3] = [
    (b"\0gitcrypt", "encrypted with git-crypt", "run `git-crypt unlock`, or use your own input"),
    (b"{\\rtf", "rich text (RTF)", SAVE_AS_TEXT),
    (b"%pdf", "a PDF document", SAVE_AS_TEXT),
];
const SAVE_AS_TEXT: &str = "save the input again as plain text, in UTF-8";

/// What servers send in place of an input, in lower case.
const SERVER_NOTICES: [&str; 11] = [
    "log in",
    "logged in",
    "before it unlocks",
    "bad request",
    "unauthorized",
    "forbidden",
    "not found",
    "too many requests",
    "internal server error",
    "bad gateway",
    "service unavailable",
];

/// Refuses an input of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), ParseError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
    let hint = "check that this is the right file: a real input has a few thousand lines at most";
    Err(Refusal::new(ErrorKind::TooLarge, cause, hint).at("", 0))
}

/// Decodes UTF-8, or UTF-16 that opens with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    check_size(bytes.len())?;
    let readable = match bytes {
        [0xff, 0xfe, units @ ..] => decode_utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => decode_utf16(units, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map(Cow::Borrowed)
            .map_err(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()).to_owned()),
    };
    readable.map_err(|mut start| {
        let offset = without_mark(&start).len();
        start.push(char::REPLACEMENT_CHARACTER);
        let text = without_mark(&start);
        match recognize(text) {
            Some(refusal) => refusal.at(text, 0),
            None => not_text("binary, or in another encoding", SAVE_AS_TEXT).at(text, offset),
        }
    })
}

/// The error is the text before the first damaged character.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(c) = decoded else { return Err(text) };
        text.push(c);
    }
    if odd_byte.is_empty() { Ok(text.into()) } else { Err(text) }
}

/// Drops the byte-order mark, which is no part of the first line.
#[must_use]
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK)
}

/// Runs a puzzle's grammar, which starts at the first data, and locates its error.
pub fn parse<'a, T>(
    text: &'a str,
    grammar: impl FnOnce(Input<'a>) -> Parsed<'a, T>,
) -> Result<T, ParseError> {
    check_size(text.len())?;
    let text = without_mark(text);
    let data = skip_filler(text.as_bytes());
    if data.is_empty() {
        let cause = "the input is empty, or holds only blanks and comments";
        let hint = "paste your puzzle input into the file, and save it";
        return Err(Refusal::new(ErrorKind::Empty, cause, hint).at(text, 0));
    }
    grammar(data).finish().map(|(_, parsed)| parsed).map_err(|fault| locate(text, fault))
}

#[cold]
fn locate(text: &str, fault: Fault<'_>) -> ParseError {
    let (at, refusal) = fault.into_parts();
    let offset = match text.as_bytes().offset(at) {
        // What is missing at the very end is shown on the last line that holds anything.
        end if end == text.len() => text.trim_end_matches([' ', '\t', '\r', '\n']).len(),
        offset => offset,
    };
    let before = text.get(..offset).unwrap_or_default();
    let line_start = before.rfind(['\r', '\n']).map_or(0, |line_end| line_end + 1);
    match recognize(&text[line_start..]) {
        Some(refusal) => refusal.at(text, line_start),
        None => refusal.at(text, offset),
    }
}

/// Tells whether a refused line belongs to a file that is no puzzle input at all. Only refused
/// files are looked at, so valid ones pay nothing for it.
fn recognize(from_line: &str) -> Option<Refusal> {
    let line = from_line.chars().take(200).take_while(|c| !matches!(c, '\r' | '\n'));
    let line = line.collect::<String>().trim().to_ascii_lowercase();
    let signature = SIGNATURES.iter().find(|(start, ..)| line.as_bytes().starts_with(start));
    if let Some((_, what, hint)) = signature {
        return Some(not_text(what, hint));
    }
    if line.contains('\0') {
        return Some(not_text("binary, or UTF-16 without a byte-order mark", SAVE_AS_TEXT));
    }
    let is_tag = |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || "!?".contains(c));
    let what = if line.strip_prefix('<').is_some_and(is_tag) {
        "a web page"
    } else if SERVER_NOTICES.iter().any(|notice| line.contains(notice)) {
        "a notice from the server"
    } else {
        return None;
    };
    let cause = format!("the download failed: this is {what}, not a puzzle input");
    let hint = "log in to the puzzle's site, and save the input again";
    Some(Refusal::new(ErrorKind::FailedDownload, cause, hint))
}

fn not_text(what: &str, hint: &'static str) -> Refusal {
    Refusal::new(ErrorKind::NotText, format!("the input is not plain text: it is {what}"), hint)
}

#[test]
fn the_size_limit_is_exact() {
    let bytes = vec![0; MAX_BYTES + 1];
    assert!(decode(&bytes[1..]).is_ok());
    assert_eq!(decode(&bytes).err().map(|error| error.kind()), Some(ErrorKind::TooLarge));
}
