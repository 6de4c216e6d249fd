//! Which cases are run, in which order, and for how long.
//!
//! There is one rule for time. A timeout is run again alone, at once. Once it has repeated, or a part
//! is wrong, the search has one more timeout, in which cases go smallest first.

use std::iter;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzle_kit::puzzle::Part;

use super::cases::{Case, Origin};
use super::runs::{Attempt, Hang, Options, Run, Runner, count_cases, lock};
use super::seen::{Fault, Faults, Seen};
use crate::error::Error;
use crate::progress::{self, Stage};

/// How many cases of real size are generated for a program that can handle no other.
const CASES_OF_REAL_SIZE: u32 = 3;
/// Reading the runs takes a moment, so it is not done after each quick one.
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);

pub(super) struct Searched {
    /// Those that a verdict rests on: the example's, and then by size.
    pub runs: Vec<Run>,
    /// How many cases there was no time for.
    pub not_run: usize,
    /// What the program did in each failure that went away, worded to follow "your program".
    pub gone: Vec<String>,
}

pub(super) fn search(runner: &Runner<'_>) -> Result<Searched, Error> {
    let (runs, deadline, last_check) = Default::default();
    let search = Search { runner, runs, deadline, last_check };
    let planned = search.run_cases()?;
    let mut runs = lock(&search.runs);
    let gone = search.repeat_failures(&mut runs)?;
    let seen = Seen::new(runner, &runs);
    let answered: Vec<_> = (0..runs.len()).map(|at| seen.answered(at)).collect();
    let kept = runs.drain(..).zip(answered).filter(|(run, count)| !run.is_excused() || *count > 0);
    let runs: Vec<_> = kept.map(|(run, _)| run).collect();
    let not_run = lock(&search.deadline).map(|_| planned.saturating_sub(count_cases(runs.iter())));
    Ok(Searched { runs, not_run: not_run.unwrap_or(0), gone })
}

struct Search<'a> {
    runner: &'a Runner<'a>,
    runs: Mutex<Vec<Run>>,
    deadline: Mutex<Option<Duration>>,
    last_check: Mutex<Duration>,
}

