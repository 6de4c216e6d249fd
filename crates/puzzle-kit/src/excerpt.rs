//! Short quotations of a user's text that are safe to print.

use std::ops::Range;

use crate::characters::is_line_end;

/// The most characters quoted before a marked word, of the word, and after it.
const REACH: usize = 24;

/// The part of a line around one marked word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt {
    /// The escaped text.
    pub text: String,
    /// The bytes of `text` to mark.
    pub mark: Range<usize>,
}

impl Excerpt {
    /// Marks the first word of `after`. `before` is the line up to there.
    pub(crate) fn new(before: &str, after: &str) -> Self {
        let mut text = match before.char_indices().nth_back(REACH) {
            Some((cut, c)) => format!("...{}", escape(&before[cut + c.len_utf8()..])),
            None => escape(before),
        };
        let line = after.split(is_line_end).next().unwrap_or_default();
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
    if start.chars().next().is_none_or(is_line_end) {
        return "the end of the line".to_owned();
    }
    let word = first_word(&start);
    let shown = shorten(word, REACH);
    // A Cyrillic `Х` looks just like the `X` that was expected.
    match shown.chars().find(|c| !c.is_ascii()) {
        Some(c) => format!("{} (with U+{:04X})", quote(&shown), u32::from(c)),
        None => quote(&shown),
    }
}

/// Sets `text` between backticks. As in Markdown, more of them go round a text that has its own.
#[must_use]
pub fn quote(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let gap = if longest_run > 0 { " " } else { "" };
    format!("{fence}{gap}{text}{gap}{fence}")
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
    const AS_IS: [char; 3] = ['\\', '\'', '"'];
    let mut escaped = String::new();
    for piece in text.split_inclusive(AS_IS) {
        // A whole string is escaped at once, which leaves combining marks on their letters.
        let rest = piece.trim_end_matches(AS_IS);
        escaped.extend(rest.escape_debug());
        escaped += &piece[rest.len()..];
    }
    escaped
}

#[test]
fn only_what_cannot_be_seen_is_escaped() {
    assert_eq!(escape("हिंदी \"it's\" C:\\e\u{301}.txt"), "हिंदी \"it's\" C:\\e\u{301}.txt");
    assert_eq!(escape("\x1b[1m\x7f\u{9b}\u{202e}\n"), r"\u{1b}[1m\u{7f}\u{9b}\u{202e}\n");
}

#[test]
fn a_backtick_does_not_end_a_quotation() {
    assert_eq!(["X", "X`", "``X"].map(quote), ["`X`", "`` X` ``", "``` ``X ```"]);
}
