//! What a puzzle treats as layout and not as data, and the parsers that skip it.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{alpha1, alphanumeric0};
use nom::combinator::opt;

use super::outcome::{Parsed, Unread, mismatch};
use super::spreadsheet;
use crate::characters::{self, is_invisible, is_line_end, is_space, skip_while};

/// What a puzzle skips, and whether it ignores letter case. Every puzzle takes any line end and encoding.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Syntax {
    /// Lines that hold no data.
    pub skips_blank_lines: bool,
    /// `#` comments, on a line of their own or after a space, and Markdown code fences.
    pub skips_comments: bool,
    /// Indentation and runs of any spaces, and invisible characters at either end of a word.
    pub skips_spaces: bool,
    /// Keywords match in any letter case.
    pub folds_case: bool,
    /// Commas or semicolons between words and as padding, and words in double quotes.
    pub reads_spreadsheets: bool,
}

/// What stands between two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// One space.
    Space,
    /// One no-break or thin space, which is made for grouping the digits of a number.
    GroupingSpace,
    /// Several spaces.
    Spaces,
    /// A tab, with or without spaces.
    Tab,
    /// A comma, with or without spaces.
    Comma,
    /// A semicolon, with or without spaces.
    Semicolon,
}

impl Syntax {
    /// Everything is data. This is the default.
    pub const EXACT: Self = Self::all(false);

    /// Takes every form, for a puzzle in which none of them could be data.
    pub const LENIENT: Self = Self::all(true);

    const fn all(is_on: bool) -> Self {
        Self {
            skips_blank_lines: is_on,
            skips_comments: is_on,
            skips_spaces: is_on,
            folds_case: is_on,
            reads_spreadsheets: is_on,
        }
    }

    #[inline]
    pub(super) fn skip_margin(self, input: Unread<'_>) -> Unread<'_> {
        skip_while(input, |c| self.skips_spaces && (is_space(c) || is_invisible(c)))
    }

    /// What stands between two words. Where spaces are not skipped, that is exactly one.
    pub fn gap(self, input: Unread<'_>) -> Parsed<'_, Gap> {
        let next = self.skip_margin(input);
        match next {
            [b',', rest @ ..] if self.reads_spreadsheets => {
                Ok((self.skip_margin(rest), Gap::Comma))
            }
            [b';', rest @ ..] if self.reads_spreadsheets => {
                Ok((self.skip_margin(rest), Gap::Semicolon))
            }
            [b' ', rest @ ..] => Ok((rest, Gap::Space)),
            _ => {
                let mut spaces = spaces_between(input, next);
                let gap = match (spaces.next(), spaces.next()) {
                    (None, _) => return Err(mismatch(input)),
                    _ if spaces_between(input, next).any(|c| c == '\t') => Gap::Tab,
                    (Some(only), None) if characters::is_grouping_space(only) => Gap::GroupingSpace,
                    (Some(_), None) => Gap::Space,
                    (Some(_), Some(_)) => Gap::Spaces,
                };
                Ok((next, gap))
            }
        }
    }

    /// The end of a line or of the input, with any spaces, padding and comment before it.
    pub fn line_end(self, input: Unread<'_>) -> Parsed<'_, ()> {
        let mut last_margin = input;
        let mut rest = self.skip_margin(input);
        while let (true, [b',' | b';', after @ ..] | [b'"', b'"', after @ ..]) =
            (self.reads_spreadsheets, rest)
        {
            (last_margin, rest) = (after, self.skip_margin(after));
        }
        if rest.starts_with(b"#") && spaces_between(last_margin, rest).next().is_some() {
            let opens_cell =
                last_margin.len() < input.len() || spaces_between(input, rest).any(|c| c == '\t');
            rest = self.skip_comment(rest, opens_cell).unwrap_or(rest);
        }
        match (rest, characters::split_first(rest)) {
            ([b'\r', b'\n', rest @ ..] | rest @ [], _) => Ok((rest, ())),
            (_, Some((c, rest))) if is_line_end(c) => Ok((rest, ())),
            _ => Err(mismatch(input)),
        }
    }

    /// From the start of a line to the next data.
    #[must_use]
    pub fn skip_filler(self, mut input: Unread<'_>) -> Unread<'_> {
        loop {
            input = self.skip_margin(input);
            if input.first().is_none_or(u8::is_ascii_alphanumeric) {
                return input;
            }
            let skipped = (self.skip_comment(input, false).or_else(|| self.skip_fence(input)))
                .or(self.skips_blank_lines.then_some(input));
            match skipped.map(|rest| self.line_end(rest)) {
                Some(Ok((next_line, ()))) => input = next_line,
                _ => return input,
            }
        }
    }

    /// How many lines of `text` hold only a comment.
    #[must_use]
    pub fn count_comment_lines(self, text: &str) -> usize {
        if !text.contains('#') {
            return 0;
        }
        let starts = text.split(is_line_end).map(|line| self.skip_margin(line.as_bytes()));
        starts.filter_map(|start| self.skip_comment(start, false)).count()
    }

    /// Skips to the end of the line, if a comment starts here.
    fn skip_comment(self, input: Unread<'_>, opens_cell: bool) -> Option<Unread<'_>> {
        let comment =
            input.strip_prefix(b"\"").filter(|_| self.reads_spreadsheets).unwrap_or(input);
        let is_comment = self.skips_comments
            && comment.starts_with(b"#")
            && !(self.reads_spreadsheets && spreadsheet::is_error(comment, opens_cell));
        is_comment.then(|| skip_while(comment, |c| !is_line_end(c)))
    }

    /// A fence may name a language. Anything else after it might be data, and is not skipped.
    fn skip_fence(self, input: Unread<'_>) -> Option<Unread<'_>> {
        let run = |mark: u8| take_while_m_n(3, usize::MAX, move |byte| byte == mark);
        let margin = |input| Ok((self.skip_margin(input), ()));
        let fence: Parsed<'_, _> =
            (alt((run(b'`'), run(b'~'))), opt((margin, alpha1, alphanumeric0))).parse(input);
        fence.ok().filter(|_| self.skips_comments).map(|(rest, _)| rest)
    }
}

/// The spaces that were skipped on the way from `start` to `end`.
fn spaces_between(start: Unread<'_>, end: Unread<'_>) -> impl Iterator<Item = char> {
    let skipped = start[..start.len() - end.len()].utf8_chunks();
    skipped.flat_map(|chunk| chunk.valid().chars()).filter(|&c| is_space(c))
}
