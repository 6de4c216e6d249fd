//! The known mistakes that give a program's answer in every run so far.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::cases::{Case, Cases};
use super::columns::Column;
use super::runs::{Run, filled};
use crate::mistakes::{NamedMistake, Variants};

pub(super) struct Suspects {
    part: Part,
    other_parts: Vec<Part>,
    /// Single mistakes, or if none fitted, pairs.
    suspected: Vec<Variants>,
}

impl Suspects {
    /// Those that give a column of answers to a part. If the answer never changes, there are none.
    pub fn of(column: &Column, runs: &[Run], cases: &Cases<'_>, part: Part) -> Self {
        let mut answers: Vec<_> = filled(column, runs).map(|(run, got)| (&run.case, got)).collect();
        // Nearly every suspect is cleared by the first small case that is wrong.
        answers.sort_by_key(|&(case, got)| {
            (case.is_real_size, case.right(part) == Some(got), case.size)
        });
        let fitting = |other_parts: &[Part], suspected| {
            let mut suspects = Self { part, other_parts: other_parts.into(), suspected };
            for &(case, got) in &answers {
                suspects.keep_if_they_give(cases, case, got);
            }
            suspects
        };
        if !column.changes() {
            return fitting(&[], Vec::new());
        }
        let known = &cases.mistakes[part.index()];
        let singles = fitting(cases.puzzle.all_parts(), known.singles());
        if singles.is_empty() { fitting(&[], known.pairs()) } else { singles }
    }

    pub fn is_empty(&self) -> bool {
        self.other_parts.is_empty() && self.suspected.is_empty()
    }

    pub fn keep_if_they_give(&mut self, cases: &Cases<'_>, case: &Case, got: &Answer) {
        self.other_parts.retain(|&other| case.right(other) == Some(got));
        if !self.suspected.is_empty() {
            let plain = cases.parse(case);
            self.suspected
                .retain(|variants| plain.answer(self.part, variants).ok().as_ref() == Some(got));
        }
    }

    /// Whether there are suspects, and all give the right answer. The program then need not be run.
    pub fn are_right_on(&self, cases: &Cases<'_>, case: &Case) -> bool {
        if self.suspected.is_empty() {
            return false;
        }
        let (plain, right) = (cases.parse(case), case.right(self.part));
        self.suspected
            .iter()
            .all(|variants| plain.answer(self.part, variants).ok().as_ref() == right)
    }

    /// The single mistakes, and the pairs.
    pub fn named(&self, cases: &Cases<'_>) -> (Vec<NamedMistake>, Vec<Vec<NamedMistake>>) {
        let all = cases.mistakes[self.part.index()].name(&self.suspected, None);
        let (singles, pairs): (Vec<_>, Vec<_>) = all.into_iter().partition(|made| made.len() == 1);
        let other_parts = self.other_parts.iter().copied().map(NamedMistake::other_part);
        (singles.concat().into_iter().chain(other_parts).collect(), pairs)
    }
}
