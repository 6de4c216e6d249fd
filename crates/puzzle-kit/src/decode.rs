//! From the bytes of a saved file to text.

use std::borrow::Cow;

use crate::characters::without_file_marks;
use crate::error::{ErrorKind, ParseError, Reason};
use crate::not_input::{self, not_text};

/// The largest input that is accepted.
pub const MAX_BYTES: usize = 256 << 20;

/// How many bytes are looked at to tell an encoding that has no mark.
const SAMPLE: usize = 4096;

/// Bytes 0x80 to 0x9f of Windows-1252, with NUL where it has none. The rest are as in Unicode.
const WINDOWS_1252: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

type ByteOrder = fn([u8; 2]) -> u16;

/// Refuses an input of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), ParseError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause = format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
    let hint = "check that this is the right file: a real input has a few thousand lines at most";
    Err(Reason::new(ErrorKind::TooLarge, cause, hint).at("", 0))
}

/// Decodes UTF-8, UTF-16 with or without a byte-order mark, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    check_size(bytes.len())?;
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    if let Some(reason) = not_input::by_signature(sample) {
        return Err(reason.at("", 0));
    }
    let guessed = match bytes {
        _ if is_utf32(sample) => return Err(not_text("in UTF-32").at("", 0)),
        [0xff, 0xfe, units @ ..] => return utf16(units, u16::from_le_bytes).map(Cow::Owned),
        [0xfe, 0xff, units @ ..] => return utf16(units, u16::from_be_bytes).map(Cow::Owned),
        _ => match (unmarked_utf16(sample), str::from_utf8(bytes)) {
            (None, Ok(text)) => return Ok(text.into()),
            // Then the NULs are stray ones, as a comment may hold.
            (Some(_), Ok(text)) if text.split(['\r', '\n']).any(is_plain_line) => {
                return Ok(text.into());
            }
            (Some(order), _) => utf16(bytes, order)?,
            (None, Err(_)) => windows_1252(bytes),
        },
    };
    // Nearly any bytes decode somehow, so a guess stands only if it gives text.
    let text = without_file_marks(&guessed);
    match text.find(|c: char| c.is_control() && !c.is_whitespace() && c != '\x1b') {
        Some(offset) => Err(not_text("binary, or in another encoding").at(text, offset)),
        None => Ok(guessed.into()),
    }
}

/// In UTF-32, the highest byte of every character is 0, and mostly the next one too.
fn is_utf32(sample: &[u8]) -> bool {
    let (characters, _) = sample.as_chunks();
    [u32::from_le_bytes, u32::from_be_bytes].iter().any(|order| {
        let values = || characters.iter().map(|&bytes| order(bytes));
        values().all(|value| value < 0x2_0000) && values().any(|value| value > 0)
    })
}

/// In UTF-16, every ASCII character has a NUL on the same side.
fn unmarked_utf16(sample: &[u8]) -> Option<ByteOrder> {
    if !sample.contains(&0) {
        return None;
    }
    let (units, _) = sample.as_chunks();
    let ascii = |order: &ByteOrder| units.iter().filter(|&&u| (1..128).contains(&order(u))).count();
    let order = [u16::from_be_bytes, u16::from_le_bytes].into_iter().max_by_key(ascii)?;
    (ascii(&order) > units.len() / 8).then_some(order)
}

fn is_plain_line(line: &str) -> bool {
    !line.contains('\0') && line.contains(|c: char| c.is_ascii_alphanumeric())
}

fn utf16(bytes: &[u8], order: ByteOrder) -> Result<String, ParseError> {
    let (units, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(units.len());
    let mut characters = char::decode_utf16(units.iter().copied().map(order));
    let is_whole = characters.all(|c| c.map(|c| text.push(c)).is_ok());
    if is_whole && matches!(odd_byte, [] | b"\x1a") {
        return Ok(text);
    }
    let text = without_file_marks(&text);
    Err(not_text("binary, or damaged UTF-16").at(text, text.len()))
}

/// What is valid UTF-8 stays so, since a file that two editors have saved can hold both.
fn windows_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| {
            WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into())
        }));
    }
    text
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
            (b"#\0a\0b\0\nA Y\n", "#\0a\0b\0\nA Y\n"),
            (b"# \x80 \x9f caf\xe9\xe2\x80\xa81\xa0", "# € Ÿ café\u{2028}1\u{a0}"),
        ] {
            assert_eq!(decode(bytes).as_deref(), Ok(text));
        }
    }
}
