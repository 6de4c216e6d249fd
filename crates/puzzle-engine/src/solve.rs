//! The answers, and how long they took.

use std::time::Duration;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::{NoAnswer, Part};
use serde::{Serialize, Serializer};

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;

#[derive(Debug, Serialize)]
pub struct Solved {
    pub puzzle: &'static str,
    /// The input's name.
    pub input: String,
    #[serde(rename = "parse_ns", serialize_with = "nanoseconds")]
    pub parse_time: Duration,
    pub parts: Vec<PartResult<Timed>>,
}

#[derive(Debug, Serialize)]
pub struct Timed {
    pub answer: Answer,
    #[serde(rename = "ns", serialize_with = "nanoseconds")]
    pub time: Duration,
    /// What the user has recorded as the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded: Option<Answer>,
}

/// What a job gives for one part, or why a valid input has no answer to it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum PartResult<T> {
    Answered {
        part: Part,
        #[serde(flatten)]
        result: T,
    },
    Unanswered {
        part: Part,
        error: String,
    },
}

impl<T> PartResult<T> {
    pub(crate) fn new(part: Part, result: Result<T, NoAnswer>) -> Self {
        match result {
            Ok(result) => Self::Answered { part, result },
            Err(reason) => Self::Unanswered { part, error: reason.to_string() },
        }
    }

    /// The part with its result.
    pub fn get(&self) -> Result<(Part, &T), Error> {
        match self {
            Self::Answered { part, result } => Ok((*part, result)),
            Self::Unanswered { part, error } => {
                Err(Error::NoAnswer { part: *part, reason: error.as_str().into() })
            }
        }
    }
}

fn nanoseconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(time.as_nanos().try_into().unwrap_or(u64::MAX))
}

/// Solves one part or all. `now` is the time since any fixed moment.
pub fn solve(
    puzzle: &Entry,
    input: &Input,
    part: Option<Part>,
    now: &dyn Fn() -> Duration,
) -> Result<Solved, Error> {
    let parts = puzzle.chosen(part)?;
    let (solved, solve_part) = start(puzzle, input, now)?;
    Ok(Solved { parts: parts.into_iter().map(solve_part).collect(), ..solved })
}

/// Parses an input. Gives a report that has no parts yet, and a function that solves one.
pub fn start(
    puzzle: &Entry,
    input: &Input,
    now: &dyn Fn() -> Duration,
) -> Result<(Solved, impl Fn(Part) -> PartResult<Timed>), Error> {
    let start = now();
    let solver = input.read(puzzle, puzzle.parse)?;
    let parse_time = now().saturating_sub(start);
    let solve_part = move |part| {
        let start = now();
        let answer = solver(part);
        let time = now().saturating_sub(start);
        PartResult::new(part, answer.map(|answer| Timed { answer, time, recorded: None }))
    };
    let (puzzle, input) = (puzzle.name, input.name.clone());
    Ok((Solved { puzzle, input, parse_time, parts: Vec::new() }, solve_part))
}
