//! Turns each part's fault into a verdict and a finding.

use std::collections::HashSet;

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::quote;
use puzzle_kit::puzzle::Part;

use super::cases::Origin;
use super::faults::{Faults, Outcome};
use super::reading::{Column, Doubt};
use super::remarks::{Seen, ask_for_label};
use super::report::{Finding, FindingKind, LineEnds, PartVerdict, Verdict, WrongAnswer};
use super::runs::{Captured, Run, complete};
use super::shrink::shrink;
use super::suspects::Suspects;
use crate::error::Error;
use crate::probes::{self, Broken};
use crate::working::Working;

/// A failing case with more lines is too large to work through by hand.
const LARGE: usize = 40;
/// The most lines that are shown for a missing part.
const CANDIDATES: usize = 3;

const FIND_THE_INPUT: &str = "If it reads a file that was not found, give `compare` that file's \
    path. An absolute path or a compiled-in input cannot be replaced: read a relative path or \
    standard input.";
const UNTESTED: &str = "Whatever it is given, it prints a right answer to your own input, so it could \
    not be tested. That input or answer may be in its source, or it reads a file that was not replaced. \
    Make it read a relative path or standard input, and run `compare` again.";
const UNWRITTEN: &str = "Check that this part is written, and prints its result.";
const NO_NUMBER: &str = "Where a word stands in place of an answer, look for a function that returns \
    nothing, or for text that is used as a number.";
const FALSE_LABEL: &str = "Check that each label is printed with its own part's answer.";
const OWN_WORDING: &str = "Its output for your input may have been misread. That happens when a program \
    checks its own answer. Print `Part N: ANSWER` for every input, and run `compare` again.";
const TWO_ANSWERS: &str = "One input gave two answers: this wrong one, and the right one when it was \
    run again. Look for a variable that is not set, the order of a hash table, threads that race, or a \
    file that runs share.";
const OWN_CHECK: &str = "It ends well only on your input, so it probably checks its own answer, as \
    with an `assert`. Remove that check, and run `compare` again.";

