//! A *rival* is a later column that could be a part's real answer.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::candidate::Candidate;
use super::table::Column;
use crate::compare::runs::Run;

/// Whether a column has the part's label, or has none and is near or right on most cases.
pub(super) fn could_answer(candidate: &Candidate, part: Part, runs: &[Run]) -> bool {
    candidate.is_credible
        && match candidate.label {
            Some(label) => label.part == part,
            None => candidate.fit(part).is_near || is_mostly_right(&candidate.column, part, runs),
        }
}

fn is_mostly_right(column: &Column, part: Part, runs: &[Run]) -> bool {
    2 * column.times_right(runs, part) > column.filled(runs).count()
}

/// Whether a rival is printed wherever the `answer` is, is right on most cases, and goes wrong
/// only where the right answer is larger than on all of those.
pub(super) fn is_right_until_overflow(
    rival: &Column,
    answer: &Column,
    part: Part,
    runs: &[Run],
) -> bool {
    let (mut largest_right, mut smallest_wrong) = (i128::MIN, i128::MAX);
    for (at, run) in runs.iter().enumerate() {
        let right = run.case.right(part);
        let Some(number) = right.and_then(Answer::number) else { continue };
        match &rival.cells[at] {
            None if answer.cells[at].is_some() => return false,
            None => (),
            got if got.as_ref() == right => largest_right = largest_right.max(number),
            Some(_) => smallest_wrong = smallest_wrong.min(number),
        }
    }
    (largest_right + 1..i128::MAX).contains(&smallest_wrong) && is_mostly_right(rival, part, runs)
}