impl Search<'_> {
    /// Runs every case, unless the opening runs show that there is nothing to read. Returns how many
    /// cases there are.
    fn run_cases(&self) -> Result<usize, Error> {
        let (cases, Options { seed, cases: count, .. }) = (self.runner.cases, self.runner.options);
        let example = cases.example().ok_or(cases.puzzle.lacks("valid example"))?;
        let twins = cases.twins(seed);
        let generated_real = count.min(if cases.file.is_some() { 1 } else { 2 });
        let real_size = |count| (0..count).filter_map(|number| cases.of_real_size(seed, number));
        let mut large: Vec<_> =
            cases.file_case.iter().cloned().chain(real_size(generated_real)).collect();
        let (edge, generated_small) = (cases.edge_cases(self.runner.parts), count - generated_real);
        let total = edge.len() + generated_small as usize + large.len();
        let planned = 1 + twins.len() + total;

        // The first run goes alone, since the program may have to be built. A second shows its noise.
        self.run(iter::once(Arc::clone(&example)), 1)?;
        self.run(iter::once(example).chain(twins), 3)?;
        if self.are_all_alike() {
            // The program may need the real size.
            self.run(large.drain(..), 2)?;
            if self.are_all_alike() {
                return Ok(planned);
            }
        }
        let small = smallest_first(edge, cases.small(seed, generated_small));
        self.run(smallest_first(large, small), total)?;

        let is_small = |run: &Run| !run.case.is_real_size && run.case.origin != Origin::Example;
        let handled: Vec<_> =
            lock(&self.runs).iter().filter(|run| run.ended_well()).map(is_small).collect();
        if !handled.is_empty() && !handled.contains(&true) {
            let more = real_size(CASES_OF_REAL_SIZE).skip(generated_real as usize);
            self.run(more, CASES_OF_REAL_SIZE as usize)?;
        }
        Ok(planned)
    }

    /// Whether every run has ended in the same way, and with nothing that depends on its case.
    fn are_all_alike(&self) -> bool {
        let runs = lock(&self.runs);
        let counted: Vec<_> = runs.iter().filter(|run| !run.is_excused()).collect();
        counted
            .iter()
            .all(|run| run.captured.ending == counted[0].captured.ending && !run.has_hung())
            && !Seen::new(self.runner, &runs).follows_input()
    }

    /// Runs cases side by side, as far as the rule for time allows. They must not get smaller.
    fn run(
        &self,
        cases: impl Iterator<Item = Arc<Case>> + Send,
        total: usize,
    ) -> Result<(), Error> {
        let Runner { options, progress, .. } = *self.runner;
        let mut cases = cases.peekable();
        while cases.peek().is_some_and(|case| self.may_start(case)) {
            let is_due = |case: &Arc<Case>| {
                self.may_start(case) && self.timeout_to_repeat(&lock(&self.runs)).is_none()
            };
            let due = iter::from_fn(|| cases.next_if(is_due));
            let stage = (progress, "running your program");
            let added = progress::map(due, total, options.threads, stage, |case| self.add(case));
            added.into_iter().collect::<Result<(), _>>()?;
            self.repeat_timeouts(&mut lock(&self.runs))?;
        }
        Ok(())
    }

    fn may_start(&self, case: &Case) -> bool {
        match self.runner.hang.get() {
            Some(&Hang::AtSize(size)) if case.size >= size => false,
            _ => !self.time_left().is_zero(),
        }
    }

    fn time_left(&self) -> Duration {
        lock(&self.deadline).map_or(Duration::MAX, |at| at.saturating_sub(self.runner.now()))
    }

    fn add(&self, case: Arc<Case>) -> Result<(), Error> {
        let run = self.runner.run(case, self.time_left())?;
        let mut runs = lock(&self.runs);
        runs.push(run);
        // A report must not depend on which run has ended first.
        runs.sort_by_key(|run| {
            (run.case.origin != Origin::Example, run.case.size, run.case.origin)
        });
        let is_due = self.runner.now() >= *lock(&self.last_check) + BETWEEN_CHECKS;
        if self.runner.hang.get().is_none() && (is_due || self.time_left().is_zero()) {
            let seen = Seen::new(self.runner, &runs);
            let mut worst = self.runner.parts.iter().filter_map(|&part| seen.faults(part).worst);
            if worst.any(|(_, fault)| fault == Fault::Wrong) {
                self.set_deadline();
            } else {
                // A part can cease to be wrong, once more runs show that another line is its answer.
                *lock(&self.deadline) = None;
            }
            *lock(&self.last_check) = self.runner.now();
        }
        Ok(())
    }

    fn set_deadline(&self) {
        lock(&self.deadline)
            .get_or_insert(self.runner.now().saturating_add(self.runner.options.timeout));
    }

    fn timeout_to_repeat(&self, runs: &[Run]) -> Option<usize> {
        let is_open = self.runner.hang.get().is_none() && !self.time_left().is_zero();
        runs.iter().position(|run| is_open && run.has_hung() && run.attempt == Attempt::First)
    }

    /// A timeout that does not repeat is forgotten: its run may have been a build.
    fn repeat_timeouts(&self, runs: &mut Vec<Run>) -> Result<(), Error> {
        while let Some(first) = self.timeout_to_repeat(runs) {
            let second = self.repeat(runs, first)?;
            if runs[second].has_hung() {
                self.runner
                    .hang
                    .get_or_init(|| kind_of_hang(&Seen::new(self.runner, runs), second));
                self.set_deadline();
            }
        }
        Ok(())
    }

    /// Repeats each failure that a verdict would rest on. Returns those that went away.
    fn repeat_failures(&self, runs: &mut Vec<Run>) -> Result<Vec<String>, Error> {
        let mut gone = Vec::new();
        while let Some((part, first)) = failure_to_repeat(&Seen::new(self.runner, runs)) {
            let second = self.repeat(runs, first)?;
            if Seen::new(self.runner, runs).fault(part, second).is_none() {
                let case = self.runner.cases.describe(&runs[first].case);
                gone.push(format!("{} on {case}", runs[first].describe()));
            }
        }
        Ok(gone)
    }

    /// Runs a case again, alone and with the full time. Returns the index of that run.
    fn repeat(&self, runs: &mut Vec<Run>, first: usize) -> Result<usize, Error> {
        (self.runner.progress)(Stage { doing: "repeating a failure", done: 0, total: 1 });
        let case = Arc::clone(&runs[first].case);
        let mut second = self.runner.run_for(case, self.runner.options.timeout)?;
        (runs[first].attempt, second.attempt) = (Attempt::Replaced, Attempt::Second);
        runs.insert(first + 1, second);
        Ok(first + 1)
    }
}

fn kind_of_hang(seen: &Seen<'_>, at: usize) -> Hang {
    let Run { case, captured, .. } = &seen.runs[at];
    // If the example has hung, there is no other case yet to tell an answer by.
    if seen.answered(at) == 0
        && !(case.origin == Origin::Example && captured.stdout.may_have_answer())
    {
        return Hang::AtSize(case.size);
    }
    let counted = seen.runs.iter().filter(|run| !run.is_excused());
    let waits = counted.map(|run| run.output(seen.answers.stream).answered_after);
    Hang::AfterAnswer(waits.max().unwrap_or_default().into())
}

fn failure_to_repeat(seen: &Seen<'_>) -> Option<(Part, usize)> {
    seen.runner.parts.iter().find_map(|&part| {
        let Faults { worst, skipped } = seen.faults(part);
        let failed = worst.into_iter().chain(skipped).filter(|&(_, fault)| fault == Fault::Failed);
        failed.map(|(at, _)| (part, at)).find(|&(_, at)| seen.runs[at].attempt == Attempt::First)
    })
}

/// Merges some cases into others that grow, and that are made only when they are needed.
fn smallest_first(
    mut fixed: Vec<Arc<Case>>,
    growing: impl Iterator<Item = Arc<Case>> + Send,
) -> impl Iterator<Item = Arc<Case>> + Send {
    fixed.sort_by_key(|case| case.size);
    let (mut fixed, mut growing) = (fixed.into_iter().peekable(), growing.peekable());
    iter::from_fn(move || {
        let is_smaller =
            |case: &Arc<Case>| growing.peek().is_none_or(|next| case.size <= next.size);
        fixed.next_if(is_smaller).or_else(|| growing.next())
    })
}
