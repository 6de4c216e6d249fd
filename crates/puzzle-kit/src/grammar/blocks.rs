//! Many lines: a list, groups between blank lines, and a grid of characters.

use nom::Parser;

use super::outcome::{Parsed, SyntaxError, Unread, mismatch, refuse, unexpected};
use super::syntax::Syntax;
use super::words::expect_line_end;
use crate::characters::{is_line_end, skip_while, split_first};
use crate::error::ErrorKind;

/// Reads whole lines, with their ends, into a state. It starts at a line's first word.
pub trait LineReader<S>: for<'a> Fn(&mut S, Unread<'a>) -> Parsed<'a, ()> {}

impl<S, F: for<'a> Fn(&mut S, Unread<'a>) -> Parsed<'a, ()>> LineReader<S> for F {}

/// The shortcut that leaves every line to the general grammar.
pub fn no_shortcut<'a, S>(_: &mut S, input: Unread<'a>) -> Parsed<'a, ()> {
    Err(mismatch(input))
}

/// Reads every line that holds data into `state`, to the end of the input.
///
/// `line` defines what is valid. `shortcut` is tried first, and reads clean lines faster; on a
/// mismatch it leaves the state as it was.
#[inline]
pub fn fold_lines<S>(
    syntax: Syntax,
    mut input: Unread<'_>,
    mut state: S,
    shortcut: impl LineReader<S>,
    line: impl LineReader<S>,
) -> Parsed<'_, S> {
    loop {
        if !input.first().is_some_and(u8::is_ascii_alphanumeric) {
            input = syntax.skip_filler(input);
        }
        if input.is_empty() {
            return Ok((input, state));
        }
        (input, ()) = match shortcut(&mut state, input) {
            Err(nom::Err::Error(_)) => match line_in_one_cell(syntax, input) {
                Some((next_line, words)) => (next_line, line(&mut state, words)?.1),
                None => line(&mut state, input)?,
            },
            read => read?,
        };
    }
}

/// The words of a line such as `"A Y"`. It must not start with a number: `"1 234"` could be one.
fn line_in_one_cell(syntax: Syntax, input: Unread<'_>) -> Option<(Unread<'_>, Unread<'_>)> {
    let words = input.strip_prefix(b"\"").filter(|_| syntax.reads_spreadsheets)?;
    let end = skip_while(words, |c| c != '"' && !is_line_end(c));
    let (next_line, ()) = syntax.line_end(end.strip_prefix(b"\"")?).ok()?;
    words.first()?.is_ascii_alphabetic().then(|| (next_line, &words[..words.len() - end.len()]))
}

/// One or more lines, each read by `line`, up to a blank line or the end of the input.
///
/// `line` reads what is on a line, and not its end. A blank line ends the list even if the syntax skips
/// blank lines, so two sections are `(lines(..), lines(..))`; that needs `skips_blank_lines`.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let depths = lines(SYNTAX, HINT, number(SYNTAX, "a depth", 0..=999, HINT));
/// assert_eq!(parse("199\n200\n", SYNTAX, depths), Ok(vec![199, 200]));
/// ```
pub fn lines<'a, T>(
    syntax: Syntax,
    hint: &'static str,
    mut line: impl Parser<Unread<'a>, Output = T, Error = SyntaxError<'a>>,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, Vec<T>> {
    move |mut input| {
        let mut lines = Vec::new();
        let is_end = |rest| syntax.line_end(rest).is_ok() || syntax.skip_filler(rest).is_empty();
        while lines.is_empty() || !is_end(input) {
            let (rest, read) = line.parse(syntax.skip_filler(input))?;
            lines.push(read);
            (input, ()) = expect_line_end(syntax, hint)(rest)?;
        }
        Ok((input, lines))
    }
}

/// One or more groups of lines, with a blank line between them. `group` reads whole lines, as
/// [`lines`] and [`grid`] do.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let group = lines(SYNTAX, HINT, number(SYNTAX, "a weight", 0..=99, HINT));
/// assert_eq!(parse("1\n2\n\n3\n", SYNTAX, groups(SYNTAX, group)), Ok(vec![vec![1, 2], vec![3]]));
/// ```
pub fn groups<'a, T>(
    syntax: Syntax,
    mut group: impl Parser<Unread<'a>, Output = T, Error = SyntaxError<'a>>,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, Vec<T>> {
    move |mut input| {
        let mut groups = Vec::new();
        loop {
            let (rest, read) = group.parse(input)?;
            groups.push(read);
            match syntax.line_end(rest) {
                Ok((end, ())) if syntax.skip_filler(end).is_empty() => return Ok((end, groups)),
                Ok((next, ())) => input = next,
                Err(_) => return Ok((rest, groups)),
            }
        }
    }
}

/// Rows of equal length, with a cell for each character, up to a blank line or the end of the input.
/// `cell` gives `None` for a character that is not valid, and `what` names those that are.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let is_wall = |c| ".#".contains(c).then_some(c == '#');
/// let map = parse("#.\n..\n", SYNTAX, grid(SYNTAX, "`.` or `#`", HINT, is_wall));
/// assert_eq!(map, Ok(vec![vec![true, false], vec![false, false]]));
/// ```
pub fn grid<'a, T>(
    syntax: Syntax,
    what: &'static str,
    hint: &'static str,
    cell: impl Fn(char) -> Option<T>,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, Vec<Vec<T>>> {
    move |input| {
        let mut first_width = None;
        let row = |start: Unread<'a>| {
            let (mut rest, mut row) = (start, Vec::new());
            while row.is_empty() || syntax.line_end(rest).is_err() {
                let read = split_first(rest).and_then(|(c, rest)| Some((cell(c)?, rest)));
                let (value, after) = read.ok_or_else(|| unexpected(rest, what, hint))?;
                row.push(value);
                rest = after;
            }
            let (expected, found) = (*first_width.get_or_insert(row.len()), row.len());
            check_width(start, expected, found).map(|()| (rest, row))
        };
        lines(syntax, hint, row)(input)
    }
}

/// Refuses the row at `at` unless it has as many cells as the first.
pub fn check_width(
    at: Unread<'_>,
    expected: usize,
    found: usize,
) -> Result<(), nom::Err<SyntaxError<'_>>> {
    if found == expected {
        return Ok(());
    }
    let cause = format!("expected {expected} cells, as in the first row, found {found}");
    let hint = "every row of the grid has the same length; was a line cut or wrapped?";
    Err(refuse(at, ErrorKind::Layout, cause, hint))
}

#[test]
fn what_is_skipped_may_stand_around_groups() {
    let syntax = Syntax::LENIENT;
    for text in ["1\n2\n\n3", "\n1\n# a\n2\n\n\n3\n\n\n", "1\n2\n\n3\n# b\n"] {
        let group = lines(syntax, "", super::number(syntax, "a digit", 0..=9, ""));
        let parsed = crate::text::parse(text, syntax, groups(syntax, group));
        assert_eq!(parsed, Ok(vec![vec![1, 2], vec![3]]), "{text}");
    }
}
