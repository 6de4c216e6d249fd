//! The nom parsers that every puzzle's grammar is built from. Each form in which people save an
//! input (line ends, blanks, comments, letter case) is handled here, once.

use std::fmt::Display;
use std::ops::RangeInclusive;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while_m_n};
use nom::character::complete::{alpha1, alphanumeric0, char, satisfy, u64 as digits};
use nom::combinator::{eof, opt, peek, recognize, value};
use nom::multi::many1_count;
use nom::number::complete::recognize_float;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use crate::ErrorKind;
use crate::error::Refusal;
use crate::excerpt::describe;

/// The text that is still to be read. It is valid UTF-8; bytes are just quicker to slice.
pub type Input<'a> = &'a [u8];

/// What a parser returns.
pub type Parsed<'a, T> = IResult<Input<'a>, T, Fault<'a>>;

/// A parser's error. It allocates only once it is final, so trying an alternative is cheap.
#[derive(Debug)]
pub struct Fault<'a> {
    at: Input<'a>,
    refusal: Option<Box<Refusal>>,
}

impl<'a> Fault<'a> {
    pub(crate) fn into_parts(self) -> (Input<'a>, Refusal) {
        let unexplained = || {
            let cause = format!("did not expect {}", describe(self.at));
            Refusal::new(ErrorKind::Unexpected, cause, "compare the line with the example")
        };
        (self.at, self.refusal.map_or_else(unexplained, |refusal| *refusal))
    }
}

impl<'a> nom::error::ParseError<Input<'a>> for Fault<'a> {
    #[inline]
    fn from_error_kind(at: Input<'a>, _: nom::error::ErrorKind) -> Self {
        Self { at, refusal: None }
    }

    #[inline]
    fn append(_: Input<'a>, _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}

/// The final error: no alternative is tried after it.
#[cold]
pub fn refusal<'a>(
    at: Input<'a>,
    kind: ErrorKind,
    cause: impl Into<String>,
    hint: &'static str,
) -> nom::Err<Fault<'a>> {
    nom::Err::Failure(Fault { at, refusal: Some(Box::new(Refusal::new(kind, cause, hint))) })
}

/// Refuses the input unless `parser` matches, saying `what` was expected.
pub fn expect<'a, T>(
    what: &'static str,
    hint: &'static str,
    mut parser: impl Parser<Input<'a>, Output = T, Error = Fault<'a>>,
) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => Err(unexpected(skip_blanks(input), what, hint)),
        result => result,
    }
}

/// The refusal for finding anything other than `what`.
#[cold]
#[must_use]
pub fn unexpected<'a>(at: Input<'a>, what: &str, hint: &'static str) -> nom::Err<Fault<'a>> {
    refusal(at, ErrorKind::Unexpected, format!("expected {what}, found {}", describe(at)), hint)
}

/// Reads whole lines, with their ends, into a state. It starts at a line's first word.
pub trait LineReader<S>: for<'a> Fn(&mut S, Input<'a>) -> Parsed<'a, ()> {}

impl<S, F: for<'a> Fn(&mut S, Input<'a>) -> Parsed<'a, ()>> LineReader<S> for F {}

/// Reads every line that holds data into `state`.
///
/// `line` defines what is valid. `shortcut` is tried first, and reads clean lines faster; on a
/// mismatch it leaves the state as it was.
#[inline]
pub fn fold_lines<S>(
    mut input: Input<'_>,
    mut state: S,
    shortcut: impl LineReader<S>,
    line: impl LineReader<S>,
) -> Parsed<'_, S> {
    loop {
        if !input.first().is_some_and(u8::is_ascii_alphanumeric) {
            input = skip_filler(input);
        }
        if input.is_empty() {
            return Ok((input, state));
        }
        (input, ()) = match shortcut(&mut state, input) {
            Err(nom::Err::Error(_)) => line(&mut state, input)?,
            read => read?,
        };
    }
}

/// The shortcut that leaves every line to the general grammar.
pub fn no_shortcut<'a, S>(_: &mut S, input: Input<'a>) -> Parsed<'a, ()> {
    Err(mismatch(input))
}

