//! Picks each part's worst run, and skips the cases that are too small for the program.

use puzzle_kit::puzzle::Part;

use super::cases::{Cases, Origin};
use super::reading::Answers;
use super::runs::{Run, Runner};
use super::suspects::Suspects;

/// What a run gave for a part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    Wrong,
    /// It crashed, hung, or printed no number there.
    Failed,
}

impl Outcome {
    /// What a run that was not right did, worded to follow "your program".
    pub fn describe(self, runner: &Runner<'_>, run: &Run, part: Part) -> String {
        if self == Self::Wrong {
            format!("gave a wrong answer to part {part}")
        } else {
            runner.describe(run)
        }
    }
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
    /// `part` is one of those that are `judged`.
    pub fn of(
        part: Part,
        judged: &[Part],
        runs: &[Run],
        answers: &Answers,
        cases: &Cases<'_>,
    ) -> Self {
        let column = answers.columns.get(&part);
        let outcomes: Vec<_> =
            (0..runs.len()).map(|at| outcome(part, judged, at, runs, answers)).collect();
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

        // Programs often make an exception for the example, or check their answer to their own input.
        let handled =
            with(Outcome::Right).chain(with(Outcome::Wrong)).map(|(at, _)| &runs[at].case);
        let handled = handled.filter(|case| !matches!(case.origin, Origin::Example | Origin::File));
        let least_size = handled.map(|case| case.size).min();
        let is_skipped = |&(at, outcome): &(usize, Outcome)| {
            let is_steady = !runs[at].was_right_again(part);
            (assumes_size && is_steady)
                || (outcome == Outcome::Failed && Some(runs[at].case.size) < least_size)
        };
        let faults = with(Outcome::Wrong).chain(with(Outcome::Failed));
        let (skipped, counted): (Vec<_>, Vec<_>) = faults.partition(is_skipped);
        // The user's own input comes last, since it cannot be shown with its answer. Failures go by
        // size, so that none is blamed while a smaller case has not had the full time.
        let rank = |&(at, outcome): &(usize, Outcome)| {
            let case = &runs[at].case;
            let failed_at = (outcome == Outcome::Failed).then_some(case.size);
            (failed_at.is_some(), case.origin == Origin::File, failed_at, case.text.len())
        };
        Self {
            is_missing: column.is_none() && counted.is_empty(),
            worst: counted.into_iter().min_by_key(rank),
            skipped: skipped.into_iter().max_by_key(|&(at, _)| runs[at].case.size),
        }
    }
}

/// An answer is judged however its run ended. A crash or a hang counts against the parts that other
/// runs answer and this one does not, or else against those that no run answers.
pub(super) fn outcome(
    part: Part,
    judged: &[Part],
    at: usize,
    runs: &[Run],
    answers: &Answers,
) -> Outcome {
    let (run, found) = (&runs[at], answers.found());
    let is_last_part = part.number() == run.case.right.len();
    match answers.get(part, at) {
        Some(got) if run.case.right(part) != Some(got) => Outcome::Wrong,
        Some(_) if run.has_hung() && is_last_part && answers.has_all(judged, at) => Outcome::Failed,
        None if found.contains(&part) => Outcome::Failed,
        None if !run.finished() && answers.has_all(&found, at) => Outcome::Failed,
        _ => Outcome::Right,
    }
}
