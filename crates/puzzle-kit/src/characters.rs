//! The kinds of character that lay a text out.

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\x1a';

/// Whether Unicode says that `c` ends a line. CRLF is two of these, and one line end.
#[must_use]
pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A tab, or any of Unicode's spaces.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() && !is_line_end(c)
}

/// The spaces with which some locales group digits.
pub(crate) fn is_grouping_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{2008}' | '\u{2009}' | '\u{202f}')
}

/// Zero-width characters and direction marks, as chats and web pages leave them.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | BYTE_ORDER_MARK)
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{2064}' | '\u{2066}'..='\u{2069}')
}

/// The first character of UTF-8 text, and what follows it.
#[inline]
pub(crate) fn split_first(text: &[u8]) -> Option<(char, &[u8])> {
    let (&first, rest) = text.split_first()?;
    if first.is_ascii() {
        return Some((first.into(), rest));
    }
    let (bytes, rest) = text.split_at_checked(first.leading_ones() as usize)?;
    Some((str::from_utf8(bytes).ok()?.chars().next()?, rest))
}

/// What follows the characters that are `skipped`.
#[inline]
pub(crate) fn skip_while(mut text: &[u8], mut skipped: impl FnMut(char) -> bool) -> &[u8] {
    while let Some((c, rest)) = split_first(text)
        && skipped(c)
    {
        text = rest;
    }
    text
}

/// `text` without the marks of its file: a byte-order mark before it, and Ctrl-Z after it.
#[must_use]
pub fn without_file_marks(text: &str) -> &str {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let marked = text.trim_end_matches(['\r', '\n']).strip_suffix(CTRL_Z);
    marked.map_or(text, |text| text.trim_end_matches(CTRL_Z))
}
