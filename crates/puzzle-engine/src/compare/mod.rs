//! Tests a user's program, and hands back a small input on which it is wrong.
//!
//! 1. `runs` runs the `cases`, and keeps each run's `output`, a `line` at a time.
//! 2. `table` lays the numbers out, and `answers` finds each part's column.
//! 3. `faults` picks the run that counts against a part, and it is repeated before it does.
//! 4. `findings` words the `report`, after `shrink` and with the `suspects` that are left.

mod answers;
mod cases;
mod faults;
mod findings;
mod line;
mod output;
mod report;
mod runs;
mod shrink;
mod suspects;
mod table;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use puzzle_kit::puzzle::Part;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::progress::{Progress, Stage};
use answers::Answers;
pub use cases::InputTest;
use cases::{Cases, Origin};
use faults::{Faults, Outcome};
use findings::{Judge, is_on_file};
pub use output::Output;
pub use report::{Compared, Finding, FindingKind, PartVerdict, Verdict, WrongAnswer};
pub use runs::{Captured, Ending, RunError, UserProgram};
use runs::{Run, Runner, count_cases};

/// How many cases of real size are generated for a program that can handle no other.
const CASES_OF_REAL_SIZE: u32 = 3;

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
}

/// Checks what can be checked before any run: each answer must exist and be a number.
pub fn validate(puzzle: &Entry, file: Option<&Input>, part: Option<Part>) -> Result<(), Error> {
    for input in file.into_iter().chain([&Input::example(puzzle)]) {
        let solver = input.read(puzzle.parse)?;
        for part in puzzle.chosen(part)? {
            let answer = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
            if answer.number().is_none() {
                return Err(puzzle.lacks("number as its answer, and only numbers are compared"));
            }
        }
    }
    Ok(())
}

/// Runs `program` on many cases, and judges each part. Call [`validate`] first.
pub fn compare(
    puzzle: &Entry,
    program: &dyn UserProgram,
    options: Options<'_>,
    progress: Progress<'_>,
) -> Result<Compared, Error> {
    let Options { timeout, threads, .. } = options;
    let wanted = &puzzle.chosen(options.part)?;
    let workbench = (puzzle.workbench)();
    let cases = &Cases::new(puzzle, &*workbench, options.file, options.saved_like)?;
    let runner =
        &Runner { program, cases, timeout, threads, progress, short_limit: OnceLock::new() };
    let mut runs = run_cases(runner, wanted, &options)?;
    let mut warnings = Vec::new();
    let answers = &repeat_faults(runner, &mut runs, wanted, options.part, &mut warnings)?;

    let judge = Judge { runner, runs: &runs, answers };
    let (mut parts, mut skipped) = (Vec::new(), Vec::new());
    for &part in wanted {
        let faults = Faults::of(part, &runs, answers, cases);
        parts.push(judge.part(part, &faults)?);
        skipped.extend(faults.skipped);
    }
    let skipped = skipped.into_iter().max_by_key(|&(at, _)| runs[at].case.size);
    let worst = parts.iter().min_by_key(|part| Reverse(part.verdict)).expect("there is a part");
    if let Some(run) = runs.iter().find(|run| !run.finished())
        && worst.verdict == Verdict::Agree
        && skipped.is_none()
    {
        warnings.push(format!("after its answer, your program {}", runner.describe(run)));
    }
    Ok(Compared {
        puzzle: puzzle.name,
        verdict: if worst.verdict == Verdict::Missing { Verdict::Failed } else { worst.verdict },
        cases: count_cases(runs.iter()),
        seed: options.seed,
        file: options.file.map(|file| file.name.clone()),
        ran_file: runs.iter().any(is_on_file),
        finding: worst.finding.clone(),
        note: skipped.map(|(at, outcome)| size_note(runner, &runs[at], outcome)),
        parts,
        warnings,
    })
}

