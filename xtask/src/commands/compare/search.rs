//! Tries the cases until the program fails on one, and then makes that one smaller.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Attempt, Diagnosis, Workbench};

use super::cases::{Case, Cases};
use super::output::Tail;
use super::program::Program;
use crate::answer::Answer;
use crate::parts;

const SHRINK_TIME: Duration = Duration::from_secs(15);

/// Shrinking holds several copies of an input, and would not get far with a larger one.
const LARGEST_TO_SHRINK: usize = 1 << 20;

pub struct Search<P> {
    pub program: Program,
    pub parts: Vec<Part>,
    pub timeout: Duration,
    pub cases: Cases<P>,
}

pub struct Outcome {
    /// The cases run, not counting shrunk ones.
    pub tried: u64,
    pub finding: Option<Finding>,
}

/// A case that the program fails on.
pub struct Finding {
    pub case: Case,
    pub failure: Failure,
    pub stderr: Tail,
    pub mistakes: Vec<Diagnosis>,
    pub is_shrunk: bool,
    /// The case is the example, and the program is right at real size.
    pub assumes_size: bool,
}

pub enum Failure {
    Wrong { part: Part, expected: u64, got: Answer },
    Crash(ExitStatus),
    NoAnswer(Part),
    Timeout,
}

impl<P: Workbench> Search<P> {
    pub fn run(&self) -> Result<Outcome> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
        let progress = ProgressBar::new(self.cases.count()).with_style(style);
        let progress = progress.with_finish(ProgressFinish::AndClear).with_message("cases");
        progress.tick();
        for (tried, case) in (1..).zip(self.cases.all()) {
            let Some(mut finding) = self.try_case(case, &self.parts, self.timeout)? else {
                progress.inc(1);
                continue;
            };
            finding.mistakes = Self::diagnose(&finding)?;
            if tried == 1 && finding.mistakes.is_empty() {
                progress.set_message("failed; trying the real size");
                finding.assumes_size = self.is_right_at_real_size()?;
            }
            if !finding.assumes_size {
                progress.set_message("failed; shrinking the input");
                finding = self.shrink(finding)?;
            }
            return Ok(Outcome { tried, finding: Some(finding) });
        }
        Ok(Outcome { tried: self.cases.count(), finding: None })
    }

    /// Runs the program, and judges `parts` of its output.
    fn try_case(&self, case: Case, parts: &[Part], timeout: Duration) -> Result<Option<Finding>> {
        let puzzle: P = case.text.parse()?;
        let finished = self.program.run(&case.bytes, timeout)?;
        let mut failure = match finished.status {
            None => Some(Failure::Timeout),
            Some(status) => (!status.success()).then_some(Failure::Crash(status)),
        };
        for &part in parts {
            let expected = puzzle.solve(part).map_err(|reason| parts::no_answer(part, &reason))?;
            failure = failure.or(match finished.stdout.answer(part, &self.parts, P::PARTS.len()) {
                None => Some(Failure::NoAnswer(part)),
                Some(got) if got.value() == expected.into() => None,
                Some(got) => Some(Failure::Wrong { part, expected, got: got.clone() }),
            });
        }
        Ok(failure.map(|failure| Finding {
            case,
            failure,
            stderr: finished.stderr,
            mistakes: Vec::new(),
            is_shrunk: false,
            assumes_size: false,
        }))
    }

    fn diagnose(finding: &Finding) -> Result<Vec<Diagnosis>> {
        let Failure::Wrong { part, ref got, .. } = finding.failure else { return Ok(Vec::new()) };
        let text = &finding.case.text;
        Ok(Attempt { text, puzzle: &text.parse::<P>()?, part }.diagnose(got.value()))
    }

    fn is_right_at_real_size(&self) -> Result<bool> {
        let mut is_right = false;
        for case in self.cases.of_real_size() {
            is_right = self.try_case(case, &self.parts, self.timeout)?.is_none();
            if !is_right {
                break;
            }
        }
        Ok(is_right)
    }

    /// Takes the first smaller input that is still wrong in the same part, again and again.
    fn shrink(&self, mut finding: Finding) -> Result<Finding> {
        let Failure::Wrong { part, .. } = finding.failure else { return Ok(finding) };
        let deadline = Instant::now() + SHRINK_TIME;
        let mut tried = HashSet::new();
        'smaller: while finding.case.text.len() <= LARGEST_TO_SHRINK {
            let Case { origin, text, .. } = finding.case.clone();
            for smaller in P::smaller(&text) {
                let Some(left) = deadline.checked_duration_since(Instant::now()) else { break };
                let is_valid = smaller.parse().is_ok_and(|puzzle: P| puzzle.solve(part).is_ok());
                if !is_valid || !tried.insert(tried.hasher().hash_one(&smaller)) {
                    continue;
                }
                let case = Case::with_line_ends_of(&text, origin.clone(), &smaller);
                if let Some(found @ Finding { failure: Failure::Wrong { .. }, .. }) =
                    self.try_case(case, &[part], self.timeout.min(left))?
                {
                    finding = Finding { is_shrunk: true, ..found };
                    continue 'smaller;
                }
            }
            break;
        }
        if finding.is_shrunk {
            finding.mistakes = Self::diagnose(&finding)?;
        }
        Ok(finding)
    }
}
