//! The second stage: gives the columns to the parts, by label, fit, order and name. A part keeps the
//! first that it gets. What is left over then becomes a doubt.

use std::collections::BTreeMap;

use puzzle_kit::puzzle::Part;

use super::fit::{fit, is_near, is_often_right, is_right_on};
use crate::compare::cases::{Cases, Origin};
use crate::compare::columns::Column;
use crate::compare::runs::Run;

pub struct Choice<'a> {
    pub runs: &'a [Run],
    pub cases: &'a Cases<'a>,
    /// The one part that the user has named.
    pub only: Option<Part>,
    /// If no run has, a value may be no more than debug output before a crash.
    pub has_ended_well: bool,
    pub columns: &'a [Column],
    pub asides: &'a [Column],
    pub answers: BTreeMap<Part, &'a Column>,
    pub doubts: BTreeMap<Part, &'a Column>,
}

impl<'a> Choice<'a> {
    /// A label with one column is final, whatever else is printed. It makes an answer even of
    /// an aside, but not of a constant: the input may never have been read.
    pub fn by_label(&mut self) {
        for part in self.unanswered() {
            let is_own = |column: &&Column| column.place.label == Some(part);
            if let Some(last) = self.columns.iter().rfind(is_own) {
                if self.columns.iter().filter(is_own).all(|other| other.has_values_of(last)) {
                    self.answers.insert(part, last);
                }
            } else if let Some(aside) = self.asides.iter().rfind(is_own) {
                let taken_as = if aside.changes() { &mut self.answers } else { &mut self.doubts };
                taken_as.insert(part, aside);
            }
        }
    }

    /// A column is for the part that it fits best. The best fit goes first, and then the latest.
    pub fn by_fit(&mut self) {
        let mut fitting = Vec::new();
        for column in self.eligible() {
            let fit = |part| fit(column, part, self.runs, self.cases);
            let best = self.cases.puzzle.all_parts().iter().filter_map(|&part| fit(part)).max();
            let parts = self.unanswered().into_iter().filter(|&part| fit(part) == best);
            fitting.extend(parts.filter_map(|part| Some((best?, part, column))));
        }
        fitting.sort_by_key(|&(fit, part, column)| (fit, column.place.heading == Some(part)));
        for (_, part, column) in fitting.into_iter().rev() {
            if !self.is_taken(column) {
                self.answers.entry(part).or_insert(column);
            }
        }
    }

    /// The rest go by order, if as many columns as parts are left. Each must be near a right answer,
    /// unless the program has ended well and printed just one column for each part.
    pub fn by_order(&mut self) {
        let (left, mut spare) = (self.unanswered(), self.eligible());
        spare.retain(|column| !self.is_by_product(column));
        if !(self.has_ended_well && self.answers.is_empty() && spare.len() == left.len()) {
            spare.retain(|column| left.iter().any(|&part| is_near(column, part, self.runs)));
        }
        let mut all = self.answers.clone();
        all.extend(left.iter().copied().zip(spare.iter().copied()));
        if spare.len() == left.len() && all.values().is_sorted_by(|a, b| a.is_before(b)) {
            // A guess for a part that is not judged would only hide a doubt.
            all.retain(|part, _| self.is_judged(*part) || self.answers.contains_key(part));
            self.answers = all;
        }
    }

    /// A part that a heading or the user names takes the last column that is left.
    /// Under a heading, that may be a copy of another part's answer.
    pub fn by_name(&mut self) {
        for part in self.unanswered() {
            let last = self.columns.iter().rfind(|column| {
                let is_used = self.answers.values().any(|answer| answer.place == column.place);
                let is_headed = column.place.heading == Some(part) && !is_used;
                let is_named = self.only == Some(part) && column.place.label.is_none();
                (is_headed || (is_named && !self.is_taken(column)))
                    && (self.has_ended_well || is_near(column, part, self.runs))
            });
            self.answers.extend(last.map(|column| (part, column)));
        }
    }

    /// A column that no part took puts a part in doubt. That is the part of its label, or else
    /// the answer before it if that has no label, or else the part that is missing at its place. Returns them.
    pub fn doubt_leftovers(&mut self) -> Vec<&'a Column> {
        let free: Vec<_> = self.columns.iter().filter(|column| !self.is_taken(column)).collect();
        for &leftover in &free {
            let (before, after): (Vec<_>, Vec<_>) =
                self.answers.iter().partition(|(_, answer)| answer.is_before(leftover));
            let previous = before.into_iter().min_by_key(|(_, answer)| answer.from_end);
            let missing = self.unanswered().into_iter().find(|part| {
                let is_between = previous.is_none_or(|(earlier, _)| earlier < part)
                    && after.iter().all(|&(later, _)| part < later);
                is_between && self.is_judged(*part) && !self.is_by_product(leftover)
            });
            let own = leftover.place.label.filter(|part| part.number() <= self.cases.puzzle.parts);
            let unlabelled = previous.filter(|(_, answer)| answer.place.label.is_none());
            if let Some(part) = own.or(unlabelled.map(|(&part, _)| part)).or(missing) {
                self.doubts.insert(part, leftover);
            }
        }
        // A constant stands for a missing part under its heading, or if it answers the user's input.
        for part in self.unanswered() {
            let constant = self.asides.iter().filter(|aside| !aside.changes()).rfind(|aside| {
                aside.place.heading == Some(part)
                    || is_right_on(Origin::File, aside, part, self.runs)
            });
            self.doubts.extend(constant.map(|constant| (part, constant)));
        }
        free
    }

    /// The end of a dump looks just like the answer of someone who forgets to add up. So it is taken
    /// only if it is often right, or there is nothing else.
    fn eligible(&self) -> Vec<&'a Column> {
        let has_other = self.columns.iter().any(|column| !column.place.is_in_dump);
        let is_eligible = |own: &&Column| !own.place.is_in_dump || is_often_right(own, self.runs);
        let free = self.columns.iter().filter(|own| !self.is_taken(own));
        free.filter(|own| !has_other || is_eligible(own)).collect()
    }

    /// An answer may be printed twice.
    fn is_taken(&self, column: &Column) -> bool {
        self.answers.values().any(|answer| answer.has_values_of(column))
    }

    /// Whether it fits a part that has its answer, as the opponent's score does.
    fn is_by_product(&self, column: &Column) -> bool {
        self.answers.keys().any(|&part| fit(column, part, self.runs, self.cases).is_some())
    }

    fn is_judged(&self, part: Part) -> bool {
        self.only.is_none_or(|only| only == part)
    }

    fn unanswered(&self) -> Vec<Part> {
        let parts = self.cases.puzzle.all_parts().iter().copied();
        parts.filter(|part| !self.answers.contains_key(part)).collect()
    }
}
