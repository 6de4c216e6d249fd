//! The words of a line: keywords and numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alpha1, u64 as digits};
use nom::combinator::opt;
use nom::number::complete::recognize_float;

use super::outcome::{Input, Parsed, SyntaxError, mismatch, refuse, unexpected};
use super::syntax::Syntax;
use crate::error::ErrorKind;
use crate::excerpt::describe;

impl Syntax {
    /// `parser`, after the gap from the word before. At a line's end it says what is missing.
    pub fn next<'a, T>(
        self,
        mut parser: impl Parser<Input<'a>, Output = T, Error = SyntaxError<'a>>,
    ) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
        move |input| match self.gap(input) {
            Ok((word, _)) => parser.parse(word),
            Err(_) if self.line_end(input).is_ok() => parser.parse(input),
            Err(_) => Err(unexpected(input, "a space", "compare the line with the example")),
        }
    }

    /// Refuses the input unless the line ends here.
    pub fn expect_line_end<'a>(
        self,
        hint: &'static str,
    ) -> impl FnMut(Input<'a>) -> Parsed<'a, ()> {
        move |input| {
            self.line_end(input).map_err(|_| {
                let extra = self.gap(input).ok().filter(|_| self.skips_spaces);
                unexpected(extra.map_or(input, |(word, _)| word), "the end of the line", hint)
            })
        }
    }

    /// A whole word from `words`.
    pub fn keyword<'a, T: Copy, const N: usize>(
        self,
        words: [(&'static str, T); N],
    ) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
        move |input| {
            let (rest, word) = self.whole_word(input, alpha1)?;
            let matches = |name: &[u8]| {
                if self.folds_case { name.eq_ignore_ascii_case(word) } else { name == word }
            };
            let found = words.iter().find(|(name, _)| matches(name.as_bytes()));
            found.map(|&(_, meaning)| (rest, meaning)).ok_or_else(|| mismatch(input))
        }
    }

    /// A whole number in `range`, with a minus sign if it is negative. Anything else is refused;
    /// `what` names it.
    pub fn number<'a, T: Display + PartialOrd + TryFrom<i128>>(
        self,
        what: &'static str,
        range: RangeInclusive<T>,
        hint: &'static str,
    ) -> impl FnMut(Input<'a>) -> Parsed<'a, T> {
        let minus = || opt(alt((tag("-"), tag("\u{2212}"))));
        move |input| {
            if let Ok((rest, (minus, size))) = self.whole_word(input, (minus(), digits))
                && let Ok(number) = T::try_from(minus.map_or(1, |_| -1) * i128::from(size))
                && range.contains(&number)
            {
                return Ok((rest, number));
            }
            // nom reports an overflow as a missing digit, so numbers are told from words here.
            if self.whole_word(input, (minus(), recognize_float)).is_err() {
                return Err(unexpected(input, what, hint));
            }
            let (least, most, found) = (range.start(), range.end(), describe(input));
            let cause =
                format!("{what} must be a whole number from {least} to {most}, found {found}");
            Err(refuse(input, ErrorKind::OutOfRange, cause, hint))
        }
    }

    /// What `parser` reads, if the word ends there. Where punctuation is data, it ends a word too.
    fn whole_word<'a, T>(
        self,
        input: Input<'a>,
        mut parser: impl Parser<Input<'a>, Output = T, Error = SyntaxError<'a>>,
    ) -> Parsed<'a, T> {
        let (rest, word) = match input {
            [b'"', inside @ ..] if self.reads_spreadsheets => {
                let (rest, word) = parser.parse(self.skip_margin(inside))?;
                (tag("\"")(self.skip_margin(rest))?.0, word)
            }
            _ => parser.parse(input)?,
        };
        let ends = match rest {
            [b' ' | b'\r' | b'\n', ..] => true,
            [b'.', b'0'..=b'9', ..] => false,
            [next, ..] if !self.reads_spreadsheets => !next.is_ascii_alphanumeric(),
            _ => self.gap(rest).is_ok() || self.line_end(rest).is_ok(),
        };
        if ends { Ok((rest, word)) } else { Err(mismatch(input)) }
    }
}
