//! Words what was seen beside the findings, so that a report adds up.

use std::collections::BTreeSet;

use puzzle_kit::excerpt::{escape, quote};
use puzzle_kit::puzzle::Part;

use super::faults::Outcome;
use super::reading::{Answers, Column, Doubt};
use super::report::{FindingKind, PartVerdict, Verdict};
use super::runs::{Run, Runner, count_cases};
use crate::mistakes::{self, NamedMistake};

pub(super) struct Seen<'a> {
    pub runner: &'a Runner<'a>,
    pub runs: &'a [Run],
    pub answers: &'a Answers,
}

impl Seen<'_> {
    /// The doubts about the judged parts, and how a run ended after its answers.
    pub fn warnings(&self, parts: &[PartVerdict]) -> Vec<String> {
        let cases = self.runner.cases;
        let matters = |doubt: &&Doubt| {
            let judged = parts.iter().find(|part| part.part == doubt.part);
            judged.is_some_and(|part| !doubt.is_overruled || part.verdict == Verdict::Disagree)
        };
        // A line that comes after several answers is quoted once, for the last part.
        let mut doubts: Vec<_> = self.answers.doubts.iter().filter(matters).rev().collect();
        doubts.dedup_by_key(|doubt| &doubt.line);
        let mut warnings: Vec<_> = doubts
            .into_iter()
            .rev()
            .map(|doubt| doubt.warning(&cases.describe(&self.runs[doubt.run].case)))
            .collect();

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
            || self.runs.iter().any(|run| run.answers_own_input(self.runner.cases));
        let was_denied =
            |run: &Run| run.captured.stdout.tells_of_denial || run.captured.stderr.tells_of_denial;
        !has_answer || self.runs.iter().all(Run::has_crashed) || self.runs.iter().any(was_denied)
    }

    /// How a run ended, with its error if it crashed.
    fn ending(&self, run: &Run) -> String {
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
    pub fn on_file(&self, parts: &[PartVerdict]) -> Option<String> {
        let name = escape(&self.runner.cases.file?.name);
        let Some(run) = self.runs.iter().find(|run| run.is_on_file()) else {
            return Some(format!("Your input {name} was not run, since a smaller case timed out."));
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
