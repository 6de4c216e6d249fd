//! Tests a user's program, and hands back a small input on which it is wrong.
//!
//! | Stage | Modules |
//! | --- | --- |
//! | Run the program | `search` (the order), `deadline`, `cases`, `runs`, `output`, `line` |
//! | Find each part's answer | `reading` |
//! | Judge | `faults` (the worst run), `shrink`, `suspects` (the known mistakes), `line_ends` |
//! | Say what was found | `findings`, `remarks`, `report` |

mod cases;
mod deadline;
mod faults;
mod findings;
mod line;
mod line_ends;
mod output;
mod reading;
mod remarks;
mod report;
mod runs;
mod search;
mod shrink;
mod suspects;

use std::cmp::Reverse;
use std::sync::Mutex;
use std::time::Duration;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::progress::Progress;
use crate::recorded::Record;
use cases::Cases;
pub use cases::InputTest;
use deadline::Deadline;
use faults::Faults;
pub use output::Output;
use remarks::Seen;
pub use report::{Compared, Finding, FindingKind, LineEnds, PartVerdict, Verdict, WrongAnswer};
pub use runs::{Captured, Ending, RunError, UserProgram};
use runs::{Run, Runner, count_cases};
use search::Search;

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

/// Checks what can be checked before any run: each answer must exist and be a number, and be
/// the one in `record`, if that is given for the file.
pub fn validate(
    puzzle: &Entry,
    file: Option<&Input>,
    record: Option<&Record>,
    part: Option<Part>,
) -> Result<(), Error> {
    let solver = file.map(|file| file.read(puzzle, puzzle.parse)).transpose()?;
    let example = Input::example(puzzle).read(puzzle, puzzle.parse)?;
    for part in puzzle.chosen(part)? {
        if let Some(solver) = &solver {
            let answer = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
            record.map_or(Ok(()), |record| record.confirm(part, &answer))?;
        }
        let why = match example(part) {
            Ok(Answer::Number(_)) => continue,
            Ok(Answer::Text(_)) => "its answer is a text",
            Err(_) => "the built-in example has no answer to it",
        };
        return Err(Error::NotComparable { part, why });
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
    let Options { timeout, threads, file, saved_like, part: only, now, .. } = options;
    let judged = &puzzle.chosen(only)?;
    let workbench = (puzzle.workbench)();
    let cases = &Cases::new(puzzle, &*workbench, file, saved_like, only)?;
    let runner = &Runner { program, cases, timeout, threads, progress, pace: Mutex::default() };
    let (runs, warnings, gone) = Default::default();
    let deadline = Mutex::new(Deadline::new(now, timeout));
    let mut search =
        Search { runner, parts: judged, only, deadline, runs, planned: 0, warnings, gone };
    search.run_cases(options.seed, options.cases)?;
    let answers = &search.repeat_faults()?;
    let not_run = search.not_run();
    let Search { runs, mut warnings, .. } = search;

    let seen = Seen { runner, runs: &runs, answers };
    let (mut parts, mut skipped) = (Vec::new(), Vec::new());
    for &part in judged {
        let faults = Faults::of(part, judged, &runs, answers, cases);
        parts.push(seen.judge(part, &faults)?);
        skipped.extend(faults.skipped.map(|(at, outcome)| (&runs[at], outcome, part)));
    }
    line_ends::try_others(runner, &runs, answers, &mut parts)?;
    let skipped = skipped.into_iter().max_by_key(|(run, ..)| run.case.size);
    let worst = parts.iter().min_by_key(|part| Reverse(part.verdict)).expect("there is a part");
    let verdict = overall(worst.verdict, &parts);
    warnings.extend(seen.warnings(&parts));
    let mut notes = Vec::from_iter(puzzle.own_solver_note());
    notes.extend(remarks::time_note(not_run));
    notes.extend(skipped.map(|(run, outcome, part)| seen.size_note(run, outcome, part)));
    // Hiding an answer of 1 would also hide the 1 of `--part 1`.
    let can_be_hidden = |answer: &&Answer| answer.to_string().len() >= 3;
    let real_file = cases.file_case.iter().filter(|case| case.is_real_size);
    Ok(Compared {
        puzzle: puzzle.name,
        verdict,
        cases: count_cases(runs.iter()),
        seed: options.seed,
        file: file.map(|file| file.name.clone()),
        ran_file: runs.iter().any(Run::is_on_file),
        on_file: seen.on_file(&parts, not_run),
        found: answers.found(),
        set_aside: answers.set_aside.clone(),
        may_be_denied: seen.may_be_denied(),
        spoilers: real_file
            .flat_map(|case| case.right.iter().flatten().filter(can_be_hidden).cloned())
            .collect(),
        finding: worst.finding.clone().filter(|_| verdict != Verdict::Agree),
        caution: seen.caution(),
        note: (!notes.is_empty()).then(|| notes.join(" ")),
        parts,
        warnings,
    })
}

/// A program may solve one part. But a part that only line ends keep from printing has failed.
fn overall(worst: Verdict, parts: &[PartVerdict]) -> Verdict {
    if worst != Verdict::Missing {
        return worst;
    }
    let agrees = parts.iter().any(|part| part.verdict == Verdict::Agree);
    if agrees && !parts.iter().any(PartVerdict::is_about_line_ends) {
        Verdict::Agree
    } else {
        Verdict::Failed
    }
}
