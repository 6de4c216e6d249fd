//! Picks each part's worst run, and skips the cases that are too small for the program.

use puzzle_kit::puzzle::Part;

use super::answers::Answers;
use super::cases::{Cases, Origin};
use super::runs::Run;
use super::suspects::Suspects;

/// What a run gave for a part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    Wrong,
    /// It crashed, hung, or printed no number there.
    Failed,
}

/// Runs are given by their index.
pub(super) struct Faults {
    /// The smallest wrong answer, or else the smallest failure.
    pub worst: Option<(usize, Outcome)>,
    /// The largest case that was skipped because the program cannot handle its size.
    pub skipped: Option<(usize, Outcome)>,
    /// Whether no answer to this part was found, and no crash or hang explains that.
    pub is_missing: bool,
}

impl Faults {
    pub fn of(part: Part, runs: &[Run], answers: &Answers, cases: &Cases<'_>) -> Self {
        let column = answers.columns.get(&part);
        let outcomes: Vec<_> = (0..runs.len()).map(|at| outcome(part, at, runs, answers)).collect();
        let with = |wanted: Outcome| {
            let all = (0..runs.len()).zip(outcomes.iter().copied());
            all.filter(move |&(_, outcome)| outcome == wanted)
        };

        // A bug that real inputs hide shows on a few small cases. A size that is written into the
        // program shows on nearly all, and is no known mistake.
        let real = runs.iter().filter(|run| run.case.is_real_size).count();
        let right_on_real =
            with(Outcome::Right).filter(|&(at, _)| runs[at].case.is_real_size).count();
        let right_on_small = with(Outcome::Right).count() - right_on_real;
        let assumes_size = real >= 2
            && right_on_real == real
            && 4 * right_on_small < runs.len() - real
            && with(Outcome::Wrong).count() > with(Outcome::Failed).count()
            && column.is_some_and(|column| Suspects::of(column, runs, cases, part).is_empty());

        // The example says little, since programs often make an exception for it.
        let handled =
            with(Outcome::Right).chain(with(Outcome::Wrong)).map(|(at, _)| &runs[at].case);
        let handled = handled.filter(|case| case.origin != Origin::Example);
        let least_size = handled.map(|case| case.size).min();
        let is_skipped = |&(at, outcome): &(usize, Outcome)| {
            assumes_size || (outcome == Outcome::Failed && Some(runs[at].case.size) < least_size)
        };
        let faults = with(Outcome::Wrong).chain(with(Outcome::Failed));
        let (skipped, counted): (Vec<_>, Vec<_>) = faults.partition(is_skipped);
        // The user's own input comes last, since it cannot be shown with its answer.
        let rank = |&(at, outcome): &(usize, Outcome)| {
            let case = &runs[at].case;
            (outcome == Outcome::Failed, case.origin == Origin::File, case.text.len())
        };
        Self {
            is_missing: column.is_none() && counted.is_empty(),
            worst: counted.into_iter().min_by_key(rank),
            skipped: skipped.into_iter().max_by_key(|&(at, _)| runs[at].case.size),
        }
    }
}

/// A crash or a hang counts against the parts that it left without an answer. If there are none, it
/// counts against the last.
pub(super) fn outcome(part: Part, at: usize, runs: &[Run], answers: &Answers) -> Outcome {
    let (run, answer) = (&runs[at], |part| answers.columns.get(&part)?.cells[at].as_ref());
    let parts = &Part::ALL[..run.case.right.len()];
    let failed_at_the_end = !run.finished()
        && parts.last() == Some(&part)
        && answers.columns.keys().all(|&other| answer(other).is_some());
    match answer(part) {
        Some(got) if run.case.right(part) != Some(got) => Outcome::Wrong,
        Some(_) if !failed_at_the_end => Outcome::Right,
        // Without a column, only a run that did not finish can be blamed.
        None if run.finished() && !answers.columns.contains_key(&part) => Outcome::Right,
        _ => Outcome::Failed,
    }
}
