//! What happened to each part. Its verdict and all that is said about it follow from that.

use puzzle_kit::puzzle::Part;

use super::columns::{Column, Nature, is_word};
use super::report::Verdict;
use super::runs::Run;
use super::seen::{Fault, Seen};

#[derive(Clone, Copy)]
pub(super) enum Outcome<'a> {
    Right,
    /// Nothing was printed for it. Many programs solve one part.
    Missing,
    /// It has only a word such as `None`, or a column that no part took.
    Unread(&'a Column),
    /// It is right, but a second column could be meant.
    TwoColumns(&'a Column, &'a Column),
    /// A constant stands for it.
    Untested(&'a Column),
    /// It is right, but every run has an error, so an old build may have answered.
    HiddenError,
    /// The program prints nothing but constants.
    IgnoresInput,
    /// This run crashed, or did not print it.
    Failed(&'a Run),
    TimedOut(&'a Run),
    Wrong(&'a Column, &'a Run),
}

impl<'a> Outcome<'a> {
    /// `not_run` cases were not tested, for lack of time.
    pub fn of(part: Part, seen @ Seen { runs, answers, .. }: &'a Seen<'a>, not_run: usize) -> Self {
        let (answer, doubt) = (answers.columns.get(&part), answers.doubts.get(&part));
        if let Some((at, fault)) = seen.faults(part).worst {
            return match answer {
                Some(answer) if has_only_words(answer) => Self::Unread(answer),
                Some(answer) if fault == Fault::Wrong => Self::Wrong(answer, &runs[at]),
                _ if runs[at].has_hung() => Self::TimedOut(&runs[at]),
                _ => Self::Failed(&runs[at]),
            };
        }
        // A later part may hang. But one that is judged alone must not pass on some of the cases.
        let hung = runs.iter().find(|run| run.has_hung() && !run.is_excused());
        if let Some(hung) = hung.filter(|_| not_run > 0 && seen.runner.parts.len() == 1) {
            return Self::TimedOut(hung);
        }
        // If a part lacks its answer, the error counts against that one.
        let hides_error = runs.iter().all(|run| run.hides_error() || run.is_excused())
            && seen.runner.parts.iter().all(|part| answers.columns.contains_key(part));
        match (answer, doubt) {
            (Some(_), _) if hides_error => Self::HiddenError,
            (Some(answer), Some(doubt)) => Self::TwoColumns(answer, doubt),
            (Some(_), None) => Self::Right,
            (None, _) if ignores_input(seen) => Self::IgnoresInput,
            (None, Some(doubt)) if doubt.nature == Nature::Constant => Self::Untested(doubt),
            (None, Some(doubt)) => Self::Unread(doubt),
            (None, None) => Self::Missing,
        }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self::Right => Verdict::Agree,
            Self::Missing => Verdict::Missing,
            Self::Unread(_) | Self::TwoColumns(..) | Self::Untested(_) | Self::HiddenError => {
                Verdict::Unclear
            }
            Self::IgnoresInput | Self::Failed(_) => Verdict::Failed,
            Self::TimedOut(_) => Verdict::Timeout,
            Self::Wrong(..) => Verdict::Disagree,
        }
    }
}

fn has_only_words(column: &Column) -> bool {
    column.cells.iter().flatten().all(|cell| is_word(&cell.value))
}

/// Whether there are only constants, or one stands for each of the puzzle's parts.
fn ignores_input(seen @ Seen { answers, .. }: &Seen<'_>) -> bool {
    let has_only_constants = answers.natures.contains(&Nature::Constant) && seen.prints_the_same();
    let untested = answers.doubts.values().filter(|doubt| doubt.nature == Nature::Constant);
    answers.columns.is_empty()
        && (has_only_constants || untested.count() == seen.runner.cases.puzzle.parts)
}
