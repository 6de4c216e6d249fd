//! Probes: small inputs that each test one rule of a puzzle.

use serde::Serialize;

/// A rule that a program can break, in words for someone who is stuck.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// The name. Programs rely on it, so it never changes.
    #[serde(rename = "rule")]
    pub id: &'static str,
    /// What a program that breaks it does wrong, worded to follow "Your program".
    #[serde(skip)]
    pub fault: &'static str,
    /// What the rule is.
    pub statement: &'static str,
    /// Where bugs that break it usually are.
    pub hint: &'static str,
}

/// An input that tests one rule, given that the probes before it pass.
pub struct Probe {
    /// The rule.
    pub rule: &'static Rule,
    /// What this input tests about it, in a few words.
    pub tests: &'static str,
    /// The input, with LF after each line.
    pub input: String,
}

/// What a puzzle can tell from the answers to several probes together.
pub struct Diagnosis {
    /// The rule that is broken.
    pub rule: &'static Rule,
    /// What the program did, a sentence each.
    pub details: Vec<String>,
    /// Whether the answers contradict each other, as they would if one were mistyped.
    pub is_inconsistent: bool,
}

impl Diagnosis {
    /// One that just names the rule.
    #[must_use]
    pub fn new(rule: &'static Rule) -> Self {
        Self { rule, details: Vec::new(), is_inconsistent: false }
    }
}
