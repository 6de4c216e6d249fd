//! Runs the user's program on cases.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::quote;
use puzzle_kit::puzzle::Part;

use super::cases::{Case, Cases, Origin};
use super::columns::{Column, Output, pieces};
use crate::error::Error;
use crate::input::Input;
use crate::numbers::Grouping;
use crate::progress::Progress;

/// A case that will probably hang gets this, plus a few times as long as answers have taken.
const GRACE: Duration = Duration::from_millis(500);
const FEW_TIMES: u32 = 4;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The user's own input.
    pub file: Option<&'a Input>,
    /// Without one, an input whose line ends and encoding the cases should have.
    pub saved_like: Option<&'a Input>,
    /// The one part to expect.
    pub part: Option<Part>,
    pub seed: u64,
    /// How many inputs to generate.
    pub cases: u32,
    /// How long one run may take.
    pub timeout: Duration,
    /// How many runs may go side by side.
    pub threads: usize,
    /// The time since any fixed moment.
    pub now: &'a (dyn Fn() -> Duration + Sync),
}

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How, worded to follow "crashed".
    Crashed(String),
    TimedOut,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

/// One run on one case.
pub(super) struct Run {
    pub case: Arc<Case>,
    pub captured: Captured,
    pub attempt: Attempt,
    /// The user's timeout, unless it was given less.
    timeout: Option<Duration>,
}

/// A busy machine can cause a crash or a timeout. So its case is run again, with no other beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    First,
    /// The first, once there is a second.
    Replaced,
    Second,
}

impl Run {
    /// Whether it exited with 0, and no error shows that a pipe or a script has hidden a failure.
    pub fn ended_well(&self) -> bool {
        self.captured.ending == Ending::Finished && !self.hides_error()
    }

    pub fn hides_error(&self) -> bool {
        self.captured.ending == Ending::Finished && self.error().is_some()
    }

    /// After `2>&1`, an error is on stdout. There, a program may also use the bare word for its own ends.
    fn error(&self) -> Option<&String> {
        let is_bare =
            |line: &str| line.to_lowercase().starts_with("error: ") && !line.contains("compile");
        let Captured { stdout, stderr, .. } = &self.captured;
        stderr.sure_error.as_ref().or(stdout.sure_error.as_ref().filter(|line| !is_bare(line)))
    }

    pub fn has_hung(&self) -> bool {
        self.captured.ending == Ending::TimedOut
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.captured.ending, Ending::Crashed(_))
    }

    /// Whether only its answers count, and not how it ended.
    pub fn is_excused(&self) -> bool {
        self.attempt == Attempt::Replaced || (self.attempt == Attempt::First && self.has_hung())
    }

    pub fn is_on_file(&self) -> bool {
        self.case.origin == Origin::File
    }

    pub fn is_right(&self, part: Part, got: &Answer) -> bool {
        self.case.right(part) == Some(got)
    }

    pub fn output(&self, stream: Stream) -> &Output {
        match stream {
            Stream::Stdout => &self.captured.stdout,
            Stream::Stderr => &self.captured.stderr,
        }
    }

    /// Whether it prints a part's right answer anywhere, however its digits are grouped.
    pub fn prints_right(&self, part: Part) -> bool {
        let logged = if self.ended_well() { self.captured.stderr.lines() } else { Vec::new() };
        let lines = self.captured.stdout.lines().into_iter().chain(logged);
        let pieces = lines.flat_map(|line| Grouping::ALL.map(|grouping| pieces(line, grouping)));
        pieces.flatten().flat_map(|piece| piece.values).any(|value| self.is_right(part, &value))
    }

    /// How it ended, worded to follow "Your program".
    pub fn describe(&self) -> String {
        match (&self.captured.ending, self.error(), self.timeout) {
            (Ending::Finished, Some(error), _) => format!("printed an error ({})", quote(error)),
            (Ending::Finished, ..) => "printed no answer".to_owned(),
            (Ending::Crashed(how), ..) => format!("crashed {how}"),
            (Ending::TimedOut, _, Some(timeout)) => format!("timed out after {timeout:?}"),
            (Ending::TimedOut, ..) => "was stopped early, to save time".to_owned(),
        }
    }

    /// The same, with the error of a crash.
    pub fn describe_fully(&self) -> String {
        match self.captured.stderr.error_line() {
            Some(error) if self.has_crashed() => format!("{} ({})", self.describe(), quote(&error)),
            _ => self.describe(),
        }
    }
}

/// Each run that has a value in a column, with that value.
pub(super) fn filled<'a>(
    column: &'a Column,
    runs: &'a [Run],
) -> impl Iterator<Item = (&'a Run, &'a Answer)> {
    runs.iter().enumerate().filter_map(|(at, run)| Some((run, column.value(at)?)))
}

/// How many different cases some runs are on.
pub(super) fn count_cases<'a>(runs: impl Iterator<Item = &'a Run>) -> usize {
    runs.map(|run| Arc::as_ptr(&run.case)).collect::<HashSet<_>>().len()
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Runner<'a> {
    pub program: &'a dyn UserProgram,
    pub cases: &'a Cases<'a>,
    pub options: Options<'a>,
    /// The parts that are judged.
    pub parts: &'a [Part],
    pub progress: Progress<'a>,
    /// Set once a timeout has repeated.
    pub hang: OnceLock<Hang>,
}

pub(super) enum Hang {
    /// A later part hangs, so a run is not waited for. This is the longest that an answer has taken.
    AfterAnswer(Mutex<Duration>),
    /// The program is too slow for a case of this size.
    AtSize(usize),
}

impl Runner<'_> {
    pub fn now(&self) -> Duration {
        (self.options.now)()
    }

    /// Runs a case for the usual time, but for no more than `time_left`.
    pub fn run(&self, case: Arc<Case>, time_left: Duration) -> Result<Run, Error> {
        let limit = time_left.min(self.options.timeout);
        let Some(Hang::AfterAnswer(wait)) = self.hang.get() else {
            return self.run_for(case, limit);
        };
        // The other cases grow slowly, up to a sixteenth of the real size.
        let short = GRACE + FEW_TIMES * *lock(wait) * if case.is_real_size { 16 } else { 1 };
        let run = self.run_for(case, limit.min(short))?;
        let mut wait = lock(wait);
        *wait = run.captured.stdout.answered_after.max(*wait);
        Ok(run)
    }

    pub fn run_for(&self, case: Arc<Case>, limit: Duration) -> Result<Run, Error> {
        let captured = self.program.run(&self.cases.bytes(&case), limit).map_err(Error::Program)?;
        let timeout = (limit == self.options.timeout).then_some(limit);
        Ok(Run { case, captured, attempt: Attempt::First, timeout })
    }
}
