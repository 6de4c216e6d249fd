//! The nom parsers that every puzzle's grammar is built from. Each form in which people save an
//! input is handled here, once, and a puzzle's [`Syntax`] says which of them it takes.

mod blocks;
mod outcome;
mod row;
pub(crate) mod spreadsheet;
mod syntax;
mod words;

pub use blocks::{LineReader, no_shortcut};
pub use outcome::{Input, Parsed, SyntaxError, expect, mismatch, refuse, unexpected};
pub use syntax::Syntax;
