//! Which cases are run, in which order, and which are run again.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{iter, mem};

use puzzle_kit::puzzle::Part;

use super::cases::{Case, Origin};
use super::deadline::Deadline;
use super::faults::{self, Faults, Outcome};
use super::reading::{self, Answers};
use super::runs::{Run, Runner, count_cases};
use crate::error::Error;
use crate::progress::{self, Stage};

/// How many cases of real size are generated for a program that can handle no other.
const CASES_OF_REAL_SIZE: u32 = 3;

pub(super) struct Search<'a> {
    pub runner: &'a Runner<'a>,
    /// The parts that are judged.
    pub parts: &'a [Part],
    /// The one part that the user has named.
    pub only: Option<Part>,
    pub deadline: Mutex<Deadline<'a>>,
    pub runs: Vec<Run>,
    /// How many cases there are to run.
    pub planned: usize,
    pub warnings: Vec<String>,
    /// What the program did in each crash that went away, worded to follow "your program".
    pub gone: Vec<String>,
}

impl<'a> Search<'a> {
    /// Runs every case, unless the opening runs show that there is nothing to read. `count` cases are
    /// generated.
    pub fn run_cases(&mut self, seed: u64, count: u32) -> Result<(), Error> {
        let cases = self.runner.cases;
        let example = cases.example().ok_or(cases.puzzle.lacks("valid example"))?;
        // The first run goes alone, since the program may have to be built. A second tells its timings.
        self.run([Arc::clone(&example)].into_iter(), 1)?;
        let twins = cases.twins(seed);
        self.planned = 1 + twins.len();
        self.run([example].into_iter().chain(twins), 3)?;

        let generated_real = count.min(if cases.file.is_some() { 1 } else { 2 });
        let real_size = |count| (0..count).filter_map(|number| cases.of_real_size(seed, number));
        let mut large: Vec<_> =
            cases.file_case.iter().cloned().chain(real_size(generated_real)).collect();
        let (edge, generated_small) = (cases.edge_cases(self.parts), count - generated_real);
        let total = edge.len() + generated_small as usize + large.len();
        self.planned += total;
        let mut small = smallest_first(edge, cases.small(seed, generated_small)).peekable();
        let runner = self.runner;
        let hang = || runner.pace().smallest_hang;
        if self.answers().all_print_the_same {
            // The program may need the real size, or be too slow even for the example.
            self.run(large.drain(..), 2)?;
            self.run(iter::from_fn(|| small.next_if(|case| Some(case.size) < hang())), total)?;
            if self.answers().all_print_the_same {
                return Ok(());
            }
        }

        // A timeout pauses the search before the first larger case.
        let mut rest = smallest_first(large, small).peekable();
        let is_due = |case: &Arc<Case>| hang().is_none_or(|hang| case.size <= hang);
        self.run(iter::from_fn(|| rest.next_if(is_due)), total)?;
        if self.is_time_up() || (rest.peek().is_some() && self.is_too_slow()?) {
            return Ok(());
        }
        self.run(rest, total)?;

        let is_small = |run: &&Run| !run.case.is_real_size && run.case.origin != Origin::Example;
        let runs = || self.runs.iter();
        if !runs().filter(is_small).any(Run::finished) && runs().any(Run::finished) {
            let more = real_size(CASES_OF_REAL_SIZE).skip(generated_real as usize);
            self.run(more, CASES_OF_REAL_SIZE as usize)?;
        }
        Ok(())
    }

    /// Runs cases side by side, until they end or time is up.
    fn run(
        &mut self,
        cases: impl Iterator<Item = Arc<Case>> + Send,
        total: usize,
    ) -> Result<(), Error> {
        let mut cases = cases.peekable();
        while !self.is_time_up() && cases.peek().is_some() {
            let (first_new, runs) = (self.runs.len(), Mutex::new(mem::take(&mut self.runs)));
            let in_time = iter::from_fn(|| if self.is_time_up() { None } else { cases.next() });
            let stage = (self.runner.progress, "running your program");
            let places = progress::map(in_time, total, self.runner.threads, stage, |case| {
                self.run_into(&runs, case)
            });
            // The runs were added as they ended. A report must not depend on that order.
            let mut runs = runs.into_inner().unwrap_or_else(PoisonError::into_inner);
            let mut new: Vec<_> = runs.drain(first_new..).map(Some).collect();
            for place in places {
                runs.extend(new[place? - first_new].take());
            }
            if self.is_time_up() {
                let is_wrong = self.is_a_part_wrong(&runs);
                self.deadline().update(is_wrong);
            }
            self.runs = runs;
        }
        Ok(())
    }

    /// Adds a run, and returns its index.
    fn run_into(&self, runs: &Mutex<Vec<Run>>, case: Arc<Case>) -> Result<usize, Error> {
        let limit = self.runner.limit(&case).min(self.deadline().time_left());
        let run = self.runner.run_for(case, limit)?;
        let mut runs = runs.lock().unwrap_or_else(PoisonError::into_inner);
        runs.push(run);
        if self.deadline().is_check_due() {
            let is_wrong = self.is_a_part_wrong(&runs);
            self.deadline().update(is_wrong);
        }
        Ok(runs.len() - 1)
    }

    fn is_a_part_wrong(&self, runs: &[Run]) -> bool {
        let cases = self.runner.cases;
        let answers = reading::read(runs, cases, self.only);
        self.parts.iter().any(|&part| {
            matches!(
                Faults::of(part, self.parts, runs, &answers, cases).worst,
                Some((_, Outcome::Wrong))
            )
        })
    }

