//! Sets an answer that a user has typed beside the right one.

use std::cmp::Ordering;

use puzzle_kit::answer::Answer;
use serde::Serialize;

use crate::error::Error;
use crate::numbers::{self, Typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    TooHigh,
    TooLow,
    /// For a text, which is neither higher nor lower, and for several answers together.
    Wrong,
}

pub(crate) struct Judged {
    pub answer: Answer,
    pub verdict: Verdict,
    /// A sentence on how it was read, if it may stand for another number.
    pub doubt: Option<String>,
}

/// Reads the user's answer as the kind that the right one is.
pub(crate) fn judge(typed: &str, right: &Answer) -> Result<Judged, Error> {
    let Some(right) = right.number() else {
        if typed.trim() == right.to_string().trim() {
            return Ok(Judged { answer: right.clone(), verdict: Verdict::Right, doubt: None });
        }
        let answer = Answer::Text(typed.trim().to_owned());
        return Ok(Judged { answer, verdict: Verdict::Wrong, doubt: None });
    };
    let Typed { digits, doubt } = numbers::typed(typed, right)?;
    let verdict = match digits.parse::<i128>().map(|number| number.cmp(&right)) {
        Ok(Ordering::Equal) => Verdict::Right,
        Ok(Ordering::Less) => Verdict::TooLow,
        // A number that does not fit is beyond every right answer.
        Err(_) if digits.starts_with('-') => Verdict::TooLow,
        Ok(Ordering::Greater) | Err(_) => Verdict::TooHigh,
    };
    let answer = digits.parse().map_or(Answer::Text(digits), Answer::Number);
    Ok(Judged { answer, verdict, doubt })
}
