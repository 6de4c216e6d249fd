//! The verdict on a program's answers to the probes.

use puzzle_kit::puzzle::Part;
use serde::Serialize;

use super::broken::Broken;
use crate::mistakes::NamedMistake;
use crate::verdict::Verdict;
use crate::working::Working;

/// The verdict on a program's answers to the first probes, or to all.
#[derive(Debug, Serialize)]
pub struct Probed {
    pub puzzle: &'static str,
    pub part: Part,
    pub verdict: Verdict,
    /// The verdict as a sentence.
    pub headline: String,
    /// What follows from it, in sentences.
    pub summary: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub broken: Option<Broken>,
    /// The first probe that is not right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed: Option<FailedProbe>,
    /// The known mistakes that give all the answers.
    pub mistakes: Vec<NamedMistake>,
    /// Whether every probe has an answer, and a known mistake gives them all. It then comes first.
    #[serde(rename = "explained")]
    pub is_explained: bool,
    /// If every probe is right, the part whose probes test the code that the parts share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_part: Option<Part>,
    /// Whether there is a next probe whose answer would tell more.
    pub wants_more: bool,
    /// Whether the rule is known, but the next probe could confirm a known mistake.
    pub can_confirm: bool,
    /// For each answer, whether it is right.
    pub right: Vec<bool>,
}

#[derive(Debug, Serialize)]
pub struct FailedProbe {
    pub number: usize,
    /// Abbreviated if it is long.
    pub input: String,
    /// A crash on the first probe has none, since it is about no rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Working>,
}
