//! Tests a user's program, and hands back a small input on which it is wrong.
//!
//! 1. `survey` has `trials` run the `cases`, and a `transcript` keeps what each run prints.
//! 2. `output` finds the numbers in one run, and `slots` the places that hold one in run after run.
//! 3. `reading` tells which are the answers, by `matching` and then from the `leftovers`.
//! 4. `judge` gives each part its verdict, with `naming` and `shrink`.

mod cases;
mod ignoring;
mod judge;
mod labels;
mod leftovers;
mod matching;
mod naming;
mod output;
mod program;
mod reading;
mod report;
mod shrink;
mod slots;
mod survey;
mod transcript;
mod trials;

use std::time::Duration;

use puzzle_kit::puzzle::Part;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::progress::Progress;
use cases::Cases;
pub use cases::InputTest;
use judge::Judge;
pub use program::{Ending, Program, Run, RunError};
use reading::Places;
pub use report::{Compared, Finding, PartVerdict, Verdict, WrongAnswer};
use survey::{Plan, Survey};
pub use transcript::Transcript;
use trials::Runner;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The user's own input.
    pub file: Option<&'a Input>,
    /// The one part to expect.
    pub part: Option<Part>,
    pub seed: u64,
    /// How many inputs to generate.
    pub cases: u32,
    /// How long one run may take.
    pub timeout: Duration,
    /// How many runs may go side by side.
    pub lanes: usize,
}

/// Runs `program` on many cases, and judges each part.
pub fn compare(
    puzzle: &Entry,
    program: &dyn Program,
    options: Options<'_>,
    progress: Progress<'_>,
) -> Result<Compared, Error> {
    let Options { file, part, seed, cases: generated, timeout, lanes } = options;
    let wanted = &puzzle.chosen(part)?;
    // Before the program is run on anything, each answer must exist and be a number.
    for input in file.into_iter().chain([&Input::example(puzzle)]) {
        let solver = input.read(puzzle.parse)?;
        for &part in wanted {
            let answer = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
            answer
                .number()
                .ok_or(puzzle.lacks("number as its answer, and only numbers are compared"))?;
        }
    }
    let rulebook = (puzzle.rulebook)();
    let cases = &Cases::new(puzzle, &*rulebook, file)?;
    let mut runner = Runner { program, timeout, lanes: lanes.max(1), progress };
    let survey = &Survey::take(cases, &mut runner, Plan { wanted, seed, generated })?;
    let places = &if survey.ignores_input(cases) {
        Places::default()
    } else {
        reading::places(&survey.evidence(cases), wanted)
    };
    if runner.lanes > 1 && is_right_when_alone(cases, &runner, survey, places, wanted)? {
        return compare(puzzle, program, Options { lanes: 1, ..options }, progress);
    }

    let judge = Judge { cases, runner, survey, places };
    let judged = wanted.iter().map(|&part| judge.part(part)).collect::<Result<Vec<_>, _>>()?;
    let note = size_note(&runner, survey, judged.iter().any(|judged| judged.assumes_size));
    let mut parts: Vec<_> = judged.into_iter().map(|judged| judged.verdict).collect();
    // A crash after the last answer belongs to no part, and so to all.
    if let Some(failed) =
        survey.failure().filter(|_| parts.iter().all(|part| part.finding.is_none()))
    {
        let (verdict, finding) = judge.failure(failed);
        for part in &mut parts {
            (part.verdict, part.finding) = (verdict, Some(finding.clone()));
        }
    }
    let worst = parts.iter().rev().max_by_key(|part| part.verdict).expect("a puzzle has a part");
    Ok(Compared {
        puzzle: puzzle.name,
        verdict: if worst.verdict == Verdict::Missing { Verdict::Failed } else { worst.verdict },
        cases: survey.trials.len(),
        seed,
        file: file.map(|file| file.name.clone()),
        ran_file: survey.on_file().is_some(),
        finding: worst.finding.clone(),
        parts,
        note,
    })
}

/// Whether a wrong answer goes away on a second run. Runs side by side may share a file somewhere.
fn is_right_when_alone(
    cases: &Cases<'_>,
    runner: &Runner<'_>,
    survey: &Survey<'_>,
    places: &Places,
    wanted: &[Part],
) -> Result<bool, Error> {
    let found = || wanted.iter().filter_map(|&part| Some((part, places[part.index()].as_ref()?)));
    let is_wrong = |trial: &_| found().any(|(part, place)| place.is_wrong(trial, part));
    let wrong = survey.trials.iter().filter(|trial| trial.finished() && is_wrong(trial));
    let smallest = wrong.min_by_key(|trial| trial.case.text.len());
    let again = smallest.and_then(|trial| cases.again(&trial.case)).map(|case| runner.run(case));
    Ok(again.transpose()?.is_some_and(|again| !is_wrong(&again)))
}

fn size_note(runner: &Runner<'_>, survey: &Survey<'_>, is_wrong_on_small: bool) -> Option<String> {
    let did = match &survey.too_small {
        // It fails at real size too, so the size was not the cause.
        _ if survey.failure().is_some() => return None,
        Some(trial) => runner.describe(&trial.ending),
        None if is_wrong_on_small => "gives other answers".to_owned(),
        None => return None,
    };
    Some(format!(
        "Your program assumes the size of its input: on small ones it {did}, but not at real size. \
         It was judged without those."
    ))
}