impl Seen<'_> {
    pub fn judge(&self, part: Part, faults: &Faults) -> Result<PartVerdict, Error> {
        let column = self.answers.columns.get(&part);
        let (verdict, mut finding) = match (faults.worst, column) {
            _ if faults.is_missing && self.answers.ignores_input => {
                (Verdict::Failed, Some(self.ignored_input()))
            }
            _ if faults.is_missing && self.answers.untested.contains(&part) => {
                (Verdict::Missing, Some(self.untested(part, &self.runs[0])))
            }
            _ if faults.is_missing
                && (self.answers.has_leftover || self.why_missing(part).is_some()) =>
            {
                (Verdict::Unclear, Some(self.missing(part)))
            }
            _ if faults.is_missing => (Verdict::Missing, Some(self.missing(part))),
            (None, _) => match self.answers.doubts.get(&part) {
                Some(doubt) => (Verdict::Unclear, Some(self.two_lines(part, doubt))),
                None => (Verdict::Agree, None),
            },
            (Some((at, Outcome::Wrong)), Some(column)) => {
                (Verdict::Disagree, Some(self.wrong_answer(part, column, &self.runs[at])?))
            }
            (Some((at, _)), _) => {
                let run = &self.runs[at];
                let verdict = if run.has_hung() { Verdict::Timeout } else { Verdict::Failed };
                (verdict, Some(self.failure(part, run)))
            }
        };
        // Answers that vary by themselves tell nothing of the rules.
        let is_steady = self.runs.iter().all(|run| !run.was_right_again(part));
        if let Some(finding) =
            finding.as_mut().filter(|found| found.kind == FindingKind::OnCase && is_steady)
        {
            finding.broken = self.broken_rule(part, faults, &finding.input);
            if faults.worst.is_some_and(|(at, _)| self.may_be_misread(part, at)) {
                finding.hint = Some(OWN_WORDING.to_owned());
            }
        }
        if let Some(finding) = &mut finding
            && verdict == Verdict::Disagree
            && self.answers.guessed.contains(&part)
            && self.answers.columns.len() > 1
        {
            finding.hint.get_or_insert_with(|| {
                format!(
                    "Its line was taken for part {part} only because of its place. If it is meant for \
                     another part, label it, as in `Part 1: ANSWER`."
                )
            });
        }
        let wrong = finding.as_ref().filter(|finding| !finding.is_spoiler);
        let wrong = wrong.and_then(|finding| finding.wrong.as_ref());
        let is_right = |run: &Run, got: &Answer| run.case.right(part) == Some(got);
        let line = wrong.map(|wrong| wrong.line.clone()).or_else(|| {
            column?.quote(self.runs, is_right).or_else(|| column?.quote(self.runs, |_, _| true))
        });
        let right_on_file = column.and_then(|column| self.is_right_on_file(part, column));
        let why_missing = self.why_missing(part).filter(|_| faults.is_missing).map(|(why, _)| why);
        Ok(PartVerdict { part, verdict, line, right_on_file, why_missing, finding })
    }

    /// `None` if the program gave no answer there.
    fn is_right_on_file(&self, part: Part, column: &Column) -> Option<bool> {
        let (run, got) = column.filled(self.runs).find(|(run, _)| run.is_on_file())?;
        Some(run.case.right(part) == Some(got))
    }

    fn wrong_answer(&self, part: Part, column: &Column, start: &Run) -> Result<Finding, Error> {
        let cases = self.runner.cases;
        let mut suspects = Suspects::of(column, self.runs, cases, part);
        let mut finding;
        let shrunk;
        let mut run = start;
        let right_answers: HashSet<_> =
            column.filled(self.runs).map(|(run, _)| run.case.right(part)).collect();
        if start.was_right_again(part) {
            let reason = format!("gave two answers to part {part}");
            finding = Finding { hint: Some(TWO_ANSWERS.to_owned()), ..self.finding(run, reason) };
        } else if right_answers.len() > 1 && !column.changes() {
            finding = if self.is_right_on_file(part, column) == Some(true) {
                self.untested(part, run)
            } else {
                self.unchanging(part, run)
            };
        } else {
            shrunk = shrink(self.runner, (part, &column.place), &start.case, &mut suspects)?;
            run = shrunk.run.as_ref().unwrap_or(start);
            finding = self.finding(run, format!("is wrong in part {part}"));
            if run.case.lines > LARGE && cases.parse(&start.case).smaller().next().is_some() {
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
            let summary = self.sum_up(part, column, &mistakes, &combinations);
            let (expected, line) = (expected.clone(), line.quoted());
            finding.is_spoiler |= cases.file_case.as_ref().is_some_and(|file| {
                run.case.origin == Origin::File && file.right(part) == Some(&expected)
            });
            let is_shown = finding.kind == FindingKind::OnCase && !finding.is_spoiler;
            let working = is_shown.then(|| Working::of(cases.puzzle, &run.case.text, part));
            finding.wrong = Some(WrongAnswer {
                part,
                expected,
                got,
                line,
                working,
                mistakes,
                combinations,
                summary,
            });
        }
        Ok(finding)
    }

    /// Judges the part's probes, up to the first that hung, printed no answer or was skipped.
    fn broken_rule(&self, part: Part, faults: &Faults, shown: &str) -> Option<Broken> {
        let (cases, runs) = (self.runner.cases, self.runs);
        let skipped_size = faults.skipped.map_or(0, |(at, _)| runs[at].case.size);
        let probes = &cases.probes[part.index()];
        let answers = probes.iter().map_while(|probe| {
            let origin = Origin::Probe(part, probe.number);
            let at = runs.iter().position(|run| run.case.origin == origin)?;
            let got = self.answers.get(part, at).cloned();
            let counts = runs[at].has_crashed() && runs[at].case.size > skipped_size;
            (got.is_some() || counts).then_some(got)
        });
        let mut broken = probes::broken_rule(
            cases.workbench,
            probes,
            &answers.collect::<Vec<_>>(),
            Some(shown),
        )?;
        if broken.is_crash {
            let run =
                runs.iter().find(|run| run.case.origin == Origin::Probe(part, broken.probe))?;
            broken.headline =
                format!("On probe {}, your program {}.", broken.probe, self.ending(run));
        }
        Some(broken)
    }

    fn failure(&self, part: Part, run: &Run) -> Finding {
        let mut reason = self.runner.describe(run);
        if run.finished() {
            reason = format!("{reason} to part {part}");
        }
        let has_read_nothing = self.answers.columns.is_empty() && !run.has_hung();
        let hint = if self.checks_own_answer() {
            Some(OWN_CHECK.to_owned())
        } else {
            (has_read_nothing && !self.runs.iter().any(Run::is_on_file))
                .then(|| FIND_THE_INPUT.to_owned())
        };
        // A timeout must not hide what the other cases printed.
        let lacks_answer =
            !self.answers.columns.contains_key(&part) && self.runs.iter().any(Run::finished);
        let candidates = if lacks_answer { self.unused_lines() } else { Vec::new() };
        Finding { hint, candidates, ..self.finding(run, reason) }
    }

    /// Whether a run on the user's input ended well, with a part's answer missing from its usual place.
    fn may_be_misread(&self, part: Part, at: usize) -> bool {
        let run = &self.runs[at];
        let is_elsewhere = run.case.right(part).is_some_and(|right| run.prints(right));
        run.is_on_file() && run.finished() && (is_elsewhere || self.answers.get(part, at).is_none())
    }

    fn checks_own_answer(&self) -> bool {
        let fits = |run: &Run| if run.is_on_file() { run.finished() } else { run.has_crashed() };
        self.runs.iter().any(Run::is_on_file) && self.runs.iter().all(fits)
    }

    fn ignored_input(&self) -> Finding {
        let finding = self.finding(&self.runs[0], "prints the same numbers for every input".into());
        if self.runs[0].answers_own_input(self.runner.cases) {
            return Finding { kind: FindingKind::Untested, hint: Some(UNTESTED.into()), ..finding };
        }
        let (kind, cause) = if self.runner.cases.has_model() {
            (
                FindingKind::Unchanging,
                "Either it reads another input than the one that it is given,",
            )
        } else {
            let cause = "No input file was found, so your input is probably written into the source. \
                If not, either it reads another input than the one that it is given,";
            (FindingKind::InputInSource, cause)
        };
        let hint =
            format!("{cause} or it counts nothing, as when no line matches. {FIND_THE_INPUT}");
        Finding { kind, hint: Some(hint), ..finding }
    }

    fn unchanging(&self, part: Part, run: &Run) -> Finding {
        let finding = self.finding(run, format!("gives one answer to part {part} for every input"));
        Finding { kind: FindingKind::Unchanging, hint: Some(UNWRITTEN.into()), ..finding }
    }

    fn untested(&self, part: Part, run: &Run) -> Finding {
        let finding = self.unchanging(part, run);
        Finding { kind: FindingKind::Untested, hint: Some(UNTESTED.into()), ..finding }
    }

    /// If a missing part has a label already: what is wrong, worded to follow "since", and what to do.
    fn why_missing(&self, part: Part) -> Option<(String, &'static str)> {
        let Captured { stdout, stderr, .. } = &self.runs[0].captured;
        let lines = stdout.last_lines().chain(stderr.last_lines());
        let without_number = lines.filter(|line| line.has_non_number_for(part));
        if let Some(line) = without_number.max_by_key(|line| line.index) {
            Some((format!("no number was printed for it: {}", quote(&line.quoted())), NO_NUMBER))
        } else if self.answers.set_aside.contains(&part) {
            Some(("the line with its label holds another part's answer".to_owned(), FALSE_LABEL))
        } else {
            let line = complete(self.runs)
                .find_map(|at| self.runs[at].captured.stdout.labelled.get(&part))?;
            Some((format!("no answer was read after its label: {}", quote(line)), UNWRITTEN))
        }
    }

    /// The last few lines that follow the input, and that no part has taken.
    fn unused_lines(&self) -> Vec<String> {
        let unused = self.answers.unused.iter();
        let mut lines: Vec<_> =
            unused.filter_map(|column| column.quote(self.runs, |_, _| true)).collect();
        lines.dedup();
        lines.split_off(lines.len().saturating_sub(CANDIDATES))
    }

    fn two_lines(&self, part: Part, Doubt { run, read, later }: &Doubt) -> Finding {
        let reason = format!("printed two lines that could be its answer to part {part}");
        Finding {
            kind: FindingKind::TwoLines,
            hint: Some(format!(
                "The first is right. {}. If the second is another part's answer, label that too.",
                ask_for_label(part)
            )),
            candidates: vec![read.clone(), later.clone()],
            ..self.finding(&self.runs[*run], reason)
        }
    }

    fn missing(&self, part: Part) -> Finding {
        let hint = match self.why_missing(part) {
            Some((_, remedy)) => remedy.to_owned(),
            None => format!("Print each answer with a label, as in `Part {part}: ANSWER`."),
        };
        Finding {
            kind: FindingKind::Missing,
            hint: Some(hint),
            candidates: self.unused_lines(),
            ..self.finding(&self.runs[0], format!("printed no answer to part {part}"))
        }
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
            line_ends: LineEnds::NotTried,
            is_spoiler: case.origin == Origin::File && (!case.is_shrunk || case.is_real_size),
            wrong: None,
            broken: None,
            hint: None,
            candidates: Vec::new(),
            stdout: run.captured.stdout.end(),
            stderr: run.captured.stderr.end(),
        }
    }
}
