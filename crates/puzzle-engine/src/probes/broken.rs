//! The first rule that a program breaks.

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::escape;
use puzzle_kit::workbench::{Diagnosis, Rule};
use serde::Serialize;

use super::list::ListedProbe;
use crate::workbench::AnyWorkbench;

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
    /// The number of the first probe that was not right.
    pub probe: usize,
    /// What the program gave there, as a sentence.
    pub evidence: String,
    /// What else the puzzle can tell, a sentence each.
    pub details: Vec<String>,
}

/// The rule of the first probe that is not right, unless the puzzle can tell better. `None` among the
/// answers is a crash. On the first probe, that could have any cause. `shown` is the input that the
/// report shows, if that may be another than the probe.
pub(crate) fn broken_rule(
    workbench: &dyn AnyWorkbench,
    probes: &[ListedProbe],
    answers: &[Option<Answer>],
    shown: Option<&str>,
) -> Option<Broken> {
    let (probe, got) = first_failure(probes, answers)?;
    let ListedProbe { number, tests, answer, .. } = probe;
    let diagnosis = got.and_then(|_| workbench.diagnose(probe.part, &before_crash(answers)));
    let Diagnosis { rule, details, is_inconsistent } =
        diagnosis.unwrap_or(Diagnosis::new(probe.rule));
    let (fault, did) = match got {
        Some(got) => (
            rule.fault.to_owned(),
            format!("gave {} instead of {answer}", escape(&got.to_string())),
        ),
        None if *number == 1 => return None,
        None => (
            format!("crashes on probe {number}"),
            "crashed. Read its error message first: the cause may also be this input's size"
                .to_owned(),
        ),
    };
    let is_shown =
        shown.is_none_or(|shown| shown.split_whitespace().eq(probe.input.split_whitespace()));
    let other = if is_shown { "" } else { "another input, " };
    let evidence = format!("On {other}probe {number} ({tests}), your program {did}.");
    let headline = format!("Your program {fault}.");
    Some(Broken { rule, fault, headline, is_inconsistent, probe: *number, evidence, details })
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
