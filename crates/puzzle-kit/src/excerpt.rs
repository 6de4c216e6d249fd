//! Short quotations of a user's text that are safe to print.

use std::ops::Range;

/// The most characters quoted before a marked word, of the word, and after it.
const REACH: usize = 24;

/// The part of a line around one marked word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The escaped text.
    pub text: String,
    /// The bytes of `text` to mark.
    pub mark: Range<usize>,
}

impl Excerpt {
    /// Marks the word that opens `after`. `before` is the line up to there.
    pub(crate) fn new(before: &str, after: &str) -> Self {
        let mut text = match before.char_indices().nth_back(REACH) {
            Some((cut, c)) => format!("...{}", escape(&before[cut + c.len_utf8()..])),
            None => escape(before),
        };
        let line = after.split(['\r', '\n']).next().unwrap_or_default();
        let word = first_word(line);
        let start = text.len();
        text += &shorten(word, REACH);
        let mark = start..text.len();
        text += &shorten(&line[word.len()..], REACH);
        Self { text, mark }
    }
}

/// The start of `text` as a message names it: "`word`", or "the end of the line".
pub(crate) fn describe(text: &[u8]) -> String {
    // One character more than is shown, at four bytes each, tells whether the word goes on.
    let start = String::from_utf8_lossy(&text[..text.len().min(4 * (REACH + 1))]);
    match start.chars().next() {
        None | Some('\r' | '\n') => "the end of the line".to_owned(),
        Some(_) => format!("`{}`", shorten(first_word(&start), REACH)),
    }
}

fn first_word(text: &str) -> &str {
    let end = text.char_indices().skip(1).find(|&(_, c)| c.is_whitespace() || c == ',' || c == ';');
    end.map_or(text, |(end, _)| &text[..end])
}

/// Escapes `text` and cuts it off after `most` characters.
#[must_use]
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => escape(&text[..cut]) + "...",
        None => escape(text),
    }
}

/// Spells out control and invisible characters, so that a terminal shows them and obeys none.
#[must_use]
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\\' | '\'' | '"' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}
