//! The words of a line: keywords and numbers.

use std::any::type_name;
use std::fmt::Display;
use std::ops::{Bound, RangeBounds};

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alpha1, digit1, u64 as digits};
use nom::combinator::opt;
use nom::number::complete::recognize_float;

use super::outcome::{Parsed, SyntaxError, Unread, mismatch, refuse, unexpected};
use super::syntax::Syntax;
use crate::characters::{is_line_end, skip_while};
use crate::error::ErrorKind;
use crate::excerpt::describe;

/// `parser`, after the gap from the word before. At a line's end it says what is missing.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// use nom::Parser;
///
/// let side = || number(SYNTAX, "a side", 1..=99, HINT);
/// let mut two = (side(), next_word(SYNTAX, side()));
/// assert_eq!(parse("3 4", SYNTAX, |input| two.parse(input)), Ok((3, 4)));
/// ```
pub fn next_word<'a, T>(
    syntax: Syntax,
    mut parser: impl Parser<Unread<'a>, Output = T, Error = SyntaxError<'a>>,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, T> {
    move |input| match syntax.gap(input) {
        Ok((word, _)) => parser.parse(word),
        Err(_) if syntax.line_end(input).is_ok() => parser.parse(input),
        Err(_) => Err(unexpected(input, "a space", "compare the line with the example")),
    }
}

/// Reads the end of a line or of the input, and refuses anything else. [`lines`](super::lines) does
/// this for each of its lines.
pub fn expect_line_end<'a>(
    syntax: Syntax,
    hint: &'static str,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, ()> {
    move |input| {
        syntax.line_end(input).map_err(|_| {
            let extra = syntax.gap(input).ok().filter(|_| syntax.skips_spaces);
            unexpected(extra.map_or(input, |(word, _)| word), "the end of the line", hint)
        })
    }
}

/// The rest of a line as text, without its end. Unlike nom's `not_line_ending`, it knows every line end.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let all = parse("one 1\rtwo\n", SYNTAX, lines(SYNTAX, HINT, rest_of_line));
/// assert_eq!(all, Ok(vec!["one 1", "two"]));
/// ```
pub fn rest_of_line(input: Unread<'_>) -> Parsed<'_, &str> {
    let end = skip_while(input, |c| !is_line_end(c));
    let text = str::from_utf8(&input[..input.len() - end.len()]).map_err(|_| mismatch(input))?;
    Ok((end, text))
}

/// A whole word of letters from `words`, which gives each its meaning. Any other word is a mismatch,
/// so put [`expect`](super::expect) around it for a clear error.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let step = expect("`up` or `down`", HINT, keyword(SYNTAX, [("up", -1), ("down", 1)]));
/// assert_eq!(parse("down", SYNTAX, step), Ok(1));
/// ```
pub fn keyword<'a, T: Copy, const N: usize>(
    syntax: Syntax,
    words: [(&'static str, T); N],
) -> impl FnMut(Unread<'a>) -> Parsed<'a, T> {
    move |input| {
        let (rest, word) = whole_word(syntax, input, alpha1)?;
        let matches = |name: &[u8]| {
            if syntax.folds_case { name.eq_ignore_ascii_case(word) } else { name == word }
        };
        let found = words.iter().find(|(name, _)| matches(name.as_bytes()));
        found.map(|&(_, meaning)| (rest, meaning)).ok_or_else(|| mismatch(input))
    }
}

/// A whole number in `range`, with a minus sign if it is negative. `..` takes all that its type can
/// hold, and `what` names it in an error.
///
/// Anything else is refused, so in an `alt` it must come last. It must be a whole word, or end at
/// punctuation: for the `2` of `2x3`, use nom's `character::complete::u32` or its like.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let level = || number::<i8>(SYNTAX, "a level", -9..=9, HINT);
/// assert_eq!(parse("-3", SYNTAX, level()), Ok(-3));
/// let error = parse("12", SYNTAX, level()).unwrap_err();
/// assert_eq!(error.cause(), "`12` is too large: a level must be a whole number from -9 to 9");
/// ```
pub fn number<'a, T: Display + PartialOrd + TryFrom<i128>>(
    syntax: Syntax,
    what: &'static str,
    range: impl RangeBounds<T>,
    hint: &'static str,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, T> {
    let minus = || opt(alt((tag("-"), tag("\u{2212}"))));
    move |input| {
        if let Ok((rest, (minus, size))) = whole_word(syntax, input, (minus(), digits))
            && let Ok(number) = T::try_from(minus.map_or(1, |_| -1) * i128::from(size))
            && range.contains(&number)
        {
            return Ok((rest, number));
        }
        // nom reports an overflow as a missing digit, so numbers are told from words here.
        if whole_word(syntax, input, (minus(), recognize_float)).is_err() {
            return Err(unexpected(input, what, hint));
        }
        let is_too_small = whole_word(syntax, input, digits).is_ok_and(|(_, size)| {
            let from_start = (range.start_bound(), Bound::Unbounded);
            T::try_from(size.into()).is_ok_and(|number| !from_start.contains(&number))
        });
        let is_too_large = whole_word(syntax, input, digit1).is_ok() && !is_too_small;
        let found = describe(input);
        let rule = format!("{what} must be a whole number{}", in_words(&range));
        let cause = match range.end_bound() {
            _ if !is_too_large => format!("{rule}, found {found}"),
            Bound::Unbounded => format!("{found} is too large for {what}"),
            _ => format!("{found} is too large: {rule}"),
        };
        Err(refuse(input, ErrorKind::OutOfRange, cause, hint))
    }
}

/// A range, worded to follow "a whole number".
fn in_words<T: Display>(range: &impl RangeBounds<T>) -> String {
    let start = match range.start_bound() {
        Bound::Included(least) => format!(" from {least}"),
        Bound::Excluded(limit) => format!(" from above {limit}"),
        Bound::Unbounded => String::new(),
    };
    match range.end_bound() {
        Bound::Included(most) if start.is_empty() => format!(" up to {most}"),
        Bound::Included(most) => format!("{start} to {most}"),
        Bound::Excluded(limit) => format!("{start} up to, but not including, {limit}"),
        Bound::Unbounded if start.is_empty() => format!(" that fits in `{}`", type_name::<T>()),
        Bound::Unbounded => format!("{start} on"),
    }
}

/// What `parser` reads, if the word ends there. Where punctuation is data, it ends a word too.
fn whole_word<'a, T>(
    syntax: Syntax,
    input: Unread<'a>,
    mut parser: impl Parser<Unread<'a>, Output = T, Error = SyntaxError<'a>>,
) -> Parsed<'a, T> {
    let (rest, word) = match input {
        [b'"', inside @ ..] if syntax.reads_spreadsheets => {
            let (rest, word) = parser.parse(syntax.skip_margin(inside))?;
            (tag("\"")(syntax.skip_margin(rest))?.0, word)
        }
        _ => parser.parse(input)?,
    };
    let ends = match rest {
        [b' ' | b'\r' | b'\n', ..] => true,
        [b'.', b'0'..=b'9', ..] => false,
        [next, ..] if !syntax.reads_spreadsheets => !next.is_ascii_alphanumeric(),
        _ => syntax.gap(rest).is_ok() || syntax.line_end(rest).is_ok(),
    };
    if ends { Ok((rest, word)) } else { Err(mismatch(input)) }
}
