//! Turns each part's fault into a verdict and a finding.

use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use super::answers::Answers;
use super::cases::Origin;
use super::faults::{Faults, Outcome};
use super::report::{Finding, FindingKind, PartVerdict, Verdict, WrongAnswer};
use super::runs::{Ending, Run, Runner, count_cases};
use super::shrink::shrink;
use super::suspects::Suspects;
use super::table::Column;
use crate::error::Error;
use crate::probes::{self, Broken};

/// A failing case with more lines is too large to work through by hand.
const LARGE: usize = 40;
/// The most characters that are shown of a line, and the most candidates.
const LINE_LENGTH: usize = 200;
const CANDIDATES: usize = 3;

const FIND_THE_INPUT: &str = "If it reads a file that was not found, give `compare` that file's \
    path. An absolute path or a compiled-in input cannot be replaced: read a relative path or \
    standard input.";

pub(super) struct Judge<'a> {
    pub runner: &'a Runner<'a>,
    pub runs: &'a [Run],
    pub answers: &'a Answers,
}

impl Judge<'_> {
    pub fn part(&self, part: Part, faults: &Faults) -> Result<PartVerdict, Error> {
        let column = self.answers.columns.get(&part);
        let (verdict, finding) = match (faults.worst, column) {
            _ if faults.is_missing && self.answers.ignores_input => {
                (Verdict::Failed, Some(self.ignored_input()))
            }
            _ if faults.is_missing => (Verdict::Missing, Some(self.missing(part))),
            (None, _) => (Verdict::Agree, None),
            (Some((at, Outcome::Wrong)), Some(column)) => {
                (Verdict::Disagree, Some(self.wrong_answer(part, column, &self.runs[at])?))
            }
            (Some((at, _)), _) => {
                let has_hung = self.runs[at].captured.ending == Ending::TimedOut;
                let verdict = if has_hung { Verdict::Timeout } else { Verdict::Failed };
                (verdict, Some(self.failure(part, &self.runs[at])))
            }
        };
        let wrong = finding.as_ref().filter(|finding| !finding.is_spoiler);
        let wrong = wrong.and_then(|finding| finding.wrong.as_ref());
        let line =
            wrong.map(|wrong| wrong.line.clone()).or_else(|| self.sample_line(column?, Some(part)));
        let right_on_file = column.and_then(|column| {
            let (run, got) = column.filled(self.runs).find(|(run, _)| is_on_file(run))?;
            Some(run.case.right(part) == Some(got))
        });
        Ok(PartVerdict { part, verdict, line, right_on_file, finding })
    }

    fn wrong_answer(&self, part: Part, column: &Column, start: &Run) -> Result<Finding, Error> {
        let cases = self.runner.cases;
        let mut suspects = Suspects::of(column, self.runs, cases, part);
        let results = count_cases(column.filled(self.runs).map(|(run, _)| run));
        let mut finding;
        let shrunk;
        let mut run = start;
        if results > 1 && !column.changes() {
            finding = self.finding(run, format!("gives one answer to part {part} for every input"));
            finding.kind = FindingKind::Unchanging;
            finding.hint = Some("Check that this part is written, and prints its result.".into());
        } else {
            shrunk = shrink(self.runner, (part, &column.place), &start.case, &mut suspects)?;
            run = shrunk.run.as_ref().unwrap_or(start);
            finding = self.finding(run, format!("is wrong in part {part}"));
            if run.case.lines > LARGE {
                let why = if shrunk.ran_out_of_time {
                    "the shrinking ran out of time"
                } else {
                    "no smaller case that was tried gave a wrong answer"
                };
                finding.hint = Some(format!("This case is still large, because {why}."));
            }
        }
        if let (Some((got, line)), Some(expected)) = (column.place.read(run), run.case.right(part))
        {
            let (mistakes, combinations) = suspects.named(cases);
            let (expected, line) = (expected.clone(), shorten(line, LINE_LENGTH));
            finding.is_spoiler |= cases.file_case.as_ref().is_some_and(|file| {
                run.case.origin == Origin::File && file.right(part) == Some(&expected)
            });
            let broken = self.broken_rule(part, column).filter(|_| column.changes());
            finding.wrong = Some(WrongAnswer {
                part,
                expected,
                got,
                line,
                broken,
                mistakes,
                combinations,
                results,
            });
        }
        Ok(finding)
    }

    /// Judges the answers to the part's probes, up to the first probe that has none.
    fn broken_rule(&self, part: Part, column: &Column) -> Option<Broken> {
        let (cases, mut filled) = (self.runner.cases, column.filled(self.runs));
        let probes = &cases.probes[part.index()];
        let answers = probes.iter().map_while(|probe| {
            let origin = Origin::Probe(part, probe.number);
            filled.find(|(run, _)| run.case.origin == origin).map(|(_, got)| got.clone())
        });
        probes::broken_rule(cases.workbench, probes, &answers.collect::<Vec<_>>())
    }

    fn failure(&self, part: Part, run: &Run) -> Finding {
        let mut reason = self.runner.describe(run);
        if run.finished() {
            reason = format!("{reason} to part {part}");
        }
        let on_file = self.runs.iter().find(|other| is_on_file(other) && !is_on_file(run));
        let hint = match on_file {
            Some(on_file) if on_file.finished() => Some("On your input it runs to the end.".into()),
            Some(on_file) if !on_file.was_cut_short => {
                Some(format!("On your input it also {}.", self.runner.describe(on_file)))
            }
            _ if self.answers.columns.is_empty() && run.captured.ending != Ending::TimedOut => {
                Some(FIND_THE_INPUT.to_owned())
            }
            _ => None,
        };
        Finding { hint, ..self.finding(run, reason) }
    }

    fn ignored_input(&self) -> Finding {
        let reason = "prints the same numbers for every input".to_owned();
        Finding {
            kind: FindingKind::Unchanging,
            // Those numbers are probably the answers to the user's input.
            is_spoiler: true,
            hint: Some(format!("It does not seem to read the input it is given. {FIND_THE_INPUT}")),
            ..self.finding(&self.runs[0], reason)
        }
    }

    fn missing(&self, part: Part) -> Finding {
        let mut candidates: Vec<_> = self
            .answers
            .unused
            .iter()
            .filter_map(|column| self.sample_line(column, None))
            .collect();
        candidates.dedup();
        candidates.drain(..candidates.len().saturating_sub(CANDIDATES));
        let found: Vec<_> = self.answers.columns.keys().copied().collect();
        Finding {
            kind: FindingKind::Missing {
                only: if let [only] = found[..] { Some(only) } else { None },
            },
            hint: Some(format!("Print each answer with a label, as in `Part {part}: ANSWER`.")),
            candidates,
            ..self.finding(&self.runs[0], format!("printed no answer to part {part}"))
        }
    }

    /// A column's line in the first run that is right for `part`, or else in the first. The user's
    /// input is left out.
    fn sample_line(&self, column: &Column, part: Option<Part>) -> Option<String> {
        let filled = column.filled(self.runs).filter(|(run, _)| !is_on_file(run));
        let (run, _) = filled
            .min_by_key(|(run, got)| part.and_then(|part| run.case.right(part)) != Some(got))?;
        let (_, line) = column.place.read(run)?;
        Some(shorten(line, LINE_LENGTH))
    }

    fn finding(&self, run: &Run, reason: String) -> Finding {
        let (cases, case) = (self.runner.cases, &run.case);
        let bytes = cases.bytes(case);
        Finding {
            reason,
            input: case.text.clone(),
            encoded: (*bytes != *case.text.as_bytes()).then(|| bytes.into()),
            origin: cases.describe(case),
            kind: FindingKind::OnCase,
            is_spoiler: case.origin == Origin::File && (!case.is_shrunk || case.is_real_size),
            wrong: None,
            hint: None,
            candidates: Vec::new(),
            stdout: run.captured.stdout.end(),
            stderr: run.captured.stderr.end(),
        }
    }
}

pub(super) fn is_on_file(run: &Run) -> bool {
    run.case.origin == Origin::File
}
