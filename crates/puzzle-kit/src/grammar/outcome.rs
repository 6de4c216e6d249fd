//! What a parser returns, and its two ways to fail: a mismatch and a refusal.

use nom::{IResult, Parser};

use crate::error::{ErrorKind, Reason};
use crate::excerpt::describe;

/// The text that is still to be read. It is valid UTF-8; bytes are just quicker to slice.
pub type Unread<'a> = &'a [u8];

/// What a parser returns.
pub type Parsed<'a, T> = IResult<Unread<'a>, T, SyntaxError<'a>>;

/// A parser's error. It allocates only once it is final, so trying an alternative is cheap.
#[derive(Debug)]
pub struct SyntaxError<'a> {
    at: Unread<'a>,
    reason: Option<Box<Reason>>,
}

impl<'a> SyntaxError<'a> {
    pub(crate) fn into_parts(self) -> (Unread<'a>, Reason) {
        let unexplained = || {
            let cause = format!("did not expect {}", describe(self.at));
            Reason::new(ErrorKind::Unexpected, cause, "compare the line with the example")
        };
        (self.at, self.reason.map_or_else(unexplained, |reason| *reason))
    }
}

impl<'a> nom::error::ParseError<Unread<'a>> for SyntaxError<'a> {
    #[inline]
    fn from_error_kind(at: Unread<'a>, _: nom::error::ErrorKind) -> Self {
        Self { at, reason: None }
    }

    #[inline]
    fn append(_: Unread<'a>, _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}

/// Lets nom's `map_res` be used. Its failure is a mismatch.
impl<'a, E> nom::error::FromExternalError<Unread<'a>, E> for SyntaxError<'a> {
    fn from_external_error(at: Unread<'a>, _: nom::error::ErrorKind, _: E) -> Self {
        Self { at, reason: None }
    }
}

/// The error that lets the next alternative be tried.
#[inline]
#[must_use]
pub fn mismatch(at: Unread<'_>) -> nom::Err<SyntaxError<'_>> {
    nom::Err::Error(SyntaxError { at, reason: None })
}

/// The final error: no alternative is tried after it. `at` is the unread text from the fault on.
#[cold]
pub fn refuse<'a>(
    at: Unread<'a>,
    kind: ErrorKind,
    cause: impl Into<String>,
    hint: &'static str,
) -> nom::Err<SyntaxError<'a>> {
    nom::Err::Failure(SyntaxError { at, reason: Some(Box::new(Reason::new(kind, cause, hint))) })
}

/// The refusal for finding anything other than `what`.
#[cold]
#[must_use]
pub fn unexpected<'a>(at: Unread<'a>, what: &str, hint: &'static str) -> nom::Err<SyntaxError<'a>> {
    refuse(at, ErrorKind::Unexpected, format!("expected {what}, found {}", describe(at)), hint)
}

/// Refuses the input unless `parser` matches, saying `what` was expected.
///
/// ```
/// # use puzzle_kit::grammar::*;
/// # use puzzle_kit::text::parse;
/// # const SYNTAX: Syntax = Syntax::EXACT;
/// # const HINT: &str = "";
/// let arrow = expect("`->`", HINT, nom::bytes::complete::tag("->"));
/// assert_eq!(parse("=>", SYNTAX, arrow).unwrap_err().cause(), "expected `->`, found `=>`");
/// ```
pub fn expect<'a, T>(
    what: &'static str,
    hint: &'static str,
    mut parser: impl Parser<Unread<'a>, Output = T, Error = SyntaxError<'a>>,
) -> impl FnMut(Unread<'a>) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => Err(unexpected(input, what, hint)),
        result => result,
    }
}
