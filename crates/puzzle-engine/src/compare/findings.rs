//! Puts each part's outcome into words, with the case that shows it.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use puzzle_kit::excerpt::{quote, shorten};
use puzzle_kit::puzzle::Part;

use super::cases::Origin;
use super::columns::{Column, Nature};
use super::outcome::Outcome;
use super::reading::is_right_on;
use super::report::{Finding, FindingKind, LineEnds, PartVerdict, WrongAnswer};
use super::runs::{Run, count_cases, filled};
use super::seen::Seen;
use super::shrink::shrink;
use super::suspects::Suspects;
use crate::error::Error;
use crate::mistakes::{self, NamedMistake};
use crate::probes::{self, Broken};
use crate::working::Working;

/// A failing case with more lines is too large to work through by hand.
const LARGE: usize = 40;
/// The most lines that are shown for a missing part, and the most characters of a line.
const CANDIDATES: usize = 3;
const QUOTED: usize = 200;

const FIND_THE_INPUT: &str = "If it reads a file that was not found, give `compare` that file's \
    path. An absolute path or a compiled-in input cannot be replaced: read a relative path or \
    standard input.";
const UNWRITTEN: &str = "Check that this part is written, and that its loop counts any line.";
const NO_NUMBER: &str = "Look for a function that returns nothing, for text that is used as a number, \
    or for a loop that counts no line.";
const OLD_BUILD: &str = "Its answers are right, but if a build has failed, an old program gave them. \
    Mend that error, and run `compare` again.";
const OWN_WORDING: &str = "Its output may have been misread. That happens when a program \
    checks its own answer. Print just `Part N: ANSWER` for every input, and run `compare` again.";
const TWO_ANSWERS: &str = "One input gave two answers: this wrong one, and the right one when it was \
    run again. Look for a variable that is not set, the order of a hash table, threads that race, or a \
    file that runs share.";
const OWN_CHECK: &str = "It ends well only on your input, so it probably checks its own answer, as \
    with an `assert`. Remove that check, and run `compare` again.";

