//! The nom parsers that a puzzle's grammar is built from.
//!
//! A grammar is a function from [`Unread`] bytes to a [`Parsed`] value, and [`parse`](crate::text::parse)
//! runs it. The helpers handle each form in which people save an input, and say what they expected.
//! Most take a [`Syntax`], which says what is skipped, and a `hint`, which is shown under an error.
//!
//! | To read | Use |
//! | --- | --- |
//! | A number, with or without a sign | [`number`] |
//! | One of a few words | [`keyword`] |
//! | The next word, after a space | [`next_word`] |
//! | Punctuation, or anything else that nom can read | [`expect`] around nom's parser |
//! | Any line, as text | [`rest_of_line`] |
//! | Lines, up to a blank one | [`lines`] |
//! | Groups of lines, with blank lines between them | [`groups`] |
//! | A map of characters | [`grid`] |
//! | The end of a line that stands by itself | [`expect_line_end`] |
//!
//! Use nom's `complete` parsers. They give bytes, which `String::from_utf8_lossy` turns into text. This
//! grammar has two sections: names with a number, and then lists.
//!
//! ```
//! use nom::Parser;
//! use nom::bytes::complete::tag;
//! use nom::character::complete::alpha1;
//! use nom::multi::separated_list1;
//! use puzzle_kit::grammar::{Parsed, Syntax, Unread, expect, lines, next_word, number};
//!
//! const SYNTAX: Syntax = Syntax { skips_spaces: true, skips_blank_lines: true, ..Syntax::EXACT };
//! const HINT: &str = "first come lines such as `figs: -3`, then lists such as `1,2,3`";
//!
//! fn entry(input: Unread<'_>) -> Parsed<'_, (String, i32)> {
//!     let name = expect("a name", HINT, alpha1).map(|name| String::from_utf8_lossy(name).into());
//!     let amount = next_word(SYNTAX, number(SYNTAX, "an amount", .., HINT));
//!     (name, expect("`:`", HINT, tag(":")), amount).map(|(name, _, n)| (name, n)).parse(input)
//! }
//!
//! fn list(input: Unread<'_>) -> Parsed<'_, Vec<u8>> {
//!     separated_list1(tag(","), number(SYNTAX, "a digit", 0..=9, HINT)).parse(input)
//! }
//!
//! let parse = |text| {
//!     let mut sections = (lines(SYNTAX, HINT, entry), lines(SYNTAX, HINT, list));
//!     puzzle_kit::text::parse(text, SYNTAX, |input| sections.parse(input))
//! };
//! let (entries, lists) = parse("figs: -3\r\n\r\n1,2\r\n3")?;
//! assert_eq!((entries, lists), (vec![("figs".into(), -3)], vec![vec![1, 2], vec![3]]));
//! assert_eq!(parse("figs = 3").unwrap_err().cause(), "expected `:`, found ` =`");
//! # Ok::<(), puzzle_kit::ParseError>(())
//! ```
//!
//! A parser fails in one of two ways. After a [`mismatch`], which is also how nom's own parsers fail,
//! `alt` tries its next choice. A *refusal*, made by [`refuse`] or [`unexpected`], is final.

#![expect(clippy::missing_errors_doc, reason = "every parser fails in the two ways above")]

mod blocks;
mod outcome;
mod row;
pub(crate) mod spreadsheet;
mod syntax;
mod words;

#[doc(hidden)]
pub use blocks::{LineReader, check_width, fold_lines, no_shortcut};
pub use blocks::{grid, groups, lines};
pub use outcome::{Parsed, SyntaxError, Unread, expect, mismatch, refuse, unexpected};
#[doc(hidden)]
pub use row::row;
pub use syntax::{Gap, Syntax};
pub use words::{expect_line_end, keyword, next_word, number, rest_of_line};
