//! Turns each part's fault into a verdict and a finding.

use std::collections::HashSet;

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::quote;
use puzzle_kit::puzzle::Part;

use super::cases::Origin;
use super::faults::{Faults, Outcome};
use super::line::has_non_number;
use super::remarks::Seen;
use super::report::{Finding, FindingKind, LineEnds, PartVerdict, Verdict, WrongAnswer};
use super::runs::Run;
use super::shrink::shrink;
use super::suspects::Suspects;
use super::table::Column;
use crate::error::Error;
use crate::numbers::Grouping;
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
const OWN_WORDING: &str = "Its output for your input may have been misread. That happens when a program \
    checks its own answer. Print `Part N: ANSWER` for every input, and run `compare` again.";
const OWN_CHECK: &str = "It ends well only on your input, so it probably checks its own answer, as \
    with an `assert`. Remove that check, and run `compare` again.";

impl Seen<'_> {
    pub fn judge(&self, part: Part, faults: &Faults) -> Result<PartVerdict, Error> {
        let column = self.answers.columns.get(&part);
        let (verdict, mut finding) = match (faults.worst, column) {
            _ if faults.is_missing && self.answers.ignores_input => {
                (Verdict::Failed, Some(self.ignored_input()))
            }
            _ if faults.is_missing => (Verdict::Missing, Some(self.missing(part))),
            (None, _) => (Verdict::Agree, None),
            (Some((at, Outcome::Wrong)), Some(column)) => {
                (Verdict::Disagree, Some(self.wrong_answer(part, column, &self.runs[at])?))
            }
            (Some((at, _)), _) => {
                let run = &self.runs[at];
                let verdict = if run.has_hung() { Verdict::Timeout } else { Verdict::Failed };
                (verdict, Some(self.failure(part, run)))
            }
        };
        if let Some(finding) = finding.as_mut().filter(|found| found.kind == FindingKind::OnCase) {
            finding.broken = self.broken_rule(part, faults, &finding.input);
            if faults.worst.is_some_and(|(at, _)| self.may_be_misread(part, at)) {
                finding.hint = Some(OWN_WORDING.to_owned());
            }
        }
        let wrong = finding.as_ref().filter(|finding| !finding.is_spoiler);
        let wrong = wrong.and_then(|finding| finding.wrong.as_ref());
        let is_right = |run: &Run, got: &Answer| run.case.right(part) == Some(got);
        let line = wrong.map(|wrong| wrong.line.clone()).or_else(|| {
            column?.quote(self.runs, is_right).or_else(|| column?.quote(self.runs, |_, _| true))
        });
        let right_on_file = column.and_then(|column| self.is_right_on_file(part, column));
        let why_missing = (verdict == Verdict::Missing).then(|| self.why_missing(part)).flatten();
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
        if right_answers.len() > 1 && !column.changes() {
            finding = self.finding(run, format!("gives one answer to part {part} for every input"));
            let (kind, hint) = if self.is_right_on_file(part, column) == Some(true) {
                (FindingKind::Untested, UNTESTED)
            } else {
                (FindingKind::Unchanging, "Check that this part is written, and prints its result.")
            };
            (finding.kind, finding.hint) = (kind, Some(hint.to_owned()));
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
        probes::broken_rule(cases.workbench, probes, &answers.collect::<Vec<_>>(), Some(shown))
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
        Finding { hint, ..self.finding(run, reason) }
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

    /// What stands where a part's answer should be, worded to follow "since". A label would not help then.
    fn why_missing(&self, part: Part) -> Option<String> {
        let (example, cases) = (&self.runs[0], self.runner.cases);
        let own_answer = cases.file_case.as_ref().and_then(|file| file.right(part));
        let labelled = example.captured.stdout.last_lines().find(|line| {
            let number = line.only_number(Grouping::None).filter(|_| has_non_number(&line.text));
            number.and_then(|number| number.label).is_some_and(|label| label.part == part)
        });
        if let Some(line) = labelled {
            Some(format!("{} holds no number", quote(&line.quoted())))
        } else if self.answers.set_aside.contains(&part) {
            Some("its label stands before the answer to another part".to_owned())
        } else if own_answer != example.case.right(part)
            && own_answer.is_some_and(|own| example.prints(own))
        {
            Some(
                "it could not be tested: it prints the answer to your input for other inputs too"
                    .to_owned(),
            )
        } else {
            None
        }
    }

    fn missing(&self, part: Part) -> Finding {
        let unused = self.answers.unused.iter();
        let mut candidates: Vec<_> =
            unused.filter_map(|column| column.quote(self.runs, |_, _| true)).collect();
        candidates.dedup();
        candidates.drain(..candidates.len().saturating_sub(CANDIDATES));
        let hint = match self.why_missing(part) {
            Some(why) => format!("Part {part} was not judged, since {why}."),
            None => format!("Print each answer with a label, as in `Part {part}: ANSWER`."),
        };
        Finding {
            kind: FindingKind::Missing,
            hint: Some(hint),
            candidates,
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
