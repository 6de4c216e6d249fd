//! What `compare` found.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use serde::Serialize;

use super::cases::Origin;
use super::trials::Trial;
use crate::causes::Cause;

#[derive(Debug, Serialize)]
pub struct Compared {
    pub puzzle: &'static str,
    pub verdict: Verdict,
    /// How many cases were run, not counting shrunk ones.
    pub cases: usize,
    pub seed: u64,
    /// The name of the user's input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Whether the program was run on it.
    #[serde(skip)]
    pub ran_file: bool,
    /// That of the lowest part with the worst verdict.
    #[serde(flatten)]
    pub finding: Option<Finding>,
    pub parts: Vec<PartVerdict>,
    /// Says so if the program needs inputs of some size, and was judged on those alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// From best to worst. As a whole, a program with a missing part has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Agree,
    Missing,
    Failed,
    Timeout,
    Disagree,
}

#[derive(Debug, Serialize)]
pub struct PartVerdict {
    pub part: Part,
    pub verdict: Verdict,
    /// Whether it is right on the user's input, if it gave an answer there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_on_file: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
}

/// A case on which a part is not right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// What the program did, as a sentence goes on after "Your program".
    pub reason: String,
    pub input: String,
    /// The input as the program was given it.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// Where it comes from, as a sentence goes on after "on".
    pub origin: String,
    #[serde(flatten)]
    pub wrong: Option<WrongAnswer>,
    /// What to do, unless there is a wrong answer to go by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The end of each stream, escaped.
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WrongAnswer {
    pub part: Part,
    pub expected: Answer,
    pub got: Answer,
    /// The line that `got` was read from.
    pub line: String,
    /// The mistakes, or else the pairs, that give the program's answer in every run.
    pub mistakes: Vec<Cause>,
    pub combinations: Vec<Vec<Cause>>,
}

impl Finding {
    pub(super) fn new(
        puzzle: &str,
        trial: &Trial<'_>,
        reason: String,
        hint: Option<String>,
    ) -> Self {
        let origin = match &trial.case.origin {
            Origin::Example => "the example".to_owned(),
            Origin::Witness => "an edge case".to_owned(),
            Origin::Generated { seed, size } => {
                format!("the input of `gen {puzzle} --seed {seed} --size {size}`")
            }
            Origin::File(name) => name.clone(),
        };
        let (input, bytes) = (trial.case.text.clone(), trial.case.bytes.clone());
        let (stdout, stderr) = (trial.stdout.clone(), trial.stderr.clone());
        Self { reason, input, bytes, origin, wrong: None, hint, stdout, stderr }
    }
}
