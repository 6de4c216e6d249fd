//! The labels, words and values of one line.
//!
//! A *value* is a number, or a word such as `None` that stands in place of one. These are no values:
//! the 2 of `day 2`, a timing, a list of numbers, and a remark in brackets beside a value.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use crate::numbers::{Grouping, Number, numbers};

/// What a label starts with. The part's number or name follows.
const LABEL_WORDS: [&str; 5] = ["part", "task", "star", "pt", "p"];
/// These start a label only if a colon ends it, since in `Answer 2` the number may be the answer.
const COLON_LABEL_WORDS: [&str; 2] = ["answer", "solution"];
const PART_NAMES: [[&str; 2]; 3] = [["1", "one"], ["2", "two"], ["3", "three"]];

const NON_NUMBERS: [&str; 7] = ["None", "null", "nil", "NaN", "undefined", "inf", "Infinity"];

/// A number after one of these is a timing.
const TIME_WORDS: [&str; 5] = ["took", "time", "taken", "elapsed", "duration"];
/// So is a number before one of these, or before a word such as `milliseconds`.
const TIME_UNITS: &str = "ns us µs μs ms s sec secs millis micros nanos";

/// This many numbers in a row are a list, since no puzzle has so many parts.
const LIST: usize = Part::ALL.len() + 1;

/// What follows a label, up to the next one. A line's first piece has no label.
pub struct Piece {
    pub label: Option<Part>,
    pub words: Vec<String>,
    pub values: Vec<Answer>,
}

/// A line, cut at its labels.
pub fn pieces(line: &str, grouping: Grouping) -> Vec<Piece> {
    let line = line.to_ascii_lowercase();
    let (mut pieces, mut label, mut rest) = (Vec::new(), None, &*line);
    while let Some((before, part, after)) = split_at_label(rest) {
        pieces.push(Piece::new(label, before, grouping));
        // `Time for part 1: 3` holds no answer to that part.
        let since_last_number = before.rsplit(char::is_numeric).next().unwrap_or(before);
        label = if words(since_last_number).any(is_time_word) { None } else { Some(part) };
        rest = after;
    }
    pieces.push(Piece::new(label, rest, grouping));
    pieces
}

/// The text before the first label, that label's part, and the text after it. `text` is in lower case.
pub fn split_at_label(text: &str) -> Option<(&str, Part, &str)> {
    text.match_indices(['a', 'p', 's', 't']).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let word =
            LABEL_WORDS.into_iter().chain(COLON_LABEL_WORDS).find(|word| rest.starts_with(word))?;
        let gaps: &[char] = if word == "p" { &[] } else { &[' ', '_', '-', '#', '.'] };
        let rest = rest[word.len()..].trim_start_matches(gaps);
        let (part, after) = Part::ALL.into_iter().zip(PART_NAMES).find_map(|(part, names)| {
            Some((part, names.iter().find_map(|name| rest.strip_prefix(name))?))
        })?;
        let stands_alone =
            !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphanumeric);
        let is_label = stands_alone && (LABEL_WORDS.contains(&word) || after.starts_with(':'));
        // In `part1-15` the dash is no minus.
        is_label.then(|| (before, part, after.strip_prefix('-').unwrap_or(after)))
    })
}

/// A quick test that no line with a value fails.
pub fn may_have_value(line: &str) -> bool {
    line.contains(char::is_numeric) || words(line).any(|word| non_number(word).is_some())
}

impl Piece {
    /// What is in brackets counts only if there is no value outside them.
    fn new(label: Option<Part>, text: &str, grouping: Grouping) -> Self {
        let outside = Self::read(label, &without_brackets(text), grouping);
        if outside.values.is_empty() { Self::read(label, text, grouping) } else { outside }
    }

    fn read(label: Option<Part>, text: &str, grouping: Grouping) -> Self {
        let mut piece = Self { label, words: Vec::new(), values: Vec::new() };
        // Each number with the text since the one before, and its value if it is one.
        let (mut found, mut end, mut is_time) = (Vec::new(), 0, false);
        for Number { place, digits } in numbers(text, grouping) {
            let (before, after) = (&text[end..place.start], &text[place.end..]);
            let written = &text[place.clone()];
            // `Part 2: 0.0` is no timing, and `took 0:00:03` is a single one.
            let is_bare = label.is_some() && text.trim_matches([' ', ':', '=']) == written;
            is_time = !is_bare && (is_timing(before, written, after) || (is_time && before == ":"));
            let digits = digits.unwrap_or_else(|| written.to_owned());
            let value = digits.parse().map_or(Answer::Text(digits), Answer::Number);
            found.push((before, (!is_time && !is_in_name(before, after)).then_some(value)));
            end = place.end;
        }
        for row in found.chunk_by(|_, (gap, _)| gap.chars().all(|c| " ,;|".contains(c))) {
            piece.add_words(row[0].0);
            let values: Vec<_> = row.iter().filter_map(|(_, value)| value.clone()).collect();
            if values.len() < LIST {
                piece.values.extend(values);
            }
        }
        piece.add_words(&text[end..]);
        piece
    }

    fn add_words(&mut self, text: &str) {
        for word in words(text) {
            match non_number(word) {
                Some(name) => self.values.push(Answer::Text(name.to_owned())),
                None => self.words.push(word.to_owned()),
            }
        }
    }
}

/// As in `took 3`, `3 ms`, `done in 0.02`, and the `0.0` of a coarse clock.
fn is_timing(before: &str, number: &str, after: &str) -> bool {
    let unit = after.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let has_unit = TIME_UNITS.split(' ').any(|own| own == unit) || unit.ends_with("seconds");
    let is_span = words(before).last() == Some("in") || number.parse() == Ok(0.0);
    // A whole number must follow its word closely: `this time the score is 12` holds an answer.
    let reach = if number.contains('.') { usize::MAX } else { 2 };
    let follows_word = words(before).rev().take(reach).any(is_time_word);
    follows_word || has_unit || (is_span && number.starts_with("0."))
}

fn is_time_word(word: &str) -> bool {
    TIME_WORDS.iter().any(|time_word| word.ends_with(time_word))
}

/// Whether the number between two texts belongs to a name, as in `day 2` and `np.int64(15)`.
fn is_in_name(before: &str, after: &str) -> bool {
    let before_gap = before.trim_end_matches([' ', '_', '-']);
    let is_day = before_gap.rsplit(|c: char| !c.is_alphabetic()).next() == Some("day");
    is_day || (before.ends_with(char::is_alphabetic) && after.starts_with('('))
}

/// Of nested brackets, only the inner pair is emptied.
fn without_brackets(text: &str) -> String {
    let emptied = |piece: &str| match piece.rfind(['(', '[']) {
        Some(open) if piece.ends_with([')', ']']) => format!("{}()", &piece[..open]),
        _ => piece.to_owned(),
    };
    text.split_inclusive([')', ']']).map(emptied).collect()
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn non_number(word: &str) -> Option<&'static str> {
    NON_NUMBERS.into_iter().find(|name| name.eq_ignore_ascii_case(word))
}
