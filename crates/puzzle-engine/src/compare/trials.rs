//! Runs a program on cases, side by side where that is safe.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use puzzle_kit::threads;

use super::cases::Case;
use super::output::{self, Output};
use super::program::{Ending, Program};
use crate::error::Error;
use crate::progress::{self, Progress, UNWATCHED};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

/// One run on one case.
pub(super) struct Trial<'a> {
    pub case: Case<'a>,
    pub ending: Ending,
    /// The numbers on each [`Stream`].
    pub outputs: [Output; 2],
    /// The end of each.
    pub stdout: String,
    pub stderr: String,
    pub took: Duration,
}

impl Trial<'_> {
    pub fn finished(&self) -> bool {
        self.ending == Ending::Finished
    }
}

#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    pub program: &'a dyn Program,
    pub timeout: Duration,
    /// How many runs go side by side.
    pub lanes: usize,
    pub progress: Progress<'a>,
}

impl Runner<'_> {
    pub fn run<'c>(&self, case: Case<'c>) -> Result<Trial<'c>, Error> {
        let mut run = self.program.run(&case.bytes, self.timeout).map_err(Error::Program)?;
        run.stdout.end_line();
        run.stderr.end_line();
        Ok(Trial {
            case,
            outputs: [output::read(&run.stdout), output::read(&run.stderr)],
            stdout: run.stdout.end(),
            stderr: run.stderr.end(),
            ending: run.ending,
            took: run.took,
        })
    }

    /// How a run ended, as a sentence goes on after "Your program".
    pub fn describe(&self, ending: &Ending) -> String {
        match ending {
            Ending::Finished => "finished".to_owned(),
            Ending::Crashed(how) => format!("crashed {how}"),
            Ending::TimedOut => format!("timed out after {:?}", self.timeout),
        }
    }

    /// A trial for each of a few cases, in order, up to the first that does not finish.
    pub fn run_all<'c>(&self, cases: Vec<Case<'c>>) -> Result<Vec<Trial<'c>>, Error> {
        Self { progress: UNWATCHED, ..*self }.side_by_side(&mut cases.into_iter(), 0, 0)
    }

    /// Adds a trial for each of `cases`, in order, until one does not finish. `total` is for the
    /// progress bar.
    pub fn run_until_failure<'c>(
        &mut self,
        cases: &mut (dyn Iterator<Item = Case<'c>> + Send),
        trials: &mut Vec<Trial<'c>>,
        total: usize,
    ) -> Result<(), Error> {
        loop {
            let batch = self.side_by_side(cases, trials.len(), total)?;
            let (was_stopped, mut has_failed) = (!batch.iter().all(Trial::finished), false);
            for mut trial in batch {
                if !trial.finished() && has_failed {
                    continue;
                }
                // Its neighbours may have slowed it down, or held a file that it needs.
                if !trial.finished() && self.lanes > 1 {
                    trial = self.run(trial.case)?;
                }
                has_failed |= !trial.finished();
                trials.push(trial);
            }
            if has_failed || !was_stopped {
                return Ok(());
            }
            self.lanes = 1;
        }
    }

    fn side_by_side<'c>(
        &self,
        cases: &mut (dyn Iterator<Item = Case<'c>> + Send),
        done: usize,
        total: usize,
    ) -> Result<Vec<Trial<'c>>, Error> {
        let (cases, is_stopped) = (Mutex::new(cases.enumerate()), AtomicBool::new(false));
        let next = || cases.lock().ok().filter(|_| !is_stopped.load(Ordering::Relaxed))?.next();
        let lanes = threads::map(self.lanes, |_| {
            let try_case = |(at, case): (usize, _)| {
                let started = (done + at + 1).saturating_sub(self.lanes);
                let trial = progress::report(self.progress, "running your program", started, total)
                    .and_then(|()| self.run(case));
                is_stopped.fetch_or(!trial.as_ref().is_ok_and(Trial::finished), Ordering::Relaxed);
                (at, trial)
            };
            std::iter::from_fn(next).map(try_case).collect::<Vec<_>>()
        });
        let mut trials: Vec<_> = lanes.into_iter().flatten().collect();
        trials.sort_by_key(|&(at, _)| at);
        trials.into_iter().map(|(_, trial)| trial).collect()
    }
}