    fn deadline(&self) -> MutexGuard<'_, Deadline<'a>> {
        self.deadline.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_time_up(&self) -> bool {
        self.deadline().has_passed()
    }

    /// How many cases there was no time for.
    pub fn not_run(&self) -> usize {
        if self.is_time_up() {
            self.planned.saturating_sub(count_cases(self.runs.iter()))
        } else {
            0
        }
    }

    /// Whether larger cases would only take longer. That is so if the smallest timeout gave no answer, and
    /// does so again, although a smaller case was in time.
    fn is_too_slow(&mut self) -> Result<bool, Error> {
        let (runs, answers) = (&self.runs, self.answers());
        let is_answered = |at| self.parts.iter().any(|&part| answers.get(part, at).is_some());
        let hung = (0..runs.len()).filter(|&at| runs[at].has_hung() && !runs[at].was_cut_short);
        let Some(at) = hung.min_by_key(|&at| runs[at].case.size) else { return Ok(false) };
        let is_smaller = |other: usize| runs[other].case.size < runs[at].case.size;
        let was_in_time = |other: usize| runs[other].finished() || is_answered(other);
        if is_answered(at) || !(0..runs.len()).any(|other| is_smaller(other) && was_in_time(other))
        {
            return Ok(false);
        }
        self.repeat(self.parts[0], at, Outcome::Failed, &answers)?;
        let run = &self.runs[at];
        if run.has_hung() {
            let (did, case) = (self.runner.describe(run), self.runner.cases.describe(&run.case));
            self.warnings
                .push(format!("your program {did} on {case}, so larger cases were not run"));
        }
        Ok(run.has_hung())
    }

    fn answers(&self) -> Answers {
        reading::read(&self.runs, self.runner.cases, self.only)
    }

    /// Runs each case that a verdict would rest on again, alone. A crash or a timeout counts only if
    /// it happens twice, since a busy machine can cause it. Returns the answers in the runs as they are then.
    pub fn repeat_faults(&mut self) -> Result<Answers, Error> {
        let mut answers = self.answers();
        loop {
            if self.is_time_up() {
                answers = self.forget_runs_cut_short(&answers);
            }
            let mut faults = self.parts.iter().flat_map(|&part| {
                let Faults { worst, skipped, .. } =
                    Faults::of(part, self.parts, &self.runs, &answers, self.runner.cases);
                [worst, skipped].into_iter().flatten().map(move |(at, outcome)| (part, at, outcome))
            });
            let in_doubt = faults.find(|&(_, at, outcome)| {
                let run = &self.runs[at];
                let needs_full_time = outcome == Outcome::Failed && run.was_cut_short;
                !run.is_repeated || (needs_full_time && run.right_again.is_none())
            });
            let Some((part, at, outcome)) = in_doubt else { break };
            answers = self.repeat(part, at, outcome, &answers)?;
        }
        if let Some(first) = self.gone.first() {
            let count = match self.gone.len() {
                1 => "1 fault went away like this, and does".to_owned(),
                count => format!("{count} faults went away like this, and do"),
            };
            self.warnings.push(format!(
                "your program {first}, but not when it was run again; {count} not count"
            ));
        }
        Ok(answers)
    }

    /// There is no time to give them the full timeout. A wrong answer in one still counts.
    fn forget_runs_cut_short(&mut self, answers: &Answers) -> Answers {
        for at in (0..self.runs.len()).rev() {
            if self.runs[at].was_cut_short
                && self.parts_with(Outcome::Wrong, at, answers).is_empty()
            {
                self.runs.remove(at);
            }
        }
        self.answers()
    }

    fn parts_with(&self, outcome: Outcome, at: usize, answers: &Answers) -> Vec<Part> {
        let has_it =
            |&part: &Part| faults::outcome(part, self.parts, at, &self.runs, answers) == outcome;
        self.parts.iter().copied().filter(has_it).collect()
    }

    /// Replaces a run with a second on its case, unless that would lose a wrong answer.
    fn repeat(
        &mut self,
        part: Part,
        at: usize,
        outcome: Outcome,
        before: &Answers,
    ) -> Result<Answers, Error> {
        let runner = self.runner;
        (runner.progress)(Stage { doing: "repeating a failure", done: 0, total: 1 });
        let case = Arc::clone(&self.runs[at].case);
        let second = match outcome {
            Outcome::Failed => runner.run_for(case, runner.timeout)?,
            _ => runner.run(case)?,
        };
        let was_wrong = self.parts_with(Outcome::Wrong, at, before);
        let first = mem::replace(&mut self.runs[at], Run { is_repeated: true, ..second });
        let answers = self.answers();
        let right_now = self.parts_with(Outcome::Right, at, &answers);
        let wrong_now = self.parts_with(Outcome::Wrong, at, &answers);
        if was_wrong.iter().any(|part| !wrong_now.contains(part)) {
            let right_again =
                Some(was_wrong.into_iter().filter(|part| right_now.contains(part)).collect());
            self.runs[at] = Run { is_repeated: true, right_again, ..first };
            return Ok(self.answers());
        }
        // A timeout that goes away was the machine's, and asks nothing of the user.
        if right_now.contains(&part) && !self.runs[at].has_hung() && !first.has_hung() {
            let (did, case) = (runner.describe(&first), runner.cases.describe(&first.case));
            self.gone.push(format!("{did} on {case}"));
        }
        Ok(answers)
    }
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
