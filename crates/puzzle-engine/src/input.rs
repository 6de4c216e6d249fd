//! A user's input, and what can be told about it before any job.

use puzzle_kit::ParseError;
use puzzle_kit::characters::without_file_marks;
use puzzle_kit::decode::decode;

use crate::entry::Entry;
use crate::error::{Error, Refusal};
use crate::recognize::{accepting, begins_like};

/// An input as it was saved.
#[derive(Clone, Debug)]
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    /// A puzzle's built-in example.
    #[must_use]
    pub fn example(puzzle: &Entry) -> Self {
        Self { name: "<example>".to_owned(), bytes: puzzle.example.into() }
    }

    /// The error for an input that is refused whatever its puzzle.
    #[must_use]
    pub fn refusal(&self, error: ParseError) -> Error {
        Error::Refused(Box::new(Refusal { input: self.name.clone(), error, fits: None }))
    }

    /// Decodes the input and gives it to `parse`. That is one of `puzzle`'s parsers.
    pub(crate) fn read<T>(
        &self,
        puzzle: &Entry,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<T, Error> {
        let text = decode(&self.bytes).map_err(|error| self.refusal(error))?;
        parse(&text).map_err(|error| {
            // A faulty input for this puzzle may be valid for another by chance.
            let fits = accepting(puzzle.others, &text).filter(|_| !begins_like(puzzle, &text));
            let fits = fits.map(|other| other.name);
            Error::Refused(Box::new(Refusal { input: self.name.clone(), error, fits }))
        })
    }

    /// Says how many comment lines the puzzle skips, if any: one of them might have been data.
    #[must_use]
    pub fn skipped_comments(&self, puzzle: &Entry) -> Option<String> {
        let text = self.bytes.contains(&b'#').then(|| decode(&self.bytes))?.ok()?;
        match puzzle.syntax.count_comment_lines(without_file_marks(&text)) {
            0 => None,
            1 => Some("skipped 1 comment line, which starts with `#`".to_owned()),
            lines => Some(format!("skipped {lines} comment lines, which start with `#`")),
        }
    }
}
