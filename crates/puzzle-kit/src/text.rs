//! From text to a parsed puzzle, or to an error with its place.

use std::convert::Infallible;
use std::str::FromStr;

use nom::sequence::terminated;
use nom::{Finish, Offset, Parser};

use crate::characters::{is_line_end, without_file_marks};
use crate::decode::check_size;
use crate::error::{ErrorKind, ParseError, Reason};
use crate::grammar::{
    Parsed, Syntax, SyntaxError, Unread, expect_line_end, spreadsheet, unexpected,
};
use crate::not_input;

/// Runs a puzzle's grammar, which starts at the first data and must read all of it.
///
/// # Errors
///
/// If the text is empty or too large, if the grammar refuses it, or if any data is left over.
pub fn parse<'a, T>(
    text: &'a str,
    syntax: Syntax,
    grammar: impl FnOnce(Unread<'a>) -> Parsed<'a, T>,
) -> Result<T, ParseError> {
    parse_value(text, syntax, "copy your input again from the puzzle's site", grammar)
}

/// Calls a parser that may be no more than `text.split("\n\n")`. Each line ends with LF, the last too,
/// and there is no empty line at either end. It never gets an empty text or a failed download.
#[doc(hidden)]
pub fn parse_tidied<T: FromStr<Err = ParseError>>(text: &str) -> Result<T, ParseError> {
    parse(text, Syntax { skips_blank_lines: true, ..Syntax::EXACT }, |_| Ok((&[][..], ())))?;
    let whole = without_file_marks(text).replace("\r\n", "\n").replace(is_line_end, "\n");
    let data = whole.trim_start_matches('\n');
    let lines_above = whole.len() - data.len();
    let data = format!("{}\n", data.trim_end_matches('\n'));
    data.parse().map_err(|error: ParseError| error.moved_down(lines_above))
}

/// As [`parse`], for a value that need not come from the puzzle's site. `if_empty` is the hint for a
/// text without data.
#[doc(hidden)]
pub fn parse_value<'a, T>(
    text: &'a str,
    syntax: Syntax,
    if_empty: &'static str,
    grammar: impl FnOnce(Unread<'a>) -> Parsed<'a, T>,
) -> Result<T, ParseError> {
    check_size(text.len())?;
    let text = without_file_marks(text);
    let data = syntax.skip_filler(text.as_bytes());
    if data.is_empty() {
        let cause = "the input is empty, or holds only blanks and comments";
        return Err(Reason::new(ErrorKind::Empty, cause, if_empty).at(text, 0));
    }
    if let Some(reason) = not_input::by_whole_data(data) {
        return Err(reason.at(text, text.len() - data.len()));
    }
    read_to_end(text, syntax, "compare it with the example", grammar(data))
}

/// Runs the grammar of a value that takes one line. `hint` says how that is written.
#[doc(hidden)]
pub fn parse_line<'a, T>(
    text: &'a str,
    syntax: Syntax,
    hint: &'static str,
    grammar: impl FnMut(Unread<'a>) -> Parsed<'a, T>,
) -> Result<T, ParseError> {
    let mut line = terminated(grammar, expect_line_end(syntax, hint));
    read_to_end(text, syntax, hint, line.parse(syntax.skip_filler(text.as_bytes())))
}

/// Refuses any data that the grammar has left, and gives an error its place.
fn read_to_end<'a, T>(
    text: &'a str,
    syntax: Syntax,
    hint: &'static str,
    parsed: Parsed<'a, T>,
) -> Result<T, ParseError> {
    let whole = parsed.and_then(|(rest, parsed)| match syntax.skip_filler(rest) {
        [] => Ok((rest, parsed)),
        extra => Err(unexpected(extra, "the end of the input", hint)),
    });
    whole.finish().map(|(_, parsed)| parsed).map_err(|error| locate(text, syntax, error))
}

#[cold]
fn locate(text: &str, syntax: Syntax, error: SyntaxError<'_>) -> ParseError {
    let (at, mut reason) = error.into_parts();
    if syntax.reads_spreadsheets && reason.kind == ErrorKind::Unexpected {
        reason = spreadsheet::bad_cell(at).unwrap_or(reason);
    }
    let offset = match text.as_bytes().offset(at) {
        // What is missing at the very end is shown on the last line that holds anything.
        end if end == text.len() => text.trim_end().len(),
        offset => offset,
    };
    let before = text.get(..offset).unwrap_or_default();
    let line_start = before.trim_end_matches(|c| !is_line_end(c)).len();
    let is_first_data = syntax.skip_filler(&text.as_bytes()[..line_start]).is_empty();
    match not_input::by_refused_line(&text[line_start..], is_first_data) {
        Some(reason) => reason.at(text, line_start),
        None => reason.at(text, offset),
    }
}

/// The error for a text that is not like any puzzle's input.
#[doc(hidden)]
#[must_use]
pub fn unrecognized(text: &str) -> ParseError {
    let refuse = |data| -> Parsed<'_, Infallible> {
        Err(unexpected(data, "the input of a puzzle", "choose the puzzle, to see what it expects"))
    };
    let Err(error) = parse(text, Syntax::LENIENT, refuse);
    error
}

#[test]
fn a_grammar_for_any_line_takes_no_failed_download() {
    use crate::grammar::{lines, rest_of_line};
    let kind = |text| {
        let parsed = parse(text, Syntax::EXACT, lines(Syntax::EXACT, "", rest_of_line));
        parsed.err().map(|error| error.kind())
    };
    for text in ["404 Not Found\n", "<!DOCTYPE html>\n<p>1"] {
        assert_eq!(kind(text), Some(ErrorKind::FailedDownload), "{text}");
    }
    assert_eq!(["<v^>", "not found\nfound\n"].map(kind), [None; 2]);
}