/// From the start of a line, skips blanks, blank lines, `#` comments and Markdown code fences.
#[must_use]
pub fn skip_filler(mut input: Input<'_>) -> Input<'_> {
    loop {
        input = skip_blanks(input);
        let comment = recognize((char('#'), take_till(|byte| byte == b'\r' || byte == b'\n')));
        match alt((tag("\n"), tag("\r"), comment, code_fence)).parse(input) {
            Ok((rest, _)) => input = rest,
            Err(_) => return input,
        }
    }
}

/// A fence may name a language, but anything else after it might be data and is not skipped.
fn code_fence(input: Input<'_>) -> Parsed<'_, Input<'_>> {
    let run = |mark: u8| take_while_m_n(3, usize::MAX, move |byte| byte == mark);
    let language = (opt(blanks), alpha1, alphanumeric0);
    recognize((alt((run(b'`'), run(b'~'))), opt(language), line_end)).parse(input)
}

/// One or more spaces, tabs or no-break spaces.
pub fn blanks(input: Input<'_>) -> Parsed<'_, ()> {
    let no_break = alt((tag("\u{a0}"), tag("\u{2007}"), tag("\u{202f}")));
    value((), many1_count(alt((tag(" "), tag("\t"), no_break)))).parse(input)
}

fn skip_blanks(input: Input<'_>) -> Input<'_> {
    match input.first() {
        Some(b' ' | b'\t' | 0x80..) => blanks(input).map_or(input, |(rest, ())| rest),
        _ => input,
    }
}

/// Any trailing blanks, then LF, CRLF, CR or the end of the input.
pub fn line_end(input: Input<'_>) -> Parsed<'_, ()> {
    value((), alt((tag("\n"), tag("\r\n"), tag("\r"), eof))).parse(skip_blanks(input))
}

/// Refuses the input unless the line ends here.
pub fn expect_line_end<'a>(hint: &'static str) -> impl FnMut(Input<'a>) -> Parsed<'a, ()> {
    expect("the end of the line", hint, line_end)
}

/// What stands between two items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Blanks alone.
    Blanks,
    /// A comma, with or without blanks.
    Comma,
    /// A semicolon, with or without blanks.
    Semicolon,
}

/// A [`Separator`].
pub fn separator(input: Input<'_>) -> Parsed<'_, Separator> {
    let mark = alt((value(Separator::Comma, char(',')), value(Separator::Semicolon, char(';'))));
    let padded = terminated(preceded(opt(blanks), mark), opt(blanks));
    alt((padded, value(Separator::Blanks, blanks))).parse(input)
}

fn word_end(input: Input<'_>) -> Parsed<'_, ()> {
    peek(alt((value((), satisfy(|c| matches!(c, ' ' | ',' | ';'))), line_end, blanks))).parse(input)
}

/// A whole word from `words`, in any letter case and after any blanks.
pub fn keyword<'a, T: Copy, const N: usize>(
    words: [(&'static str, T); N],
) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
    move |input| {
        let (rest, word) = terminated(alpha1, word_end).parse(skip_blanks(input))?;
        match words.iter().find(|(name, _)| name.as_bytes().eq_ignore_ascii_case(word)) {
            Some(&(_, meaning)) => Ok((rest, meaning)),
            None => Err(mismatch(input)),
        }
    }
}

/// The error that lets the next alternative be tried.
#[inline]
#[must_use]
pub fn mismatch(at: Input<'_>) -> nom::Err<Fault<'_>> {
    nom::Err::Error(Fault { at, refusal: None })
}

/// A whole number in `range`, after any blanks. Anything else is refused; `what` names it.
pub fn number<'a, T: Display + PartialOrd + TryFrom<u64>>(
    what: &'static str,
    range: RangeInclusive<T>,
    hint: &'static str,
) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
    move |input| {
        let input = skip_blanks(input);
        if let Ok((rest, read)) = terminated(digits, word_end).parse(input)
            && let Ok(number) = T::try_from(read)
            && range.contains(&number)
        {
            return Ok((rest, number));
        }
        // nom reports an overflow as a missing digit, so numbers are told from words here.
        if (opt(tag("\u{2212}")), recognize_float, word_end).parse(input).is_err() {
            return Err(unexpected(input, what, hint));
        }
        let (least, most, found) = (range.start(), range.end(), describe(input));
        let cause = format!("{what} must be a whole number from {least} to {most}, found {found}");
        Err(refusal(input, ErrorKind::OutOfRange, cause, hint))
    }
}
