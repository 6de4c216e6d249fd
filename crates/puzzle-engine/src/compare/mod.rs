//! Tests a user's program, and hands back a small input on which it is wrong.
//!
//! | Stage | Modules |
//! | --- | --- |
//! | Run the program | `search` (the order, and the time), `cases`, `runs` |
//! | Find each part's answer | `columns` (the values that it prints), `reading` (whose they are) |
//! | Judge | `seen` (the worst run), `outcome` (the verdict), `shrink`, `suspects` (the known mistakes), `line_ends` |
//! | Say what was found | `findings`, `remarks`, `report` |

mod cases;
mod columns;
mod findings;
mod line_ends;
mod outcome;
mod reading;
mod remarks;
mod report;
mod runs;
mod search;
mod seen;
mod shrink;
mod suspects;

use std::cmp::Reverse;
use std::sync::OnceLock;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::progress::Progress;
use crate::recorded::Record;
use cases::Cases;
pub use cases::input_test;
pub use columns::Output;
pub use report::{Compared, Finding, FindingKind, LineEnds, PartVerdict, Verdict, WrongAnswer};
pub use runs::{Captured, Ending, Options, RunError, UserProgram};
use runs::{Run, Runner, count_cases};
use search::{Searched, search};
use seen::Seen;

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
    let Options { file, saved_like, part: only, .. } = options;
    let judged = puzzle.chosen(only)?;
    let workbench = (puzzle.workbench)();
    let cases = &Cases::new(puzzle, &*workbench, file, saved_like, only)?;
    let runner =
        Runner { program, cases, options, parts: &judged, progress, hang: OnceLock::new() };
    let Searched { runs, not_run, gone } = search(&runner)?;

    let seen = Seen::new(&runner, &runs);
    let mut parts =
        judged.iter().map(|&part| seen.judge(part, not_run)).collect::<Result<Vec<_>, _>>()?;
    line_ends::try_others(&seen, &mut parts)?;
    let worst = parts.iter().min_by_key(|part| Reverse(part.verdict)).expect("there is a part");
    let verdict = overall(worst.verdict, &parts);
    let notes = [puzzle.own_solver_note(), seen.time_note(not_run), seen.size_note()];
    let could_name_part = judged.len() > 1
        && seen.answers.columns.is_empty()
        && seen.follows_input()
        && runs.iter().any(Run::ended_well)
        && !parts.iter().any(PartVerdict::is_about_line_ends);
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
        on_file: seen.on_file(&parts),
        parts_to_name: if could_name_part { judged.clone() } else { Vec::new() },
        spoilers: real_file
            .flat_map(|case| case.right.iter().flatten().filter(can_be_hidden).cloned())
            .collect(),
        finding: worst.finding.clone().filter(|_| verdict != Verdict::Agree),
        caution: seen.caution(),
        note: notes.into_iter().flatten().reduce(|first, next| format!("{first} {next}")),
        warnings: seen.warnings(&parts, &gone),
        parts,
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
