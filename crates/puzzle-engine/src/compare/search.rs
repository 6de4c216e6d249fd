//! Which cases are run, in which order, and which are run again.

use std::iter;
use std::sync::Arc;

use puzzle_kit::puzzle::Part;

use super::cases::{Case, Origin};
use super::faults::{self, Faults, Outcome};
use super::reading::{self, Answers};
use super::runs::{Run, Runner};
use crate::error::Error;
use crate::progress::Stage;

/// How many cases of real size are generated for a program that can handle no other.
const CASES_OF_REAL_SIZE: u32 = 3;

pub(super) struct Search<'a> {
    pub runner: &'a Runner<'a>,
    /// The parts that are judged.
    pub parts: &'a [Part],
    /// The one part that the user has named.
    pub only: Option<Part>,
    pub runs: Vec<Run>,
    pub warnings: Vec<String>,
    /// What the program did in each fault that went away, worded to follow "your program".
    pub gone: Vec<String>,
}

impl Search<'_> {
    /// Runs every case, unless the opening runs show that there is nothing to read. `count` cases are
    /// generated.
    pub fn run_cases(&mut self, seed: u64, count: u32) -> Result<(), Error> {
        let cases = self.runner.cases;
        let example = cases.example().ok_or(cases.puzzle.lacks("valid example"))?;
        // The first run goes alone, since the program may have to be built. A second tells its timings.
        self.run([Arc::clone(&example)].into_iter(), 1)?;
        self.run([example].into_iter().chain(cases.twins(seed)), 3)?;

        let generated_real = count.min(if cases.file.is_some() { 1 } else { 2 });
        let real_size = |count| (0..count).filter_map(|number| cases.of_real_size(seed, number));
        let mut large: Vec<_> =
            cases.file_case.iter().cloned().chain(real_size(generated_real)).collect();
        let (edge, generated_small) = (cases.edge_cases(self.parts), count - generated_real);
        let total = edge.len() + generated_small as usize + large.len();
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
        if rest.peek().is_some() && self.is_too_slow()? {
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

    fn run(
        &mut self,
        cases: impl Iterator<Item = Arc<Case>> + Send,
        total: usize,
    ) -> Result<(), Error> {
        self.runs.extend(self.runner.run_all(cases, total)?);
        Ok(())
    }

    /// Whether the smallest timeout printed no answer, comes after a smaller case that was answered,
    /// and repeats. Larger cases would then only take longer.
    fn is_too_slow(&mut self) -> Result<bool, Error> {
        let (runs, answers) = (&self.runs, self.answers());
        let is_answered = |at| self.parts.iter().any(|&part| answers.get(part, at).is_some());
        let hung = (0..runs.len()).filter(|&at| runs[at].has_hung() && !runs[at].was_cut_short);
        let Some(at) = hung.min_by_key(|&at| runs[at].case.size) else { return Ok(false) };
        let is_smaller = |other: usize| runs[other].case.size < runs[at].case.size;
        if is_answered(at) || !(0..runs.len()).any(|other| is_smaller(other) && is_answered(other))
        {
            return Ok(false);
        }
        self.repeat(self.parts[0], at, Outcome::Failed)?;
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

    /// Runs each case that a verdict would rest on again, alone. A fault counts only if it happens
    /// twice. Returns the answers in the runs as they are then.
    pub fn repeat_faults(&mut self) -> Result<Answers, Error> {
        let mut answers = self.answers();
        loop {
            let mut faults = self.parts.iter().flat_map(|&part| {
                let Faults { worst, skipped, .. } =
                    Faults::of(part, self.parts, &self.runs, &answers, self.runner.cases);
                [worst, skipped].into_iter().flatten().map(move |(at, outcome)| (part, at, outcome))
            });
            let in_doubt = faults.find(|&(_, at, outcome)| {
                let run = &self.runs[at];
                !run.is_repeat || (outcome == Outcome::Failed && run.was_cut_short)
            });
            let Some((part, at, outcome)) = in_doubt else { break };
            answers = self.repeat(part, at, outcome)?;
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

    /// Replaces a run with a second on its case.
    fn repeat(&mut self, part: Part, at: usize, outcome: Outcome) -> Result<Answers, Error> {
        let runner = self.runner;
        (runner.progress)(Stage { doing: "repeating a failure", done: 0, total: 1 });
        let case = Arc::clone(&self.runs[at].case);
        let mut repeat = match outcome {
            Outcome::Failed => runner.run_for(case, runner.timeout)?,
            _ => runner.run(case)?,
        };
        repeat.is_repeat = true;
        let first = std::mem::replace(&mut self.runs[at], repeat);
        let answers = self.answers();
        let is_right =
            faults::outcome(part, self.parts, at, &self.runs, &answers) == Outcome::Right;
        // A timeout that goes away was the machine's, and asks nothing of the user.
        let was_timeout = outcome == Outcome::Failed && first.has_hung();
        if is_right && !self.runs[at].has_hung() && !was_timeout {
            let (did, case) =
                (outcome.describe(runner, &first, part), runner.cases.describe(&first.case));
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