impl Seen<'_> {
    pub fn judge(&self, part: Part, not_run: usize) -> Result<PartVerdict, Error> {
        let outcome = Outcome::of(part, self, not_run);
        let finding = match outcome {
            Outcome::Right => None,
            Outcome::Missing => Some(self.missing(part)),
            Outcome::Unread(other) => Some(self.unclear(part, None, other)),
            Outcome::TwoColumns(answer, other) => Some(self.unclear(part, Some(answer), other)),
            Outcome::Untested(constant) => {
                let reason = format!(
                    "prints {} for part {part} on every input",
                    quote(&self.line(constant))
                );
                Some(self.untested(reason, &[(&part, constant)]))
            }
            Outcome::HiddenError => Some(self.hidden_error()),
            Outcome::IgnoresInput => {
                let reason = "prints the same numbers for every input".to_owned();
                Some(self.untested(reason, &Vec::from_iter(&self.answers.doubts)))
            }
            Outcome::Failed(run) | Outcome::TimedOut(run) => Some(self.failure(part, run)),
            Outcome::Wrong(answer, run) => Some(self.wrong_answer(part, answer, run)?),
        };
        let why = match outcome {
            Outcome::Missing => Some(format!(
                "no answer to it was found; to have one read, print `Part {part}: ANSWER` on stdout"
            )),
            Outcome::Untested(_) | Outcome::IgnoresInput => {
                Some("it could not be tested".to_owned())
            }
            _ => None,
        };
        let column = self.answers.columns.get(&part);
        let wrong = finding.as_ref().filter(|finding| !finding.is_spoiler);
        let wrong_line = wrong.and_then(|finding| Some(finding.wrong.as_ref()?.line.clone()));
        let on_file =
            column.and_then(|column| filled(column, self.runs).find(|(run, _)| run.is_on_file()));
        Ok(PartVerdict {
            part,
            verdict: outcome.verdict(),
            line: wrong_line.or_else(|| Some(self.line(column?))),
            right_on_file: on_file.map(|(run, got)| run.is_right(part, got)),
            why,
            finding,
        })
    }

    fn wrong_answer(&self, part: Part, column: &Column, start: &Run) -> Result<Finding, Error> {
        let cases = self.runner.cases;
        let read = |run: &Run| column.read(run.output(self.answers.stream));
        let got = |run: &Run| Some(read(run)?.value);
        let mut suspects = Suspects::of(column, self.runs, cases, part);
        // A run that hangs would take a whole timeout again.
        let again =
            (!start.has_hung()).then(|| self.runner.run(Arc::clone(&start.case), Duration::MAX));
        let got_again = again.transpose()?.and_then(|again| got(&again));
        let mut shrunk = None;
        let mut finding = if got_again.is_some_and(|got| start.is_right(part, &got)) {
            // Answers that vary by themselves tell nothing of the rules.
            let reason = format!("gave two answers to part {part}");
            self.finding(start, FindingKind::OnCase, reason, Some(TWO_ANSWERS))
        } else if !column.changes() {
            let reason = format!("gives one answer to part {part} for every input");
            self.finding(start, FindingKind::OnEveryCase, reason, Some(UNWRITTEN))
        } else {
            shrunk = shrink(self.runner, part, &got, &start.case, &mut suspects)?;
            let run = shrunk.as_ref().unwrap_or(start);
            let hint = if start.is_on_file() && start.ended_well() && start.prints_right(part) {
                Some(OWN_WORDING)
            } else {
                (run.case.lines > LARGE).then_some("No smaller wrong case was found.")
            };
            self.on_case(part, run, format!("is wrong in part {part}"), hint)
        };
        let run = shrunk.as_ref().unwrap_or(start);
        if let (Some(cell), Some(expected)) = (read(run), run.case.right(part)) {
            let (mistakes, combinations) = suspects.named(cases);
            finding.is_spoiler |= run.is_on_file()
                && cases.file_case.as_ref().is_some_and(|file| file.right(part) == Some(expected));
            let is_shown = finding.kind == FindingKind::OnCase && !finding.is_spoiler;
            finding.wrong = Some(WrongAnswer {
                part,
                expected: expected.clone(),
                got: cell.value,
                line: shorten(&cell.line, QUOTED),
                has_label: column.place.label.is_some() || column.place.heading == Some(part),
                working: is_shown.then(|| Working::of(cases.puzzle, &run.case.text, part)),
                summary: self.sum_up(part, column, &mistakes, &combinations),
                mistakes,
                combinations,
            });
        }
        Ok(finding)
    }

    /// Says which mistakes or pairs give a column of answers.
    fn sum_up(
        &self,
        part: Part,
        column: &Column,
        singles: &[NamedMistake],
        pairs: &[Vec<NamedMistake>],
    ) -> String {
        let guess = " This is only a guess: another bug can give the same answers.";
        let (subject, guess) = match mistakes::count_pairs(pairs) {
            0 if singles.is_empty() => return "No known mistake gives its answers.".to_owned(),
            0 => (mistakes::subject(singles), ""),
            1 => ("One pair of known mistakes gives".to_owned(), guess),
            pairs => (format!("Each of {pairs} pairs of known mistakes gives"), guess),
        };
        let count = count_cases(filled(column, self.runs).map(|(run, _)| run));
        format!(
            "{subject} your program's answer to part {part} on all {count} cases that it answered.{guess}"
        )
    }

    fn failure(&self, part: Part, run: &Run) -> Finding {
        let reason = if run.ended_well() {
            format!("printed no answer to part {part}")
        } else {
            run.describe()
        };
        let has_run_file = self.runs.iter().any(Run::is_on_file);
        let has_many = self.runner.cases.puzzle.has_generator();
        let passes_only_file = |run: &Run| run.is_on_file() == run.ended_well() && !run.has_hung();
        let hint = if has_run_file && has_many && self.runs.iter().all(passes_only_file) {
            Some(OWN_CHECK)
        } else if run.ended_well() && (run.is_on_file() || run.prints_right(part)) {
            Some(OWN_WORDING)
        } else {
            let has_read_nothing = self.answers.columns.is_empty() && !run.has_hung();
            (has_read_nothing && !has_run_file).then_some(FIND_THE_INPUT)
        };
        // A timeout must not hide what the other cases printed.
        let is_unread =
            !self.answers.columns.contains_key(&part) && self.runs.iter().any(Run::ended_well);
        let candidates = if is_unread { self.unused_lines() } else { Vec::new() };
        Finding { candidates, ..self.on_case(part, run, reason, hint) }
    }

    fn on_case(&self, part: Part, run: &Run, reason: String, hint: Option<&str>) -> Finding {
        let broken = self.broken_rule(part, &run.case.text);
        Finding { broken, ..self.finding(run, FindingKind::OnCase, reason, hint) }
    }

    /// Judges the part's probes, up to the first that hung, printed no answer or was skipped.
    fn broken_rule(&self, part: Part, shown: &str) -> Option<Broken> {
        let (cases, runs) = (self.runner.cases, self.runs);
        let skipped_size = self.faults(part).skipped.map_or(0, |(at, _)| runs[at].case.size);
        let on_probe =
            |number| runs.iter().rposition(|run| run.case.origin == Origin::Probe(part, number));
        let probes = &cases.probes[part.index()];
        let answers = probes.iter().map_while(|probe| {
            let at = on_probe(probe.number)?;
            let got = self.answer(part, at).cloned();
            let counts = runs[at].has_crashed() && runs[at].case.size > skipped_size;
            (got.is_some() || counts).then_some(got)
        });
        let answers: Vec<_> = answers.collect();
        let mut broken = probes::broken_rule(cases.puzzle, probes, &answers, Some(shown))?;
        if broken.is_crash {
            let did = runs[on_probe(broken.probe)?].describe_fully();
            broken.headline = format!("On probe {}, your program {did}.", broken.probe);
        }
        Some(broken)
    }

    fn hidden_error(&self) -> Finding {
        let run = self.runs.iter().find(|run| run.hides_error()).unwrap_or(&self.runs[0]);
        let reason = format!("exits with 0, but every run {}", run.describe());
        self.finding(run, FindingKind::OnEveryCase, reason, Some(OLD_BUILD))
    }

    /// `constants` are those that stand for a part.
    fn untested(&self, reason: String, constants: &[(&Part, &Column)]) -> Finding {
        let answers = |origin| {
            constants.iter().any(|&(&part, own)| is_right_on(origin, own, part, self.runs))
        };
        let cause = if answers(Origin::File) {
            "That is right for your own input, so that input or its answer may be in the source."
        } else if answers(Origin::Example) {
            "That is right for the example, so it may still be reading that."
        } else if self.runner.cases.has_model() {
            "It may read another input than the one that it is given, or print a fixed number."
        } else {
            "No input file was found, so your input is probably written into the source."
        };
        let hint = format!("{cause} {FIND_THE_INPUT}");
        self.finding(&self.runs[0], FindingKind::Untested, reason, Some(&hint))
    }

    /// Shows `other`, and the part's `answer` if it has one.
    fn unclear(&self, part: Part, answer: Option<&Column>, other: &Column) -> Finding {
        let (what, hint) = match answer {
            Some(_) => ("two values that could each be", ask_for_label(part)),
            None if other.nature == Nature::Stub => {
                ("a placeholder instead of", NO_NUMBER.to_owned())
            }
            None => ("a value that could be", ask_for_label(part)),
        };
        let (run, candidates) = self.lines(answer, other);
        let reason = format!("printed {what} its answer to part {part}");
        Finding { candidates, ..self.finding(run, FindingKind::Unclear, reason, Some(&hint)) }
    }

    fn missing(&self, part: Part) -> Finding {
        let reason = format!("printed no answer to part {part}");
        let hint = format!("Print each answer with a label, as in `Part {part}: ANSWER`.");
        let finding = self.finding(&self.runs[0], FindingKind::Missing, reason, Some(&hint));
        Finding { candidates: self.unused_lines(), ..finding }
    }

    /// The lines of `other` and of an `answer`, in the first run where the two differ. The user's input
    /// comes last.
    fn lines(&self, answer: Option<&Column>, other: &Column) -> (&Run, Vec<String>) {
        let differs = |at| other.value(at) != answer.and_then(|answer| answer.value(at));
        let printing = (0..self.runs.len()).filter(|&at| other.value(at).is_some());
        let at = printing.min_by_key(|&at| (!differs(at), self.runs[at].is_on_file())).unwrap_or(0);
        let mut cells: Vec<_> =
            answer.into_iter().chain([other]).flat_map(|own| &own.cells[at]).collect();
        cells.sort_by_key(|cell| Reverse(cell.from_end));
        let mut lines: Vec<_> = cells.iter().map(|cell| shorten(&cell.line, QUOTED)).collect();
        lines.dedup();
        (&self.runs[at], lines)
    }

    pub fn line(&self, column: &Column) -> String {
        self.lines(None, column).1.concat()
    }

    /// The last few lines that no part has taken.
    fn unused_lines(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.answers.unused.iter().map(|own| self.line(own)).collect();
        lines.dedup();
        lines.split_off(lines.len().saturating_sub(CANDIDATES))
    }

    fn finding(&self, run: &Run, kind: FindingKind, reason: String, hint: Option<&str>) -> Finding {
        let (cases, case) = (self.runner.cases, &run.case);
        let bytes = cases.bytes(case);
        Finding {
            reason,
            input: case.text.clone(),
            encoded: (*bytes != *case.text.as_bytes()).then(|| bytes.into()),
            origin: cases.describe(case),
            kind,
            line_ends: LineEnds::NotTried,
            is_spoiler: case.origin == Origin::File && (!case.is_shrunk || case.is_real_size),
            wrong: None,
            broken: None,
            hint: hint.map(str::to_owned),
            candidates: Vec::new(),
            stdout: run.captured.stdout.end(),
            stderr: run.captured.stderr.end(),
        }
    }
}

pub(super) fn ask_for_label(part: Part) -> String {
    format!("To settle it, print `Part {part}: ANSWER`, and give no other value that label.")
}
