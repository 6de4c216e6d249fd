//! From the bytes of a saved file to text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::error::{ErrorKind, ParseError, Reason};
use crate::not_input::{self, not_text};

/// The largest input that is accepted.
pub const MAX_BYTES: usize = 256 << 20;

/// Refuses an input of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), ParseError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
    let hint = "check that this is the right input: a real one has a few thousand lines at most";
    Err(Reason::new(ErrorKind::TooLarge, cause, hint).at("", 0))
}

/// Decodes UTF-8, or UTF-16 that has its byte-order mark. Nothing is guessed, so one damaged byte
/// cannot change how the rest is read.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    check_size(bytes.len())?;
    if let Some(reason) = not_input::by_signature(bytes) {
        return Err(reason.at("", 0));
    }
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    if let Some(offset) = text.find('\0') {
        let what = "binary, UTF-32, or UTF-16 without its byte-order mark";
        return Err(not_text(what).at(&text, offset));
    }
    if is_damaged {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(not_text("damaged here, or not in UTF-8").at(&text, offset));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_limit_is_exact() {
        let bytes = vec![b'1'; MAX_BYTES + 1];
        assert!(decode(&bytes[1..]).is_ok());
        assert_eq!(decode(&bytes).err().map(|error| error.kind()), Some(ErrorKind::TooLarge));
    }

    #[test]
    fn a_byte_order_mark_is_followed() {
        for bytes in [&b"\xef\xbb\xbf\xc3\xa9"[..], b"\xff\xfe\xe9\0", b"\xfe\xff\0\xe9"] {
            assert_eq!(decode(bytes).as_deref(), Ok("é"));
        }
    }

    #[test]
    fn what_would_need_a_guess_is_refused_at_its_place() {
        for (bytes, place) in [
            (&b"caf\xc3\xa9\ncaf\xe9\n"[..], (2, 4)),
            (b"1\0\n\0", (1, 2)),
            (b"\x001\0\n", (1, 1)),
            (b"\xff\xfe1\0\n\x002", (2, 1)),
        ] {
            let error = decode(bytes).unwrap_err();
            assert_eq!((error.line(), error.column()), place, "{error}");
            assert!(error.hint().contains("UTF-8"), "{error}");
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
