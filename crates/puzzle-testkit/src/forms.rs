//! Properties of reading input, given a strategy for a puzzle's clean, valid inputs.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use puzzle_kit::characters::{is_line_end, without_file_marks};
use puzzle_kit::decode::decode;
use puzzle_kit::puzzle::Puzzle;

use crate::property::for_all;
use crate::solving::{ParseBytes, answers};
use crate::untidy::untidiness;

/// Any mix of the accepted forms gives the clean file's answers.
pub fn untidy_input_gives_the_same_answers<P: Puzzle>(
    parse_bytes: ParseBytes<P>,
    clean: impl Strategy<Value = String>,
) {
    for_all(500, (clean, untidiness()), |(text, untidiness)| {
        let expected = answers(&text.parse::<P>().expect("the clean input is valid"));
        let untidy = parse_bytes(&untidiness.apply(&text));
        assert_eq!(untidy.map(|puzzle| answers(&puzzle)), Ok(expected));
    });
}

/// Arbitrary bytes and damaged inputs are solved, or refused at a place that exists.
pub fn damaged_input_is_solved_or_located<P: Puzzle>(
    parse_bytes: ParseBytes<P>,
    clean: impl Strategy<Value = String>,
) {
    let damaged = (clean, untidiness(), damage())
        .prop_map(|(text, untidiness, damage)| damage.apply(untidiness.apply(&text)));
    for_all(600, prop_oneof![1 => vec(any::<u8>(), 0..64), 5 => damaged], |bytes| {
        let error = match parse_bytes(&bytes) {
            Ok(puzzle) => return drop(answers(&puzzle)),
            Err(error) => error,
        };
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
        // What cannot be decoded has no lines to check the place in.
        let Ok(text) = decode(&bytes).map(|text| text.replace("\r\n", "\n")) else { return };
        let line = without_file_marks(&text).split(is_line_end).nth(error.line() - 1);
        let columns = line.map_or(0, |line| line.chars().count() + 1);
        assert!((1..=columns).contains(&error.column()), "{error}");
    });
}

/// Valid inputs, with LF or CRLF, and inputs a few bytes away from them: where a parser for clean
/// text could disagree with the general grammar.
pub fn nearly_clean(clean: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (clean, select(&["\n", "\r\n"]), damage()).prop_map(|(text, line_end, damage)| {
        String::from_utf8_lossy(&damage.apply(text.replace('\n', line_end).into())).into_owned()
    })
}

/// A few bytes replaced with others.
#[derive(Clone, Debug)]
struct Damage(Vec<(Index, usize, Vec<u8>)>);

/// Damage that is likely to leave something close to a valid input.
fn damage() -> impl Strategy<Value = Damage> {
    let byte = prop_oneof![any::<u8>(), select(b"0123456789 ,;.-/:#\"\t\r\n@ACDWXZ[".as_slice())];
    vec((any::<Index>(), 0..3usize, vec(byte, 0..3)), 0..3).prop_map(Damage)
}

impl Damage {
    fn apply(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        for (place, removed, inserted) in &self.0 {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted.iter().copied());
        }
        bytes
    }
}