/// Runs every case, unless the first few show that there is nothing to read.
fn run_cases(
    runner: &Runner<'_>,
    wanted: &[Part],
    options: &Options<'_>,
) -> Result<Vec<Run>, Error> {
    let (cases, seed) = (runner.cases, options.seed);
    let example = cases.example().ok_or(cases.puzzle.lacks("valid example"))?;
    // The first run goes alone, since the program may have to be built. A second tells its timings.
    let mut runs = runner.run_all([Arc::clone(&example)].into_iter(), 1)?;
    runs.extend(runner.run_all([example].into_iter().chain(cases.twins(seed)), 3)?);

    let generated_real = options.cases.min(if cases.file.is_some() { 1 } else { 2 });
    let real_size = |count| (0..count).filter_map(|number| cases.of_real_size(seed, number));
    let mut large: Vec<_> =
        cases.file_case.iter().cloned().chain(real_size(generated_real)).collect();
    if !answers::follow_input(&runs, cases) {
        runs.extend(runner.run_all(large.drain(..), 2)?);
        if !answers::follow_input(&runs, cases) {
            return Ok(runs);
        }
    }
    let (edge, small) = (cases.edge_cases(wanted), options.cases - generated_real);
    let total = edge.len() + small as usize + large.len();
    let rest = edge.into_iter().chain(cases.small(seed, small)).chain(large);
    runs.extend(runner.run_all(rest, total)?);

    let is_small = |run: &&Run| !run.case.is_real_size && run.case.origin != Origin::Example;
    if !runs.iter().filter(is_small).any(Run::finished) && runs.iter().any(Run::finished) {
        let more = real_size(CASES_OF_REAL_SIZE).skip(generated_real as usize);
        runs.extend(runner.run_all(more, CASES_OF_REAL_SIZE as usize)?);
    }
    Ok(runs)
}

/// Repeats each run that a verdict would rest on, alone and in its place, until all of them are
/// repeats. The first fault that does not repeat gets a warning. Returns the answers in those runs.
fn repeat_faults(
    runner: &Runner<'_>,
    runs: &mut [Run],
    wanted: &[Part],
    only: Option<Part>,
    warnings: &mut Vec<String>,
) -> Result<Answers, Error> {
    let mut answers = answers::find(runs, runner.cases, only);
    loop {
        let mut faults = wanted.iter().flat_map(|&part| {
            let Faults { worst, skipped, .. } = Faults::of(part, runs, &answers, runner.cases);
            [worst, skipped].into_iter().flatten().map(move |(at, outcome)| (part, at, outcome))
        });
        let in_doubt = faults.find(|&(_, at, outcome)| {
            !runs[at].is_repeat || (outcome == Outcome::Failed && runs[at].was_cut_short)
        });
        let Some((part, at, outcome)) = in_doubt else { return Ok(answers) };

        (runner.progress)(Stage { doing: "repeating a failure", done: 0, total: 1 });
        let case = Arc::clone(&runs[at].case);
        let mut repeat = match outcome {
            Outcome::Failed => runner.run_for(case, runner.timeout)?,
            _ => runner.run(case)?,
        };
        repeat.is_repeat = true;
        let first = std::mem::replace(&mut runs[at], repeat);
        answers = answers::find(runs, runner.cases, only);
        let is_gone = faults::outcome(part, at, runs, &answers) == Outcome::Right;
        if is_gone && !first.was_cut_short && warnings.is_empty() {
            let (did, case) =
                (what_it_did(runner, &first, outcome), runner.cases.describe(&first.case));
            warnings.push(format!(
                "your program {did} on {case}, but not when it was run again, so that does not count"
            ));
        }
    }
}

fn size_note(runner: &Runner<'_>, largest_skipped: &Run, outcome: Outcome) -> String {
    let (did, size) = (what_it_did(runner, largest_skipped, outcome), largest_skipped.case.size);
    format!("Small cases, up to size {size}, were skipped: there your program {did}.")
}

/// Worded to follow "your program".
fn what_it_did(runner: &Runner<'_>, run: &Run, outcome: Outcome) -> String {
    if outcome == Outcome::Wrong { "gave a wrong answer".to_owned() } else { runner.describe(run) }
}
