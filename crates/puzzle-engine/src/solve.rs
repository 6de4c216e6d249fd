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

/// What a job gives for one part.
#[derive(Debug, Serialize)]
pub struct PartResult<T> {
    pub part: Part,
    /// The name of its own input, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(flatten)]
    pub result: Option<T>,
    /// Why there is no result.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<T> PartResult<T> {
    pub fn new(part: Part, result: Result<T, NoAnswer>) -> Self {
        let error = result.as_ref().err().map(ToString::to_string);
        Self { part, input: None, result: result.ok(), error }
    }

    /// The part with its result.
    pub fn get(&self) -> Result<(Part, &T), Error> {
        let reason = || self.error.clone().unwrap_or_default().into();
        let result = self.result.as_ref().map(|result| (self.part, result));
        result.ok_or_else(|| Error::NoAnswer { part: self.part, reason: reason() })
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
    let (parse_time, solve_part) = start(puzzle, input, now)?;
    let parts = parts.into_iter().map(solve_part).collect();
    Ok(Solved { puzzle: puzzle.name, input: input.name.clone(), parse_time, parts })
}

/// Parses an input. Gives the time that took, and a function that solves one part.
pub fn start<'a>(
    puzzle: &Entry,
    input: &Input,
    now: &'a dyn Fn() -> Duration,
) -> Result<(Duration, impl Fn(Part) -> PartResult<Timed> + use<'a>), Error> {
    let start = now();
    let solver = input.read(puzzle, puzzle.parse)?;
    let parse_time = now().saturating_sub(start);
    let solve_part = move |part| {
        let start = now();
        let answer = solver(part);
        let time = now().saturating_sub(start);
        PartResult::new(part, answer.map(|answer| Timed { answer, time, recorded: None }))
    };
    Ok((parse_time, solve_part))
}
