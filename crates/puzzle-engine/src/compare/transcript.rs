//! What is kept of a program's output, in bounded memory however much it prints.

use std::collections::{HashMap, VecDeque};

use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use super::labels::labels;

/// Of a longer line, about so many bytes are kept at either end.
const LINE_END: usize = 1024;
/// How many lines of one family are kept: the last ones.
pub(super) const KEPT: usize = 8;
const MOST_FAMILIES: usize = 512;
/// How many lines of the end are shown.
const TAIL: usize = 12;

const ERROR_WORDS: [&str; 5] = ["error", "exception", "panic", "fatal", "abort"];

/// One output stream of one run.
#[derive(Default)]
pub struct Transcript {
    unfinished: Vec<u8>,
    lines: usize,
    families: HashMap<String, Family>,
    /// The last label so far, and whether it still waits for a number.
    heading: Option<(Part, bool)>,
    tail: VecDeque<String>,
    /// The last line that names an error, and the line after it, each with its index.
    error: Vec<(usize, String)>,
}

/// The lines that differ only in their numbers.
#[derive(Default)]
pub(super) struct Family {
    pub count: usize,
    pub last: VecDeque<Line>,
}

pub(super) struct Line {
    pub index: usize,
    pub text: String,
    /// A label that stands alone above this line.
    pub heading: Option<Part>,
}

impl Transcript {
    /// Takes the next bytes, which need not end with a line. A progress display ends one with CR.
    pub fn push(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if matches!(byte, b'\n' | b'\r') {
                self.end_line();
            } else {
                self.unfinished.push(byte);
            }
            if self.unfinished.len() > 3 * LINE_END {
                self.unfinished.splice(LINE_END..2 * LINE_END, *b" ... ");
            }
        }
    }

    pub(super) fn end_line(&mut self) {
        let text = String::from_utf8_lossy(&self.unfinished).trim_end().replace('\t', "    ");
        self.unfinished.clear();
        if text.is_empty() {
            return;
        }
        let lower = text.to_ascii_lowercase();
        // Stack frames are indented, and may well name an error too.
        if !text.starts_with(' ') && ERROR_WORDS.iter().any(|word| lower.contains(word)) {
            self.error = vec![(self.lines, text.clone())];
        } else if self.error.len() == 1 {
            self.error.push((self.lines, text.clone()));
        }
        self.keep_in_family(&text, &lower);
        keep_last(&mut self.tail, text, TAIL);
        self.lines += 1;
    }

    fn keep_in_family(&mut self, text: &str, lower: &str) {
        let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        let heading = self.heading.filter(|&(_, waits)| waits).map(|(part, _)| part);
        self.heading = match labels(lower).last() {
            Some(label) => Some((label.part, !has_digit(&lower[label.end..]))),
            None => self.heading.map(|(part, waits)| (part, waits && !has_digit(lower))),
        };
        if !has_digit(lower) {
            return;
        }
        let mut name: String = lower.chars().filter(|c| c.is_alphabetic()).collect();
        name.extend("[({:=".chars().filter(|&mark| lower.contains(mark)));
        name.extend(self.heading.map(|(part, _)| part.to_string()));
        if self.families.len() >= MOST_FAMILIES {
            self.forget_stale_families();
        }
        let family = self.families.entry(name).or_default();
        family.count += 1;
        keep_last(
            &mut family.last,
            Line { index: self.lines, text: text.to_owned(), heading },
            KEPT,
        );
    }

    /// Keeps the newer half, and those with a label, of which a flood of debugging has few.
    fn forget_stale_families(&mut self) {
        let rank = |family: &Family| {
            let line = family.last.back()?;
            let has_label =
                line.heading.is_some() || labels(&line.text.to_ascii_lowercase()).count() > 0;
            Some((has_label, line.index))
        };
        let mut ranks: Vec<_> = self.families.values().map(rank).collect();
        ranks.sort_unstable();
        self.families.retain(|_, family| rank(family) >= ranks[ranks.len() / 2]);
    }

    pub(super) fn families(&self) -> impl Iterator<Item = (&str, &Family)> {
        self.families.iter().map(|(name, family)| (name.as_str(), family))
    }

    /// The last lines, escaped. An error's own line comes first if its stack has pushed it out.
    pub(super) fn end(&self) -> String {
        let first_shown = self.lines - self.tail.len();
        let error = self.error.iter().filter(|&&(index, _)| index < first_shown);
        let mut lines: Vec<_> = error.map(|(_, line)| line.as_str()).collect();
        lines.extend((!lines.is_empty()).then_some("..."));
        lines.extend(self.tail.iter().map(String::as_str));
        lines.iter().map(|line| shorten(line, 300)).collect::<Vec<_>>().join("\n")
    }
}

impl From<&str> for Transcript {
    fn from(text: &str) -> Self {
        let mut transcript = Self::default();
        transcript.push(text.as_bytes());
        transcript
    }
}

fn keep_last<T>(kept: &mut VecDeque<T>, item: T, most: usize) {
    if kept.len() == most {
        kept.pop_front();
    }
    kept.push_back(item);
}
