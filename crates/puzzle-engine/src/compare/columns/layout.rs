//! Which values of different runs are at the same *place*.
//!
//! Pieces form a *group* if they have the same label, heading and *steady* words: those that every run
//! prints equally often. So a program that checks itself may reword a line. A group whose length varies
//! between runs is a *dump*, and only its last few lines are read.

use std::collections::{BTreeMap, BTreeSet};

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::line::{Piece, pieces};
use super::output::{KEPT, Output};
use crate::numbers::Grouping;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub label: Option<Part>,
    /// The last label above, if that had no value of its own.
    pub heading: Option<Part>,
    /// The steady ones. `None` if there is no word at all, since `4` is not like `A X 4`.
    words: Option<BTreeSet<String>>,
    pub is_in_dump: bool,
    /// Which line of the group. In a dump it is counted from the end.
    line: usize,
    /// Which value of that line, from the end: `expected 9241, got 15` is like `got 15`.
    value: usize,
}

/// What one run has at a place.
#[derive(Clone)]
pub struct Cell {
    pub value: Answer,
    pub line: String,
    /// How many pieces follow it, and how many values in its own piece.
    pub from_end: (usize, usize),
}

#[derive(Clone)]
pub struct Layout {
    grouping: Grouping,
    steady_words: BTreeSet<String>,
    /// Here and below, a group is known by its first place: that with `line` and `value` 0.
    dumps: BTreeSet<Place>,
}

impl Layout {
    /// The layout that some complete outputs have in common.
    pub fn new(outputs: &[&Output], grouping: Grouping) -> Self {
        let mut layout = Self { grouping, steady_words: BTreeSet::new(), dumps: BTreeSet::new() };
        let (mut words, mut groups) = (BTreeMap::new(), BTreeMap::new());
        for (run, output) in outputs.iter().enumerate() {
            for word in layout.pieces(output).into_iter().flat_map(|(_, piece, _)| piece.words) {
                words.entry(word).or_insert(vec![0; outputs.len()])[run] += 1;
            }
        }
        let varies = |counts: &[usize]| counts.iter().any(|&count| count != counts[0]);
        words.retain(|_, counts| !varies(counts));
        layout.steady_words = words.into_keys().collect();
        for (run, output) in outputs.iter().enumerate() {
            for (group, ..) in layout.pieces(output) {
                groups.entry(group).or_insert(vec![0; outputs.len()])[run] += 1;
            }
        }
        for (group, counts) in groups {
            let most = counts.iter().copied().max().unwrap_or(0);
            if most >= KEPT || (most > Part::ALL.len() && varies(&counts)) {
                layout.dumps.insert(group);
            }
        }
        layout
    }

    pub fn cells(&self, output: &Output) -> BTreeMap<Place, Cell> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (following, (group, piece, line)) in self.pieces(output).into_iter().rev().enumerate() {
            groups.entry(group).or_default().push((following, piece.values, line));
        }
        let mut cells = BTreeMap::new();
        for (group, mut lines) in groups {
            let is_in_dump = self.dumps.contains(&group);
            if is_in_dump {
                lines.truncate(Part::ALL.len());
            } else {
                lines.reverse();
            }
            for (nth, (following, values, line)) in lines.into_iter().enumerate() {
                for (at, value) in values.into_iter().rev().enumerate() {
                    let cell = Cell { value, line: line.to_owned(), from_end: (following, at) };
                    cells.insert(Place { is_in_dump, line: nth, value: at, ..group.clone() }, cell);
                }
            }
        }
        cells
    }

    /// Each piece that has a value, with its group and its line.
    fn pieces<'a>(&self, output: &'a Output) -> Vec<(Place, Piece, &'a str)> {
        let (mut all, mut heading) = (Vec::new(), None);
        for line in output.lines() {
            for piece @ Piece { label, .. } in pieces(line, self.grouping) {
                if piece.values.is_empty() {
                    heading = label.or(heading);
                    continue;
                }
                heading = heading.filter(|_| label.is_none());
                let steady = piece.words.iter().filter(|&word| self.steady_words.contains(word));
                let has_words = label.is_some() || !piece.words.is_empty();
                let words = has_words.then(|| steady.cloned().collect());
                let group = Place { label, heading, words, is_in_dump: false, line: 0, value: 0 };
                all.push((group, piece, line));
            }
        }
        all
    }
}
