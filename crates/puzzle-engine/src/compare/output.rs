//! What is kept of a program's output, in bounded memory however much it prints.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use super::line::{Label, Line, MARKS, Wording, has_digit, has_non_number, split_at_label};

/// How many lines of one kind are kept: the `FIRST` ones, and the last.
pub(super) const KEPT: usize = 64;
pub(super) const FIRST: usize = Part::ALL.len() - 1;
const MOST_KINDS: usize = 256;
/// How many lines of the end are shown, and how many characters of each.
const TAIL: usize = 12;
const SHOWN: usize = 300;

const ERROR_WORDS: [&str; 5] = ["error", "exception", "panic", "fatal", "abort"];
/// How a system says that it has refused something.
const DENIALS: [&str; 3] = ["denied", "not permitted", "eacces"];

/// One output stream of one run.
#[derive(Default)]
pub struct Output {
    lines: usize,
    /// The lines that hold a number, by their letters, marks and label.
    kinds: HashMap<(String, Option<Label>), Kind>,
    /// By part, the last line with its label, whether or not that has a number.
    pub(super) labelled: BTreeMap<Part, String>,
    /// A label that still waits for a number.
    heading: Option<Label>,
    /// The last lines with a word such as `None` in place of a number.
    non_numbers: VecDeque<Line>,
    tail: VecDeque<String>,
    /// The last line that names an error, and the line after it, each with its index.
    error: Vec<(usize, String)>,
    /// When it last printed a number that could be an answer, and not just more of the same.
    pub(super) answered_after: Duration,
    pub(super) tells_of_denial: bool,
}

/// Lines that differ only in their numbers.
pub(super) struct Kind {
    pub wording: Wording,
    pub count: usize,
    pub lines: VecDeque<Line>,
}

impl Output {
    /// Takes the next line, which was printed at `time` after the start.
    pub fn push(&mut self, line: &str, time: Duration) {
        let text = line.trim_end().replace('\t', "    ");
        if text.is_empty() {
            return;
        }
        let lower = text.to_ascii_lowercase();
        self.tells_of_denial |= DENIALS.iter().any(|words| lower.contains(words));
        // Stack frames are indented, and may well name an error too.
        if !text.starts_with(' ') && ERROR_WORDS.iter().any(|word| lower.contains(word)) {
            self.error = vec![(self.lines, text.clone())];
        } else if self.error.len() == 1 {
            self.error.push((self.lines, text.clone()));
        }
        self.keep_by_kind(&text, &lower, time);
        self.tail.push_back(text);
        if self.tail.len() > TAIL {
            self.tail.pop_front();
        }
        self.lines += 1;
    }

    fn keep_by_kind(&mut self, text: &str, lower: &str, time: Duration) {
        let (mut label, mut rest, mut has_number) = (None, lower, false);
        while let Some((before, next, after)) = split_at_label(rest) {
            has_number |= has_digit(before);
            self.labelled.insert(next.part, shorten(text.trim_start(), SHOWN));
            (label, rest) = (Some(next), after);
        }
        let heading = self.heading.filter(|_| label.is_none());
        let waiting = label.or(heading).filter(|_| !has_digit(rest));
        self.heading = waiting.map(|label| Label { is_heading: true, ..label });
        let line = Line { index: self.lines, text: text.trim_start().to_owned(), heading };
        if !has_number && !has_digit(rest) {
            if has_non_number(text) {
                self.non_numbers.push_back(line);
                self.non_numbers.drain(..self.non_numbers.len().saturating_sub(KEPT));
            }
            return;
        }
        if self.kinds.len() >= MOST_KINDS {
            self.forget_old_kinds();
        }
        let mut letters: String = lower.chars().filter(|c| c.is_alphabetic()).collect();
        letters.extend(MARKS.into_iter().filter(|&mark| lower.contains(mark)));
        let new_kind = || Kind { wording: line.wording(), count: 0, lines: VecDeque::new() };
        let kind = self.kinds.entry((letters, label.or(heading))).or_insert_with(new_kind);
        kind.count += 1;
        if kind.count <= Part::ALL.len() {
            self.answered_after = time;
        }
        kind.lines.push_back(line);
        if kind.lines.len() > KEPT {
            kind.lines.remove(FIRST);
        }
    }

    /// Keeps the newer half, and those with a label, of which a flood of debugging has few.
    fn forget_old_kinds(&mut self) {
        let rank = |label: Option<Label>, kind: &Kind| {
            (label.is_some(), kind.lines.back().map(|line| line.index))
        };
        let mut ranks: Vec<_> =
            self.kinds.iter().map(|((_, label), kind)| rank(*label, kind)).collect();
        ranks.sort_unstable();
        self.kinds.retain(|(_, label), kind| rank(*label, kind) >= ranks[ranks.len() / 2]);
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.values()
    }

    /// The lines that could end with an answer: the last few of each kind, and those such as `None`.
    pub(super) fn last_lines(&self) -> impl Iterator<Item = &Line> {
        let of_kinds = self.kinds().flat_map(|kind| kind.lines.iter().rev().take(Part::ALL.len()));
        of_kinds.chain(&self.non_numbers)
    }

    /// The line that names an error, or else the last, escaped.
    pub(super) fn error_line(&self) -> Option<String> {
        let line = match &self.error[..] {
            // Rust's message follows on the next line.
            [(_, place), (_, message)] if place.ends_with(':') => message,
            [(_, line), ..] => line,
            [] => self.tail.back()?,
        };
        Some(shorten(line.trim_start(), SHOWN))
    }

    /// The last lines, escaped. An error's own line comes first if its stack has pushed it out.
    pub(super) fn end(&self) -> String {
        let first_shown = self.lines - self.tail.len();
        let error = self.error.iter().filter(|&&(index, _)| index < first_shown);
        let mut lines: Vec<_> = error.map(|(_, line)| line.as_str()).collect();
        if !lines.is_empty() {
            lines.push("...");
        }
        lines.extend(self.tail.iter().map(String::as_str));
        lines.iter().map(|line| shorten(line, SHOWN)).collect::<Vec<_>>().join("\n")
    }
}
