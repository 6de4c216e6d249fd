//! Properties of reading input, given a strategy for a puzzle's clean, valid inputs.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use puzzle_kit::puzzle::Puzzle;
use puzzle_kit::text::without_mark;

use crate::{answers, for_all, parse_bytes};

/// Any mix of the accepted forms gives the clean file's answers.
pub fn untidy_input_gives_the_same_answers<P: Puzzle>(clean: impl Strategy<Value = String>) {
    for_all(200, (clean, untidiness()), |(text, untidiness)| {
        let expected = answers(&text.parse::<P>().expect("the clean input is valid"));
        let untidy = parse_bytes::<P>(&untidiness.apply(&text));
        assert_eq!(untidy.map(|puzzle| answers(&puzzle)), Ok(expected));
    });
}

/// Arbitrary bytes and damaged inputs are solved, or refused at a place that exists.
pub fn damaged_input_is_solved_or_located<P: Puzzle>(clean: impl Strategy<Value = String>) {
    let damaged = (clean, untidiness(), damage())
        .prop_map(|(text, untidiness, damage)| damage.apply(untidiness.apply(&text)));
    for_all(600, prop_oneof![1 => vec(any::<u8>(), 0..64), 5 => damaged], |bytes| {
        let error = match parse_bytes::<P>(&bytes) {
            Ok(puzzle) => return drop(answers(&puzzle)),
            Err(error) => error,
        };
        assert!(!error.to_string().contains(char::is_control), "{error:?}");
        let text = lossy(&bytes).replace("\r\n", "\n");
        let line = without_mark(&text).split(['\r', '\n']).nth(error.line() - 1);
        let columns = line.map_or(0, |line| line.chars().count() + 1);
        assert!((1..=columns).contains(&error.column()), "{error}");
    });
}

fn lossy(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// Valid inputs, with LF or CRLF, and inputs a few bytes away from them: where a parser for clean
/// text could part from the general grammar.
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
    let byte = prop_oneof![any::<u8>(), select(b"0123456789 ,;.-/:#\r\n@ACDWXZ[".as_slice())];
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

/// One way to save a file. The line styles are used in turn.
#[derive(Clone, Debug)]
struct Untidiness {
    lines: Vec<LineStyle>,
    keeps_blank_lines: bool,
    has_final_newline: bool,
    encoding: Encoding,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Debug)]
struct LineStyle {
    above: &'static str,
    margin: &'static str,
    space: &'static str,
    list_mark: &'static str,
    zeros: &'static str,
    lower_case: bool,
    end: &'static str,
}

fn untidiness() -> impl Strategy<Value = Untidiness> {
    // Half of the choices are the clean one, so that tidy and untidy lines mix.
    let or = |clean, others: &'static [&str]| prop_oneof![Just(clean), select(others)];
    let line =
        (
            or("", &["\n", " \t\r\n", "# naïve, 1 2\n", " #\r", "```\n", "```text\r\n", "~~~\n"]),
            or("", &["    ", "\t", "\u{a0}"]),
            or(" ", &["   ", "\t", "\u{a0}", " \u{202f}"]),
            or("", &[",", ";", ", ", " ; "]),
            or("", &["0", "000000000000000000000000"]),
            any::<bool>(),
            or("\n", &["\r\n", "\r"]),
        )
            .prop_map(|(above, margin, space, list_mark, zeros, lower_case, end)| {
                LineStyle { above, margin, space, list_mark, zeros, lower_case, end }
            });
    let encodings = &[Encoding::Utf8, Encoding::Utf8WithMark, Encoding::Utf16Le, Encoding::Utf16Be];
    (vec(line, 1..6), any::<[bool; 2]>(), select(encodings)).prop_map(
        |(lines, [keeps_blank_lines, has_final_newline], encoding)| Untidiness {
            lines,
            keeps_blank_lines,
            has_final_newline,
            encoding,
        },
    )
}

impl Untidiness {
    fn apply(&self, clean: &str) -> Vec<u8> {
        let lines = clean.lines().filter(|line| self.keeps_blank_lines || !line.is_empty());
        let styled = lines.zip(self.lines.iter().cycle()).map(|(line, style)| style.apply(line));
        let text: String = styled.collect();
        let text = if self.has_final_newline { &text } else { text.trim_end_matches(['\r', '\n']) };
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            Encoding::Utf8 => text.into(),
            Encoding::Utf8WithMark => marked.into(),
            Encoding::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

impl LineStyle {
    fn apply(&self, line: &str) -> String {
        let Self { above, margin, space, list_mark, zeros, lower_case, end } = *self;
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        // Commas may stand in a list of numbers or letters, but not between keywords.
        let is_list = line.split(' ').all(|word| word.len() == 1 || is_number(word));
        let between = if is_list && !list_mark.is_empty() { list_mark } else { space };
        let words = line.split(' ').map(|word| match word {
            _ if is_number(word) => format!("{zeros}{word}"),
            _ if lower_case => word.to_lowercase(),
            _ => word.to_owned(),
        });
        format!("{above}{margin}{}{margin}{end}", words.collect::<Vec<_>>().join(between))
    }
}
