//! A *rival* is a later column that could be a part's real answer. Where that cannot be settled, the
//! user gets a warning that quotes the line.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::candidate::Candidate;
use super::runs::Run;
use super::table::Column;

/// Whether a column has the part's label, or has none and is near or right on most cases.
pub(super) fn could_answer(candidate: &Candidate, part: Part, runs: &[Run]) -> bool {
    match candidate.label {
        Some(label) => label.part == part,
        None => candidate.fit(part).is_near || is_mostly_right(&candidate.column, part, runs),
    }
}

fn is_mostly_right(column: &Column, part: Part, runs: &[Run]) -> bool {
    let right = column.filled(runs).filter(|(run, got)| run.case.right(part) == Some(got));
    2 * right.count() > column.filled(runs).count()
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

/// Why another line might have been the one to read for a part.
pub(super) struct Doubt {
    pub part: Part,
    /// Whether the part would be right by that line. If not, it would be wrong.
    pub would_be_right: bool,
    pub line: String,
}

impl Doubt {
    /// A rival that no part has taken, in a run where it is wrong.
    pub fn rival(rival: &Column, part: Part, runs: &[Run]) -> Option<Self> {
        let line = rival.quote(runs, |run, got| run.case.right(part) != Some(got))?;
        Some(Self { part, would_be_right: false, line })
    }

    /// A repeating line that a rival has overruled, in a run where it is right.
    pub fn overruled(repeating: &Column, part: Part, runs: &[Run]) -> Option<Self> {
        let line = repeating.quote(runs, |run, got| run.case.right(part) == Some(got))?;
        Some(Self { part, would_be_right: true, line })
    }

    /// A last line such as `Part 2: None`, when the `answer` has no label.
    pub fn no_number(
        answer: &Candidate,
        part: Part,
        runs: &[Run],
        last_line: usize,
    ) -> Option<Self> {
        let output = runs[answer.column.sample_run].output(answer.column.place.stream);
        let line = output.label_without_number(part)?;
        let is_in_doubt = answer.label.is_none() && line.index > last_line;
        is_in_doubt.then(|| Self { part, would_be_right: false, line: line.quoted() })
    }

    pub fn warning(&self) -> String {
        let Self { part, line, .. } = self;
        let doubt = if self.would_be_right {
            format!("`{line}` is right for part {part}, but a later line was taken as the answer")
        } else {
            format!(
                "`{line}` comes after the line that was read for part {part}. If it is your answer, it is wrong"
            )
        };
        format!("{doubt}. To settle this, print your answer as `Part {part}: ANSWER`")
    }
}
