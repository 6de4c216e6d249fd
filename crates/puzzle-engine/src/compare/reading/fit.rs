//! How well a column fits a part.

use std::collections::{HashMap, HashSet};

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use crate::compare::cases::{Cases, Origin};
use crate::compare::columns::Column;
use crate::compare::runs::{Run, filled};

/// So many different values do not match by chance.
const OFTEN: usize = 3;

/// A better fit sorts later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    times_right: usize,
    is_right_on_example: bool,
    /// How often it has the answer of one known mistake.
    times_mistaken: usize,
}

/// `None` unless it is often right, right on the example, or often what one known mistake gives.
pub fn fit(column: &Column, part: Part, runs: &[Run], cases: &Cases<'_>) -> Option<Fit> {
    let times_right = times_right(column, part, runs);
    let is_right_on_example = is_right_on(Origin::Example, column, part, runs);
    // Mistakes are slow to try. So only the first runs are, which are small, and none if it is always right.
    let is_right = |part| filled(column, runs).all(|(run, got)| run.is_right(part, got));
    let small = telling(column, runs).filter(|(run, _)| !run.case.is_real_size).count();
    let tried = if Part::ALL.into_iter().any(is_right) { 0 } else { small.max(OFTEN) };
    let mut by_mistake = HashMap::<_, HashSet<_>>::new();
    for (run, got) in telling(column, runs).take(tried) {
        for (mistake, answer) in cases.mistaken_answers(&run.case, part).iter().enumerate() {
            by_mistake.entry(mistake).or_default().extend(answer.iter().filter(|&own| own == got));
        }
    }
    let times_mistaken = by_mistake.values().map(count_if_often).max().unwrap_or(0);
    let fits = times_right > 0 || is_right_on_example || times_mistaken > 0;
    fits.then_some(Fit { times_right, is_right_on_example, times_mistaken })
}

pub fn is_often_right(column: &Column, runs: &[Run]) -> bool {
    Part::ALL.into_iter().any(|part| times_right(column, part, runs) > 0)
}

pub fn is_right_on(origin: Origin, column: &Column, part: Part, runs: &[Run]) -> bool {
    filled(column, runs).any(|(run, got)| run.case.origin == origin && run.is_right(part, got))
}

/// Whether it is within a factor of two of the right answer in most runs.
pub fn is_near(column: &Column, part: Part, runs: &[Run]) -> bool {
    let both = |(run, got): (&Run, &Answer)| run.case.right(part)?.number().zip(got.number());
    let is_near = |&(right, got): &(i128, i128)| right / 2 <= got && got / 2 <= right;
    2 * filled(column, runs).filter_map(both).filter(is_near).count() > filled(column, runs).count()
}

fn times_right(column: &Column, part: Part, runs: &[Run]) -> usize {
    let right = telling(column, runs).filter(|(run, got)| run.is_right(part, got));
    count_if_often(&right.map(|(_, got)| got).collect())
}

/// A case of one line proves nothing, since that line's own score is the answer too.
fn telling<'a>(column: &'a Column, runs: &'a [Run]) -> impl Iterator<Item = (&'a Run, &'a Answer)> {
    filled(column, runs).filter(|(run, _)| run.case.size > 1)
}

fn count_if_often(values: &HashSet<&Answer>) -> usize {
    if values.len() >= OFTEN { values.len() } else { 0 }
}
