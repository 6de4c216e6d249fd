//! Names the rule that a program breaks, from its answers to a few small inputs.

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::escape;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Diagnosis, Rule};
use serde::Serialize;

use crate::check;
use crate::entry::Entry;
use crate::error::Error;
use crate::mistakes::{KnownMistakes, NamedMistake};
use crate::workbench::AnyWorkbench;

/// One probe, with its right answer.
#[derive(Debug, Serialize)]
pub struct ListedProbe {
    pub puzzle: &'static str,
    pub part: Part,
    /// From 1.
    pub number: usize,
    #[serde(flatten)]
    pub rule: &'static Rule,
    pub tests: &'static str,
    pub input: String,
    pub answer: Answer,
}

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
    /// The known mistakes that give all the answers.
    pub mistakes: Vec<NamedMistake>,
    /// Whether there is a next probe whose answer would tell more.
    pub wants_more: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    Wrong,
}

/// The first rule that a program breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Broken {
    #[serde(flatten)]
    pub rule: &'static Rule,
    /// The number of the first probe that was wrong.
    pub probe: usize,
    /// What the program gave there, as a sentence.
    pub evidence: String,
    /// What else the puzzle can tell, a sentence each.
    pub details: Vec<String>,
}

/// A part's probes, in the order in which they are to be run.
pub fn list(puzzle: &Entry, part: Part) -> Result<Vec<ListedProbe>, Error> {
    puzzle.chosen(Some(part))?;
    let mut listed = Vec::new();
    for (number, probe) in (1..).zip((puzzle.workbench)().probes(part)) {
        let solver = (puzzle.parse)(&probe.input).map_err(|_| puzzle.lacks("valid probes"))?;
        let answer = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
        let (rule, tests, input) = (probe.rule, probe.tests, probe.input);
        listed.push(ListedProbe { puzzle: puzzle.name, part, number, rule, tests, input, answer });
    }
    if listed.is_empty() { Err(puzzle.lacks("probes for this part")) } else { Ok(listed) }
}

/// What a part's probes take for granted, as a sentence.
#[must_use]
pub fn assumption(part: Part) -> Option<&'static str> {
    match part {
        Part::One => None,
        Part::Two => Some("These probes assume that your part 1 is right."),
        Part::Three => Some("These probes assume that your parts 1 and 2 are right."),
    }
}

/// Judges what the user's program printed for each probe, in order. The answers may stop early.
pub fn judge(puzzle: &Entry, part: Part, typed: &[String]) -> Result<Probed, Error> {
    let (probes, workbench) = (list(puzzle, part)?, (puzzle.workbench)());
    let read =
        |(typed, probe): (&String, &ListedProbe)| Some(check::judge(typed, &probe.answer).ok()?.0);
    let answers: Option<Vec<_>> = typed.iter().zip(&probes).map(read).collect();
    let Some(answers) = answers.filter(|_| (1..=probes.len()).contains(&typed.len())) else {
        let kind = if probes[0].answer.number().is_some() { "whole numbers" } else { "texts" };
        let valid = format!("must be 1 to {} {kind}, one for each probe in order", probes.len());
        return Err(Error::BadOption { option: "answers", valid });
    };
    let broken = broken_rule(&*workbench, &probes, &answers);
    let (given, left) = (answers.len(), probes.len() - answers.len());
    let wants_more = left > 0 && (broken.is_none() || workbench.needs_all_probes());

    let headline = match &broken {
        Some(broken) => format!("Your program breaks the rule `{}`.", broken.rule.id),
        None if left > 0 => {
            format!("Right so far: {given} of {} probes, {left} left.", probes.len())
        }
        None => "Every probe is right.".to_owned(),
    };
    let summary = match &broken {
        Some(_) if wants_more => {
            Some("Run the other probes too. Together they tell more exactly what is wrong.")
        }
        Some(_) => assumption(part),
        None if left > 0 => None,
        None => Some(
            "If your answer is still wrong, the bug shows only on other inputs. Check that your \
             program reads all of your input, and that the file is the one from the puzzle's site.",
        ),
    };
    Ok(Probed {
        puzzle: puzzle.name,
        part,
        verdict: if broken.is_some() { Verdict::Wrong } else { Verdict::Right },
        headline,
        summary: summary.into_iter().map(String::from).collect(),
        mistakes: if broken.is_some() {
            fitting(puzzle, &*workbench, &probes, &answers)
        } else {
            Vec::new()
        },
        broken,
        wants_more,
    })
}

/// The rule of the first probe that is wrong, unless the puzzle can tell better.
pub(crate) fn broken_rule(
    workbench: &dyn AnyWorkbench,
    probes: &[ListedProbe],
    answers: &[Answer],
) -> Option<Broken> {
    let (probe, got) = probes.iter().zip(answers).find(|(probe, got)| probe.answer != **got)?;
    let ListedProbe { number, tests, answer, .. } = probe;
    let Diagnosis { rule, details } = workbench
        .diagnose(probe.part, answers)
        .unwrap_or(Diagnosis { rule: probe.rule, details: Vec::new() });
    let got = escape(&got.to_string());
    let evidence =
        format!("On probe {number} ({tests}), your program gave {got} instead of {answer}.");
    Some(Broken { rule, probe: *number, evidence, details })
}

/// The known mistakes that give all the answers.
fn fitting(
    puzzle: &Entry,
    workbench: &dyn AnyWorkbench,
    probes: &[ListedProbe],
    answers: &[Answer],
) -> Vec<NamedMistake> {
    let part = probes[0].part;
    let known = KnownMistakes::new(workbench, part);
    let (mut singles, mut other_parts) = (known.singles(), puzzle.all_parts().to_vec());
    for (probe, got) in probes.iter().zip(answers) {
        let Ok(plain) = workbench.read(&probe.input) else { continue };
        singles.retain(|single| plain.answer(part, single).is_ok_and(|answer| answer == *got));
        other_parts.retain(|&other| plain.answer(other, &[]).is_ok_and(|answer| answer == *got));
    }
    let mut named = known.name(&singles, None).concat();
    named.extend(other_parts.into_iter().map(NamedMistake::other_part));
    named
}
