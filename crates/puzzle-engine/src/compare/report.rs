//! What `compare` found.

use std::cmp::Reverse;
use std::sync::Arc;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use serde::Serialize;

use crate::mistakes::NamedMistake;
use crate::numbers;
use crate::probes::Broken;
use crate::working::Working;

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
    /// What happened on it, unless the parts' verdicts tell all of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_file: Option<String>,
    /// If no answer was found, the parts that could be judged alone, since some value may be theirs.
    #[serde(skip)]
    pub parts_to_name: Vec<Part>,
    /// The right answers to the user's input, if that is of real size.
    #[serde(skip)]
    pub(super) spoilers: Vec<Answer>,
    /// That of the lowest part with the worst verdict, unless the whole agrees.
    #[serde(flatten)]
    pub finding: Option<Finding>,
    pub parts: Vec<PartVerdict>,
    /// Says so if the program may not be reading the cases. That comes before all else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
    /// Says so if cases were skipped, or the solver is the user's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What happened but counts against no part.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

impl Compared {
    /// The findings that are worth showing, each with its part. What other line ends cure comes first,
    /// and then the worst.
    #[must_use]
    pub fn findings(&self) -> Vec<(&PartVerdict, &Finding)> {
        let mut parts: Vec<_> = self.parts.iter().collect();
        parts.sort_by_key(|part| Reverse((part.is_about_line_ends(), part.verdict)));
        let mut findings: Vec<(_, &Finding)> = Vec::new();
        for part in parts {
            if let Some(finding) = &part.finding
                && !findings.iter().any(|(_, shown)| shown.says_as_much_as(finding))
            {
                findings.push((part, finding));
            }
        }
        findings
    }

    /// A text for the user, less the right answers to their input, whoever printed them.
    #[must_use]
    pub fn without_spoilers(&self, text: &str) -> String {
        let hide = |text: String, answer: &Answer| {
            numbers::replace(&text, &answer.to_string(), "[hidden: the answer to your input]")
        };
        self.spoilers.iter().fold(text.to_owned(), hide)
    }
}

/// From best to worst. `Missing` is only for a part: the whole agrees if another part does, and has
/// failed if none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Agree,
    Missing,
    /// It could not be tested, or it is not sure which value is its answer.
    Unclear,
    Failed,
    Timeout,
    Disagree,
}

#[derive(Debug, Serialize)]
pub struct PartVerdict {
    pub part: Part,
    pub verdict: Verdict,
    /// A line that its answer was read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    /// Whether it is right on the user's input, if it gave an answer there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_on_file: Option<bool>,
    /// For a part that was not tested, why, worded to follow "since".
    #[serde(skip)]
    pub why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Finding>,
}

impl PartVerdict {
    #[must_use]
    pub fn is_about_line_ends(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.line_ends == LineEnds::Cause)
    }
}

/// A case on which a part is not right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// What the program did, worded to follow "Your program".
    pub reason: String,
    pub input: Arc<str>,
    /// The input as the program was given it, if that is not `input` in UTF-8.
    #[serde(skip)]
    pub encoded: Option<Arc<[u8]>>,
    /// Where it comes from, worded to follow "on".
    pub origin: String,
    #[serde(skip)]
    pub kind: FindingKind,
    #[serde(skip)]
    pub line_ends: LineEnds,
    /// Whether the input or its answers would give away the answer to the user's own input.
    #[serde(skip)]
    pub is_spoiler: bool,
    #[serde(flatten)]
    pub wrong: Option<WrongAnswer>,
    /// The rule of the first probe that is wrong or crashes, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub broken: Option<Broken>,
    /// What else is known, or what to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// For a part that is unclear or has no answer, the lines that could hold its answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<String>,
    /// The end of each stream, escaped.
    pub stdout: String,
    pub stderr: String,
}

impl Finding {
    fn says_as_much_as(&self, other: &Self) -> bool {
        if other.line_ends == LineEnds::Cause {
            return self.hint == other.hint;
        }
        let is_same_fault = self.reason == other.reason && self.input == other.input;
        let are_both_missing = self.kind == FindingKind::Missing && other.kind == self.kind;
        are_both_missing || (is_same_fault && (self.broken.is_some() || other.broken.is_none()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// It is about this case: a wrong answer, a crash or a hang.
    OnCase,
    /// The case is one of many: the same wrong answer, or an error, comes with each.
    OnEveryCase,
    /// The program does not read the cases, so it can only be tested by hand.
    Untested,
    /// It is about the `candidates`.
    Unclear,
    /// Nothing was printed for the part.
    Missing,
}

/// What running the example with other line ends has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnds {
    NotTried,
    NoCause,
    /// The part is right with other line ends, and the finding's hint says with which.
    Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WrongAnswer {
    pub part: Part,
    pub expected: Answer,
    pub got: Answer,
    /// The line that `got` was read from.
    pub line: String,
    /// Without one, the line may be meant for another part.
    #[serde(skip)]
    pub has_label: bool,
    /// How `expected` comes about, unless that would be a spoiler.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Working>,
    /// The mistakes, or else the pairs, that give the program's answer in every run.
    pub mistakes: Vec<NamedMistake>,
    pub combinations: Vec<Vec<NamedMistake>>,
    /// What those explain and how sure that is, in sentences.
    #[serde(skip)]
    pub summary: String,
}
