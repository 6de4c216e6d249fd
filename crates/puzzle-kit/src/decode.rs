//! From the bytes of a saved file to text.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::characters::without_file_marks;
use crate::error::{ErrorKind, ParseError, Reason};
use crate::not_input::{self, not_text};

/// The largest input that is accepted.
pub const MAX_BYTES: usize = 256 << 20;

/// How many bytes are looked at to tell an encoding that has no mark.
const SAMPLE: usize = 4096;

/// Refuses an input of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), ParseError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
    let hint = "check that this is the right input: a real one has a few thousand lines at most";
    Err(Reason::new(ErrorKind::TooLarge, cause, hint).at("", 0))
}

/// Decodes UTF-8, UTF-16 with or without a byte-order mark, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    check_size(bytes.len())?;
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    if let Some(reason) = not_input::by_signature(sample) {
        return Err(reason.at("", 0));
    }
    // In UTF-16, every ASCII character is a pair of bytes with a NUL on the same side.
    let (pairs, _) = sample.as_chunks::<2>();
    let nuls = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let few = pairs.len() / 8;
    let encoding = match str::from_utf8(bytes) {
        _ if nuls(0) > nuls(1).max(few) => UTF_16BE,
        _ if nuls(1) > nuls(0).max(few) => UTF_16LE,
        Ok(text) => return Ok(text.into()),
        Err(_) => WINDOWS_1252,
    };
    // `copy /a` ends even UTF-16 with a Ctrl-Z of one byte.
    let whole = bytes.strip_suffix(b"\x1a").filter(|rest| rest.len() % 2 == 0).unwrap_or(bytes);
    // A byte-order mark overrules `encoding`.
    let (text, _, is_damaged) = encoding.decode(whole);
    check_is_text(without_file_marks(&text), is_damaged)?;
    Ok(text)
}

/// Nearly any bytes decode somehow, but UTF-32 and binary files then hold control characters.
fn check_is_text(text: &str, is_damaged: bool) -> Result<(), ParseError> {
    let is_binary = |c: char| c.is_control() && !c.is_whitespace() && c != '\x1b';
    match text.find(|c| is_binary(c) || (is_damaged && c == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => {
            Err(not_text("binary, damaged, or in an encoding such as UTF-32").at(text, offset))
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_limit_is_exact() {
        let bytes = vec![0; MAX_BYTES + 1];
        assert!(decode(&bytes[1..]).is_ok());
        assert_eq!(decode(&bytes).err().map(|error| error.kind()), Some(ErrorKind::TooLarge));
    }

    #[test]
    fn an_encoding_without_a_mark_is_told_by_its_bytes() {
        for (bytes, text) in [
            (&b"7\0"[..], "7"),
            (b"\x00\x301\0\n\0", "\u{3000}1\n"),
            (b"\x001\0\n", "1\n"),
            (b"1\0\n\0\x1a", "1\n"),
            (b"# a stray \0 in UTF-8\nA Y\n", "# a stray \0 in UTF-8\nA Y\n"),
            (b"# \x80 \x9f caf\xe9\n1\xa0", "# € Ÿ café\n1\u{a0}"),
        ] {
            assert_eq!(decode(bytes).as_deref(), Ok(text));
        }
    }

    #[test]
    fn utf_32_and_binary_files_are_not_text() {
        let mut files = vec![b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), (0..=255).collect()];
        for text in ["A Y\n", "\u{feff}A Y\n"] {
            for order in [u32::to_le_bytes, u32::to_be_bytes] {
                files.push(text.chars().map(u32::from).flat_map(order).collect());
            }
        }
        for bytes in files {
            assert_eq!(decode(&bytes).map_err(|error| error.kind()), Err(ErrorKind::NotText));
        }
    }
}
