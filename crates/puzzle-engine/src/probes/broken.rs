//! The first rule that a program breaks.

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::escape;
use puzzle_kit::workbench::{Diagnosis, Rule};
use serde::Serialize;

use super::list::ListedProbe;
use crate::entry::Entry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Broken {
    #[serde(flatten)]
    pub rule: &'static Rule,
    /// What the program does wrong, worded to follow "Your program".
    pub fault: String,
    /// That, as a sentence.
    pub headline: String,
    /// Whether the answers contradict each other.
    #[serde(skip)]
    pub(super) is_inconsistent: bool,
    /// Whether the probe crashed. That is no sign that `rule` is broken.
    #[serde(rename = "crashed")]
    pub is_crash: bool,
    /// The number of the first probe that was not right.
    pub probe: usize,
    /// What the program gave there, or after a crash what the probe tests, as a sentence.
    pub evidence: String,
    /// What else the puzzle can tell, a sentence each.
    pub details: Vec<String>,
}

/// The rule of the first probe that is not right, unless the puzzle can tell better. `None` among the
/// answers is a crash. On the first probe, that could have any cause. `shown` is the input that the
/// report shows, if that may be another than the probe.
pub(crate) fn broken_rule(
    puzzle: &Entry,
    probes: &[ListedProbe],
    answers: &[Option<Answer>],
    shown: Option<&str>,
) -> Option<Broken> {
    let (probe, got) = first_failure(probes, answers)?;
    let ListedProbe { number, tests, answer, .. } = probe;
    let diagnosis = got.and_then(|_| (puzzle.diagnose)(probe.part, &before_crash(answers)));
    let Diagnosis { rule, details, is_inconsistent } =
        diagnosis.unwrap_or(Diagnosis::new(probe.rule));
    let (fault, evidence) = match got {
        Some(got) => {
            let is_shown = shown
                .is_none_or(|shown| shown.split_whitespace().eq(probe.input.split_whitespace()));
            let other = if is_shown { "" } else { "another input, " };
            let did = format!("gave {} instead of {answer}", escape(&got.to_string()));
            (
                rule.fault.to_owned(),
                format!("On {other}probe {number} ({tests}), your program {did}."),
            )
        }
        None if *number == 1 => return None,
        None => (
            format!("crashes on probe {number}"),
            format!("The probe that crashed tests: {tests}."),
        ),
    };
    let (headline, is_crash) = (format!("Your program {fault}."), got.is_none());
    Some(Broken {
        rule,
        fault,
        headline,
        is_inconsistent,
        is_crash,
        probe: *number,
        evidence,
        details,
    })
}

/// The first probe that is not right, and what the program gave there.
pub(super) fn first_failure<'a>(
    probes: &'a [ListedProbe],
    answers: &'a [Option<Answer>],
) -> Option<(&'a ListedProbe, Option<&'a Answer>)> {
    let mut given = probes.iter().zip(answers.iter().map(Option::as_ref));
    given.find(|&(probe, got)| got != Some(&probe.answer))
}

pub(super) fn before_crash(answers: &[Option<Answer>]) -> Vec<Answer> {
    answers.iter().map_while(Clone::clone).collect()
}
