//! Runs the user's program on cases.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::cases::{Case, Cases, Origin};
use super::output::Output;
use crate::error::Error;
use crate::numbers::Grouping;
use crate::progress::Progress;

/// A case that will probably hang gets this, plus a few times as long as answers took at its size.
const GRACE: Duration = Duration::from_millis(500);
const FEW_TIMES: u32 = 4;

/// The user's program. The front end makes the copies and the processes.
pub trait UserProgram: Sync {
    /// Runs it on one input, for at most `limit`. The error says why it could not be run at all.
    fn run(&self, input: &[u8], limit: Duration) -> Result<Captured, RunError>;
}

pub type RunError = Box<dyn std::error::Error + Send + Sync>;

/// What a program did.
pub struct Captured {
    pub ending: Ending,
    pub stdout: Output,
    pub stderr: Output,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How, worded to follow "crashed".
    Crashed(String),
    TimedOut,
}

/// In the order in which their lines count: the last word is stdout's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stream {
    Stderr,
    Stdout,
}

/// One run on one case.
pub(super) struct Run {
    pub case: Arc<Case>,
    pub captured: Captured,
    /// Whether it was stopped before the user's timeout: an earlier run had hung, or time was up.
    pub was_cut_short: bool,
    /// Whether its case has been run a second time, with no other run beside it.
    pub is_repeated: bool,
    /// Set if this is the first of the two, kept for a wrong answer that the second did not give. It has
    /// the parts that were right that second time.
    pub right_again: Option<Vec<Part>>,
}

impl Run {
    pub fn finished(&self) -> bool {
        self.captured.ending == Ending::Finished
    }

    pub fn has_hung(&self) -> bool {
        self.captured.ending == Ending::TimedOut
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.captured.ending, Ending::Crashed(_))
    }

    pub fn was_right_again(&self, part: Part) -> bool {
        self.right_again.as_ref().is_some_and(|parts| parts.contains(&part))
    }

    pub fn is_on_file(&self) -> bool {
        self.case.origin == Origin::File
    }

    pub fn output(&self, stream: Stream) -> &Output {
        match stream {
            Stream::Stdout => &self.captured.stdout,
            Stream::Stderr => &self.captured.stderr,
        }
    }

    /// Whether it prints a right answer to the user's own input, whatever its case is.
    pub fn answers_own_input(&self, cases: &Cases<'_>) -> bool {
        let Some(file) = &cases.file_case else { return false };
        file.right.iter().flatten().any(|right| self.prints(right))
    }

    /// Whether it prints a number, however its digits are grouped. Timings and stack traces do not count.
    pub fn prints(&self, answer: &Answer) -> bool {
        let logged = self.captured.stderr.kinds().filter(|_| self.finished());
        let kinds = self.captured.stdout.kinds().chain(logged);
        let lines = kinds.flat_map(|kind| &kind.lines);
        let numbers = lines.flat_map(|line| Grouping::ALL.map(|grouping| line.numbers(grouping)));
        numbers.flatten().any(|number| !number.is_timing && number.value == *answer)
    }
}

/// The indexes of the runs that ended well, or of all if none did.
pub(super) fn complete(runs: &[Run]) -> impl Iterator<Item = usize> {
    let any_finished = runs.iter().any(Run::finished);
    (0..runs.len()).filter(move |&at| runs[at].finished() || !any_finished)
}

/// Whether a part's answer to the user's own input is printed for every other input too.
pub(super) fn always_prints_own_answer(runs: &[Run], cases: &Cases<'_>, part: Part) -> bool {
    let Some(own) = cases.file_case.as_ref().and_then(|file| file.right(part)) else {
        return false;
    };
    runs.iter().any(|run| run.case.right(part) != Some(own))
        && complete(runs).all(|at| runs[at].prints(own))
}

/// How many different cases some runs are on. The example is run twice.
pub(super) fn count_cases<'a>(runs: impl Iterator<Item = &'a Run>) -> usize {
    runs.map(|run| Arc::as_ptr(&run.case)).collect::<HashSet<_>>().len()
}

pub(super) struct Runner<'a> {
    pub program: &'a dyn UserProgram,
    pub cases: &'a Cases<'a>,
    pub timeout: Duration,
    /// How many runs go side by side.
    pub threads: usize,
    pub progress: Progress<'a>,
    pub pace: Mutex<Pace>,
}

/// How long the runs so far have taken.
#[derive(Default)]
pub(super) struct Pace {
    /// The size of the smallest case that has timed out.
    pub smallest_hang: Option<usize>,
    /// By the size of a small case, the longest wait for its answers.
    answered_after: BTreeMap<usize, Duration>,
}

impl Runner<'_> {
    pub fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A small case gets less time if one that is no larger has timed out.
    pub fn limit(&self, case: &Case) -> Duration {
        let pace = self.pace();
        match pace.smallest_hang {
            Some(hang) if hang <= case.size && !case.is_real_size => {
                let waits = pace.answered_after.range(hang..).map(|(_, &wait)| wait);
                GRACE + FEW_TIMES * waits.max().unwrap_or_default()
            }
            _ => self.timeout,
        }
    }

    pub fn run(&self, case: Arc<Case>) -> Result<Run, Error> {
        let limit = self.limit(&case);
        self.run_for(case, limit)
    }

    pub fn run_for(&self, case: Arc<Case>, limit: Duration) -> Result<Run, Error> {
        let limit = limit.min(self.timeout);
        let captured = self.program.run(&self.cases.bytes(&case), limit).map_err(Error::Program)?;
        let has_hung = captured.ending == Ending::TimedOut;
        let mut pace = self.pace();
        if has_hung && pace.smallest_hang.is_none_or(|hang| case.size < hang) {
            pace.smallest_hang = Some(case.size);
        }
        if !case.is_real_size {
            let wait = pace.answered_after.entry(case.size).or_default();
            *wait = (*wait).max(captured.stdout.answered_after).max(captured.stderr.answered_after);
        }
        let was_cut_short = has_hung && limit < self.timeout;
        Ok(Run { case, captured, was_cut_short, is_repeated: false, right_again: None })
    }

    /// How a run ended, worded to follow "Your program".
    pub fn describe(&self, run: &Run) -> String {
        match &run.captured.ending {
            Ending::Finished => "printed no answer".to_owned(),
            Ending::Crashed(how) => format!("crashed {how}"),
            Ending::TimedOut if run.was_cut_short => "was stopped early, to save time".to_owned(),
            Ending::TimedOut => format!("timed out after {:?}", self.timeout),
        }
    }
}
