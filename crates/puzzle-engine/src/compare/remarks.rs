//! Words what was seen beside the findings, so that a report adds up.

use std::collections::BTreeSet;

use puzzle_kit::excerpt::{escape, quote};
use puzzle_kit::puzzle::Part;

use super::cases::Origin;
use super::faults::Outcome;
use super::reading::{Answers, Column, Doubt};
use super::report::{FindingKind, PartVerdict, Verdict};
use super::runs::{Run, Runner, count_cases};
use crate::mistakes::{self, NamedMistake};

pub(super) fn ask_for_label(part: Part) -> String {
    format!("A label settles this: print `Part {part}: ANSWER`, and give no other line that label")
}

/// Says how many cases there was no time for.
pub(super) fn time_note(not_run: usize) -> Option<String> {
    let cases = match not_run {
        0 => return None,
        1 => "1 case was".to_owned(),
        _ => format!("{not_run} cases were"),
    };
    Some(format!("{cases} not run, since a part was already wrong and your program is slow."))
}

pub(super) struct Seen<'a> {
    pub runner: &'a Runner<'a>,
    pub runs: &'a [Run],
    pub answers: &'a Answers,
}

impl Seen<'_> {
    /// The later line of each part that is at fault anyway, and how a run ended after its answers.
    pub fn warnings(&self, parts: &[PartVerdict]) -> Vec<String> {
        let faulty =
            parts.iter().filter(|part| part.verdict > Verdict::Unclear).map(|part| part.part);
        let mut doubts: Vec<_> =
            faulty.filter_map(|part| Some((part, self.answers.doubts.get(&part)?))).rev().collect();
        // A line that comes after several answers is quoted once, for the last part.
        doubts.dedup_by_key(|(_, doubt)| &doubt.later);
        let mut warnings = Vec::new();
        for (part, Doubt { run, later, .. }) in doubts.into_iter().rev() {
            let (line, case) = (quote(later), self.runner.cases.describe(&self.runs[*run].case));
            warnings.push(format!(
                "{line} comes after the line that was read for part {part} on {case}, and differs from \
                 it. {}",
                ask_for_label(part)
            ));
        }

        let judged: Vec<_> = parts.iter().map(|part| part.part).collect();
        let is_timeout = parts.iter().any(|part| part.verdict == Verdict::Timeout);
        let ended_badly = self.runs.iter().enumerate().find(|&(at, run)| {
            (run.has_crashed() || (run.has_hung() && !is_timeout))
                && self.answers.has_all(&judged, at)
        });
        if let Some((_, run)) = ended_badly {
            let did = self.ending(run);
            warnings.push(format!("after its answers, your program {did}; only they were judged"));
        }
        warnings
    }

    /// Whether no run gave an answer, every run crashed, or one tells of a denial. That one may well
    /// succeed: a script whose build is denied goes on to run the old program.
    pub fn may_be_denied(&self) -> bool {
        let has_answer = !self.answers.columns.is_empty()
            || self.answers.has_leftover
            || self.runs.iter().any(|run| run.answers_own_input(self.runner.cases));
        let was_denied =
            |run: &Run| run.captured.stdout.tells_of_denial || run.captured.stderr.tells_of_denial;
        !has_answer || self.runs.iter().all(Run::has_crashed) || self.runs.iter().any(was_denied)
    }

    /// Says that the program may not be reading the cases, unless an answer shows that it does.
    pub fn caution(&self) -> Option<String> {
        let on_example = |run: &&Run| run.case.origin == Origin::Example;
        let follows_input =
            self.answers.columns.values().chain(&self.answers.unused).any(Column::changes);
        let sign = if follows_input {
            return None;
        } else if self.runs.iter().filter(on_example).all(Run::has_hung) {
            "even the example timed out"
        } else if self.answers.ignores_input {
            "all the runs that ended printed the same"
        } else {
            return None;
        };
        Some(format!(
            "Your program may be reading your own input in place of each case: {sign}. If so, make it \
             read a relative path or standard input."
        ))
    }

    /// How a run ended, with its error if it crashed.
    pub fn ending(&self, run: &Run) -> String {
        let did = self.runner.describe(run);
        match run.captured.stderr.error_line() {
            Some(error) if run.has_crashed() => format!("{did} ({})", quote(&error)),
            _ => did,
        }
    }

    /// Says which small cases were skipped, given the largest of them.
    pub fn size_note(&self, largest: &Run, outcome: Outcome, part: Part) -> String {
        let (did, size) = (outcome.describe(self.runner, largest, part), largest.case.size);
        let mut note =
            format!("Small cases, up to size {size}, were skipped: there your program {did}.");
        if self.runs.iter().all(|run| run.case.is_real_size || run.case.size <= size) {
            note += match outcome {
                Outcome::Wrong => {
                    " A size seems to be written into it, or it takes a shortcut that works only on \
                     large inputs. The probes can find a shortcut, but cannot help with a size."
                }
                _ => {
                    " A size seems to be written into it. Until that is fixed, the probes cannot help \
                     you, and no small failing case can be found."
                }
            };
        }
        match largest.captured.stderr.error_line().or(largest.captured.stdout.error_line()) {
            Some(error) if largest.has_crashed() => format!("{note} Its error:\n  {error}"),
            _ => note,
        }
    }

    /// What happened on the user's input, unless the parts' verdicts tell all of it.
    pub fn on_file(&self, parts: &[PartVerdict], not_run: usize) -> Option<String> {
        let name = escape(&self.runner.cases.file?.name);
        let Some(run) = self.runs.iter().find(|run| run.is_on_file()) else {
            let why =
                if not_run > 0 { "a part was already wrong" } else { "a smaller case timed out" };
            return Some(format!("Your input {name} was not run, since {why}."));
        };
        if !run.finished() {
            return Some(format!("On your input it {}.", self.ending(run)));
        }
        let is_unanswered = |part: &&PartVerdict| {
            let is_on_case =
                part.finding.as_ref().is_some_and(|found| found.kind == FindingKind::OnCase);
            is_on_case && part.right_on_file.is_none()
        };
        let part = parts.iter().find(is_unanswered)?.part;
        Some(format!("On your input it ran to the end, but no answer to part {part} was found."))
    }

    /// Says which mistakes or pairs give a column of answers, and why that may lack some cases.
    pub fn sum_up(
        &self,
        part: Part,
        column: &Column,
        singles: &[NamedMistake],
        pairs: &[Vec<NamedMistake>],
    ) -> String {
        let pairs = mistakes::count_pairs(pairs);
        let subject = match pairs {
            0 if singles.is_empty() => return "No known mistake gives its answers.".to_owned(),
            0 => mistakes::subject(singles),
            1 => "One pair of known mistakes gives".to_owned(),
            _ => format!("Each of {pairs} pairs of known mistakes gives"),
        };
        let answered = count_cases(column.filled(self.runs).map(|(run, _)| run));
        let cases = match count_cases(self.runs.iter()) - answered {
            0 => format!("all {answered} cases."),
            left => {
                let unanswered =
                    self.runs.iter().zip(&column.cells).filter(|(_, cell)| cell.is_none());
                let did: BTreeSet<_> = unanswered
                    .map(|(run, _)| {
                        if run.has_hung() {
                            "timed out".to_owned()
                        } else {
                            self.runner.describe(run)
                        }
                    })
                    .collect();
                let did = Vec::from_iter(did).join(", or ");
                format!("{answered} cases. On the other {left} it {did}.")
            }
        };
        let guess = if pairs > 0 {
            " This is only a guess: another bug can give the same answers."
        } else {
            ""
        };
        format!("{subject} your program's answer to part {part} on {cases}{guess}")
    }
}
