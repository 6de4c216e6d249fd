//! What is kept of a program's output, in bounded memory however much it prints.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use super::line::{may_have_value, split_at_label};

/// Lines of one *kind* differ only in their numbers. This many are kept, since answers come first or last.
pub const KEPT: usize = 64;
/// So many lines of a kind could all be answers.
const FEW: usize = Part::ALL.len();
const MOST_KINDS: usize = 256;
/// These tell kinds apart as letters do: `[4, 8]` is not like `4 8`.
const MARKS: [char; 5] = ['[', '(', '{', ':', '='];
/// How many lines of the end are shown, and how many characters of each.
const TAIL: usize = 12;
const SHOWN: usize = 300;

/// A line with one of these is worth showing after a crash.
const ERROR_WORDS: [&str; 5] = ["error", "exception", "panic", "fatal", "abort"];
/// A line with one of these is an error even if the exit code is 0.
const SURE_ERRORS: &str = "error: |Error: |error[|Traceback|panicked at|Exception in thread|\
    Segmentation fault";

/// Whether a line has a label, the last label so far, and its letters and marks.
type Kind = (bool, Option<Part>, String);

/// One output stream of one run.
#[derive(Default)]
pub struct Output {
    count: usize,
    /// The lines with a value or a label, each with its index.
    kinds: HashMap<Kind, VecDeque<(usize, String)>>,
    last_label: Option<Part>,
    tail: VecDeque<String>,
    /// The last line that names an error, and the line after it, each with its index.
    error: Vec<(usize, String)>,
    /// The last line with one of the `SURE_ERRORS`, escaped.
    pub(crate) sure_error: Option<String>,
    /// When it last printed a line that could be an answer, and not just more of the same.
    pub(crate) answered_after: Duration,
}

impl Output {
    /// Takes the next line, which was printed at `time` after the start.
    pub fn push(&mut self, line: &str, time: Duration) {
        let text = line.trim_end().replace('\t', "    ");
        if text.is_empty() {
            return;
        }
        let lower = text.to_ascii_lowercase();
        self.note_errors(&text, &lower);
        self.keep_by_kind(text.trim_start(), &lower, time);
        self.tail.push_back(text);
        if self.tail.len() > TAIL {
            self.tail.pop_front();
        }
        self.count += 1;
    }

    fn note_errors(&mut self, text: &str, lower: &str) {
        // Stack frames and quoted source may well name an error. They are indented, or start as `10 |`.
        let is_quoted = text.trim_start_matches(char::is_numeric).starts_with(" |");
        let is_own = !text.starts_with(' ') && !is_quoted && !lower.starts_with("warning");
        if is_own && ERROR_WORDS.iter().any(|word| lower.contains(word)) {
            self.error = vec![(self.count, text.to_owned())];
        } else if self.error.len() == 1 {
            self.error.push((self.count, text.to_owned()));
        }
        if is_own && SURE_ERRORS.split('|').any(|words| text.contains(words)) {
            self.sure_error = Some(shorten(text, SHOWN));
        }
    }

    fn keep_by_kind(&mut self, text: &str, lower: &str, time: Duration) {
        let (mut has_label, mut rest) = (false, lower);
        while let Some((_, part, after)) = split_at_label(rest) {
            (has_label, self.last_label, rest) = (true, Some(part), after);
        }
        if !has_label && !may_have_value(text) {
            return;
        }
        if self.kinds.len() >= MOST_KINDS {
            self.forget_old_kinds();
        }
        let mut letters: String = lower.chars().filter(|c| c.is_alphabetic()).collect();
        letters.extend(MARKS.into_iter().filter(|&mark| lower.contains(mark)));
        let lines = self.kinds.entry((has_label, self.last_label, letters)).or_default();
        lines.push_back((self.count, text.to_owned()));
        if lines.len() <= FEW {
            self.answered_after = time;
        } else if lines.len() > KEPT {
            lines.remove(FEW);
        }
    }

    /// Keeps the newer half, and those with a label, of which a flood of debugging has few.
    fn forget_old_kinds(&mut self) {
        let last = |lines: &VecDeque<(usize, String)>| lines.back().map(|&(index, _)| index);
        let mut ranks: Vec<_> = self.kinds.iter().map(|(key, own)| (key.0, last(own))).collect();
        ranks.sort_unstable();
        self.kinds.retain(|&(has_label, ..), own| (has_label, last(own)) >= ranks[ranks.len() / 2]);
    }

    /// The kept lines with a value or a label, in order.
    pub(crate) fn lines(&self) -> Vec<&str> {
        let mut lines: Vec<_> = self.kinds.values().flatten().collect();
        lines.sort();
        lines.into_iter().map(|(_, text)| text.as_str()).collect()
    }

    /// Whether some line could be an answer, and is not one of many, as a counter's are.
    pub(crate) fn may_have_answer(&self) -> bool {
        self.kinds.values().any(|lines| lines.len() <= FEW)
    }

    /// The line that names an error, or else the last, escaped.
    pub(crate) fn error_line(&self) -> Option<String> {
        let line = match &self.error[..] {
            // Rust's message follows on the next line.
            [(_, place), (_, message)] if place.ends_with(':') => message,
            [(_, line), ..] => line,
            [] => self.tail.back()?,
        };
        Some(shorten(line.trim_start(), SHOWN))
    }

    /// The last lines, escaped. An error's own line comes first if its stack has pushed it out.
    pub(crate) fn end(&self) -> String {
        let first_shown = self.count - self.tail.len();
        let error = self.error.iter().filter(|&&(index, _)| index < first_shown);
        let mut lines: Vec<_> = error.map(|(_, line)| shorten(line, SHOWN)).collect();
        lines.extend((!lines.is_empty()).then(|| "...".to_owned()));
        lines.extend(self.tail.iter().map(|line| shorten(line, SHOWN)));
        lines.join("\n")
    }
}
