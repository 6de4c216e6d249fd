//! The error that every parser returns.

use crate::characters::is_line_end;
use crate::excerpt::Excerpt;

/// Why an input was refused, where, and what to do about it.
///
/// `Display` gives all three on one line, with any text from the input escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}, column {column}: {} ({})", .reason.cause, .reason.hint)]
pub struct ParseError {
    line: usize,
    column: usize,
    reason: Box<Reason>,
    excerpt: Excerpt,
}

/// The kinds of input that are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Nothing but blanks and comments.
    Empty,
    /// A login notice or a web page, saved in place of the input.
    FailedDownload,
    /// Rich text, a binary or damaged file, or anything but UTF-8 and UTF-16 with its byte-order mark.
    NotText,
    /// More bytes or more work than the limits allow.
    TooLarge,
    /// A word that does not belong there, or a missing one.
    Unexpected,
    /// A number that is negative, fractional, too small or too large.
    OutOfRange,
    /// A line that could be read in two ways, such as `1,234`.
    Ambiguous,
    /// Lines that do not fit together, such as a ragged grid or sections out of order.
    Layout,
}

/// An error without its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reason {
    pub kind: ErrorKind,
    pub cause: String,
    pub hint: &'static str,
}

impl Reason {
    pub fn new(kind: ErrorKind, cause: impl Into<String>, hint: &'static str) -> Self {
        Self { kind, cause: cause.into(), hint }
    }

    /// Places the error at a byte offset. Parsers keep no positions: they are counted here.
    #[cold]
    pub fn at(self, text: &str, offset: usize) -> ParseError {
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let line_ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
        let before = before.rsplit(is_line_end).next().unwrap_or_default();
        ParseError {
            line: line_ends + 1,
            column: before.chars().count() + 1,
            reason: Box::new(self),
            excerpt: Excerpt::new(before, after),
        }
    }
}

impl ParseError {
    /// For a text that was parsed without its first lines.
    pub(crate) fn moved_down(self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self }
    }

    /// What kind of input this was.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.reason.kind
    }

    /// The line, counted from 1. LF, CRLF, CR and Unicode's other line ends each end one.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, counted in characters from 1, after any byte-order mark.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong. The wording may change between releases; match on [`kind`](Self::kind).
    #[must_use]
    pub fn cause(&self) -> &str {
        &self.reason.cause
    }

    /// What to do about it.
    #[must_use]
    pub fn hint(&self) -> &str {
        self.reason.hint
    }

    #[doc(hidden)]
    #[must_use]
    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }
}
