//! One line of a program's output: its labels, its words and its numbers.

use std::collections::BTreeSet;
use std::ops::Range;

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use crate::numbers::{Grouping, numbers};

/// What a label starts with. The part's number or name follows.
const LABEL_WORDS: [&str; 5] = ["part", "task", "star", "pt", "p"];
/// These start a label only if a colon ends it, since in `Answer 2` the number may be the answer.
const COLON_LABEL_WORDS: [&str; 2] = ["answer", "solution"];
const PART_NAMES: [[&str; 2]; 3] = [["1", "one"], ["2", "two"], ["3", "three"]];

/// These add nothing to a label.
const FILLER_WORDS: &str = "answer result solution total score sum final is the";

/// A number before one of these is a timing.
const TIME_UNITS: &str = "ns us µs μs ms s sec secs seconds millis milliseconds micros \
    microseconds nanos nanoseconds";
/// So is a number after one of these.
const TIME_WORDS: &str = "took time taken elapsed duration runtime";

/// What programs print in place of a number.
const NON_NUMBERS: &str = "None null nil NaN nan undefined";

/// The most characters that are shown of a line.
const QUOTED: usize = 200;

/// These tell a line from others as a word does: `[4, 8]` is not like `4 8`.
pub(super) const MARKS: [char; 5] = ['[', '(', '{', ':', '='];

/// `Part 2`, `task_two`, `p2` and the like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Label {
    pub part: Part,
    /// `p2` could also be a player.
    pub is_short: bool,
    /// Whether it stands on a line above its number.
    pub is_heading: bool,
}

pub(super) struct Line {
    /// Where it is in the output, from 0.
    pub index: usize,
    pub text: String,
    /// A label above this line that has no number of its own.
    pub heading: Option<Label>,
}

/// What makes lines alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wording {
    pub words: BTreeSet<String>,
    /// This stays when words that some runs do not print are dropped: `A X 4` is never like `4`.
    pub has_words: bool,
    /// The parts that its labels name.
    pub parts: Vec<Part>,
}

#[derive(Clone)]
pub(super) struct Number {
    /// A text if it has a fraction, or is too long to hold.
    pub value: Answer,
    /// The last label before it.
    pub label: Option<Label>,
    /// Whether it is all that follows its label, apart from filler words and timings.
    pub is_bare: bool,
    pub is_timing: bool,
    /// Whether it is written as `0.0`, which is a coarse clock's timing.
    pub is_zero_time: bool,
}

impl Number {
    /// Whether its line has just a label and this number.
    pub fn is_plain(&self) -> bool {
        self.is_bare && self.label.is_some_and(|label| !label.is_heading)
    }
}

impl Line {
    /// The words that a line is known by: those before its first number, or else all. Units of
    /// time are left out, since one run takes `ms` and another `µs`.
    pub fn wording(&self) -> Wording {
        let (labels, pieces): (Vec<_>, Vec<_>) = self.pieces().into_iter().unzip();
        let parts: Vec<_> = labels.into_iter().flatten().map(|label| label.part).collect();
        let mut text = pieces.join(" ");
        let places: Vec<_> = numbers(&text, Grouping::None).map(|number| number.place).collect();
        let start = &text[..places.first().map_or(text.len(), |first| first.start)];
        if start.contains(char::is_alphabetic) || !parts.is_empty() {
            text.truncate(start.len());
        } else {
            // The `e` of `1.5e10` is no word.
            places.into_iter().rev().for_each(|place| text.replace_range(place, " "));
        }
        let words = text.split(|c: char| !c.is_alphabetic()).chain(text.matches(MARKS));
        let words = words.filter(|word| !word.is_empty() && !is_among(TIME_UNITS, word));
        let words: BTreeSet<_> = words.map(String::from).collect();
        Wording { has_words: !words.is_empty(), words, parts }
    }

    /// The text as a report shows it.
    pub fn quoted(&self) -> String {
        shorten(&self.text, QUOTED)
    }

    pub fn numbers(&self, grouping: Grouping) -> Vec<Number> {
        let mut all = Vec::new();
        let mut follows_time_word = false;
        for (label, piece) in self.pieces() {
            let found: Vec<_> = numbers(&piece, grouping).collect();
            let untimed = found.iter().filter(|number| !is_timing(&piece, &number.place)).count();
            let words =
                || piece.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
            let says_more = words().any(|word| {
                ![FILLER_WORDS, TIME_WORDS, TIME_UNITS].iter().any(|words| is_among(words, word))
            });
            let is_bare = label.is_some() && untimed == 1 && !says_more;
            let has_no_number = found.is_empty();
            for number in found {
                let is_timing = follows_time_word || is_timing(&piece, &number.place);
                let written = &piece[number.place.clone()];
                let is_zero_time = written.contains('.') && written.parse() == Ok(0.0);
                let text = number.digits.unwrap_or_else(|| written.to_owned());
                let value = text.parse().map_or(Answer::Text(text), Answer::Number);
                all.push(Number { value, label, is_bare, is_timing, is_zero_time });
            }
            // As in `Time for part 1: 0.25`.
            follows_time_word = has_no_number && words().any(|word| is_among(TIME_WORDS, word));
        }
        all
    }

