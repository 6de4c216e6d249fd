//! The nom parsers that every puzzle's grammar is built from. Each form in which people save an
//! input is handled here, once, and a puzzle's [`Syntax`] says which of them it takes.

mod blocks;
mod outcome;
mod row;
pub(crate) mod spreadsheet;
mod syntax;
mod words;

pub use blocks::{LineReader, check_width, fold_lines, grid, groups, lines, no_shortcut};
pub use outcome::{Parsed, SyntaxError, Unread, expect, mismatch, refuse, unexpected};
pub use row::row;
pub use syntax::Syntax;
pub use words::{expect_line_end, keyword, next_word, number};
