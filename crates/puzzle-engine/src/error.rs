//! Why a job gives no report.

use puzzle_kit::ParseError;
use puzzle_kit::excerpt::{Excerpt, quote};
use puzzle_kit::puzzle::{NoAnswer, Part};
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// Why a job gives no report. A message may hold a user's text as it is.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(Box<Refusal>),
    #[error("{puzzle} has no part {part}; its last is part {last}")]
    NoSuchPart { puzzle: &'static str, part: Part, last: usize },
    #[error("part {part} has no answer: {reason}")]
    NoAnswer { part: Part, reason: NoAnswer },
    #[error("{puzzle} has no {what}")]
    Lacks { puzzle: &'static str, what: &'static str },
    #[error("{} is not a whole number; give one whole number, and nothing else", quote(.0))]
    NotANumber(String),
    #[error("the answer is empty; give one whole number")]
    EmptyAnswer,
    /// A line of the recorded answers cannot be one, or stands in the way of a verdict.
    #[error("{file}:{line}: {reason}")]
    BadRecord { file: String, line: usize, reason: String },
    #[error("part {part} cannot be compared, since {why}; use `check` for it")]
    NotComparable { part: Part, why: &'static str },
    /// An option of the job has a value that it cannot take. `valid` goes on from its name.
    #[error("the {option} {valid}")]
    BadOption { option: &'static str, valid: String },
    #[error("cannot draw the picture: {0}")]
    Picture(String),
    /// The front end could not run the user's program.
    #[error(transparent)]
    Program(Box<dyn std::error::Error + Send + Sync>),
}

/// An input that a puzzle does not accept.
#[derive(Debug, thiserror::Error)]
#[error("{input}: {error}")]
pub struct Refusal {
    /// The input's name.
    pub input: String,
    pub error: ParseError,
    /// Another puzzle that does accept it.
    pub fits: Option<&'static str>,
}

impl Refusal {
    /// What to do about it.
    #[must_use]
    pub fn hint(&self) -> String {
        match self.fits {
            Some(other) => format!("this is a valid input for {other}; did you mean that puzzle?"),
            None => self.error.hint().to_owned(),
        }
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Excerpt { text, mark } = self.error.excerpt();
        let mut fields = serializer.serialize_struct("Refusal", 5)?;
        fields.serialize_field("cause", self.error.cause())?;
        fields.serialize_field("hint", &self.hint())?;
        fields.serialize_field("line", &self.error.line())?;
        fields.serialize_field("column", &self.error.column())?;
        let excerpt = [&text[..mark.start], &text[mark.clone()], &text[mark.end..]];
        fields.serialize_field("excerpt", &excerpt)?;
        fields.end()
    }
}