    /// Its one number, or a word such as `None` in place of that. Timings may follow it, and numbers that
    /// are `skipped` may come before it, as in `Day 2 answer: 16 (3 ms)`.
    pub fn only_number(
        &self,
        grouping: Grouping,
        is_skipped: impl Fn(&Number) -> bool,
    ) -> Option<Number> {
        let mut all: Vec<_> =
            self.numbers(grouping).into_iter().take_while(|number| !number.is_timing).collect();
        if has_non_number(&self.text) && all.iter().all(&is_skipped) {
            let (value, (label, _)) = (Answer::Text(self.text.clone()), self.pieces().pop()?);
            return Some(Number {
                value,
                label,
                is_bare: false,
                is_timing: false,
                is_zero_time: false,
            });
        }
        all.pop().filter(|last| !is_skipped(last) && all.iter().all(&is_skipped))
    }

    /// Whether it has a word such as `None`, and this part's label has no number.
    pub fn has_non_number_for(&self, part: Part) -> bool {
        let lacks_number = |(label, piece): &(Option<Label>, String)| {
            label.is_some_and(|label| label.part == part) && !has_digit(piece)
        };
        has_non_number(&self.text) && self.pieces().iter().any(lacks_number)
    }

    /// The text in lower case, cut at its labels. Each piece comes with the label before it. A
    /// number under two labels, as in `Part 1 + Part 2 = 27`, has none.
    fn pieces(&self) -> Vec<(Option<Label>, String)> {
        let text = self.text.to_ascii_lowercase();
        let (mut pieces, mut label, mut rest) = (Vec::new(), self.heading, &*text);
        while let Some((before, next, after)) = split_at_label(rest) {
            let as_printed = &self.text[text.len() - rest.len()..][..before.len()];
            let is_second = !pieces.is_empty() && !has_digit(before) && !has_non_number(as_printed);
            pieces.push((label, before.to_owned()));
            label = if is_second { None } else { Some(next) };
            // In `part1-15` the dash is no minus.
            rest = after.strip_prefix('-').unwrap_or(after);
        }
        pieces.push((label, rest.to_owned()));
        pieces
    }
}

/// The text before the first label, that label, and the text after it. `text` is in lower case.
pub(super) fn split_at_label(text: &str) -> Option<(&str, Label, &str)> {
    text.match_indices(['a', 'p', 's', 't']).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let word =
            LABEL_WORDS.into_iter().chain(COLON_LABEL_WORDS).find(|word| rest.starts_with(word))?;
        let is_short = word == "p";
        let rest = &rest[word.len()..];
        let rest = if is_short { rest } else { rest.trim_start_matches([' ', '_', '-', '#', '.']) };
        let (part, after) = Part::ALL.into_iter().zip(PART_NAMES).find_map(|(part, names)| {
            Some((part, names.iter().find_map(|name| rest.strip_prefix(name))?))
        })?;
        let stands_alone =
            !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphanumeric);
        let is_label = stands_alone && (LABEL_WORDS.contains(&word) || after.starts_with(':'));
        is_label.then_some((before, Label { part, is_short, is_heading: false }, after))
    })
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn has_non_number(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| is_among(NON_NUMBERS, word))
}

fn is_timing(text: &str, number: &Range<usize>) -> bool {
    let is_no_letter = |c: char| !c.is_alphabetic();
    let before = text[..number.start].trim_end_matches([' ', ':', '=']);
    let word_before = before.trim_end_matches([')', ']']).rsplit(is_no_letter).next().unwrap_or("");
    let word_after = text[number.end..].trim_start().split(is_no_letter).next().unwrap_or("");
    // As in `time (ms): 3` and `done in 0.02`.
    let follows_unit = before.ends_with([')', ']']) && is_among(TIME_UNITS, word_before);
    let is_span = word_before == "in" && text[number.clone()].contains('.');
    is_among(TIME_WORDS, word_before) || is_among(TIME_UNITS, word_after) || follows_unit || is_span
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}
