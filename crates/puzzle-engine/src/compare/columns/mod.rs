//! The first stage of reading: finds each place in the output that has a value, and what each run has
//! there. It never sees a right answer, so a right number cannot hide a wrong one. It builds on `output`
//! (the lines that are kept), `line` (their labels and values) and `layout` (which lines are the same line).

mod layout;
mod line;
mod output;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use puzzle_kit::answer::Answer;

use crate::numbers::Grouping;
use layout::{Cell, Layout, Place};
pub use line::pieces;
pub use output::Output;

/// All that this stage knows of a run.
pub struct Sample<'a> {
    pub input: &'a str,
    /// The input's size as the puzzle counts it, and in lines.
    pub size: (usize, usize),
    pub output: &'a Output,
    pub is_complete: bool,
}

/// One place in the output, with the value that each run has there.
#[derive(Clone)]
pub struct Column {
    layout: Layout,
    pub place: Place,
    /// By run.
    pub cells: Vec<Option<Cell>>,
    /// Where it is in the last complete run that has it.
    pub from_end: (usize, usize),
    pub nature: Nature,
    /// Whether most complete runs have it.
    pub is_usual: bool,
    /// Whether all of them have it, and it is an integer in all or in none.
    is_even: bool,
}

/// What a column's value depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    /// What is in the input, as an answer does.
    Answer,
    /// Only the input's size.
    Count,
    /// Not even the input decides it: two runs of one case differ.
    Noise,
    /// Nothing, like a year or another day's answer.
    Constant,
    /// Nothing, and it is what an unfinished solver gives: 0, -1 or `None`.
    Stub,
}

/// The columns, in the order in which they are printed. `1,234` could be one number or two, and `1.234`
/// a fraction. A wrong way to read them makes columns uneven, so the way with the fewest such is taken.
pub fn find(samples: &[Sample<'_>]) -> Vec<Column> {
    let is_uneven = |column: &&Column| !column.is_even && !column.place.is_in_dump;
    let ways = Grouping::ALL.into_iter().map(|grouping| find_with(samples, grouping));
    ways.min_by_key(|columns| columns.iter().filter(is_uneven).count()).unwrap_or_default()
}

fn find_with(samples: &[Sample<'_>], grouping: Grouping) -> Vec<Column> {
    let complete: Vec<_> = (0..samples.len()).filter(|&run| samples[run].is_complete).collect();
    let outputs: Vec<_> = complete.iter().map(|&run| samples[run].output).collect();
    let (layout, mut table) = (Layout::new(&outputs, grouping), BTreeMap::new());
    for (run, sample) in samples.iter().enumerate() {
        for (place, cell) in layout.cells(sample.output) {
            // A dump that was cut short has no end to count from.
            if sample.is_complete || !place.is_in_dump {
                table.entry(place).or_insert_with(|| vec![None; samples.len()])[run] = Some(cell);
            }
        }
    }
    let mut columns = Vec::new();
    for (place, cells) in table {
        let filled: Vec<_> = complete.iter().filter_map(|&run| cells[run].as_ref()).collect();
        let Some(&&Cell { from_end, .. }) = filled.last() else { continue };
        let integers = filled.iter().filter(|cell| cell.value.number().is_some()).count();
        let is_usual = 2 * filled.len() > complete.len();
        let is_even = filled.len() == complete.len() && [0, filled.len()].contains(&integers);
        let (layout, nature) = (layout.clone(), nature(&cells, samples));
        columns.push(Column { layout, place, cells, from_end, nature, is_usual, is_even });
    }
    columns.sort_by_key(|column| Reverse(column.from_end));
    columns
}

fn nature(cells: &[Option<Cell>], samples: &[Sample<'_>]) -> Nature {
    let (mut by_input, mut by_size) = (HashMap::new(), HashMap::new());
    for (cell, sample) in cells.iter().zip(samples) {
        if let Some(Cell { value, .. }) = cell {
            by_input.entry(sample.input).or_insert_with(HashSet::new).insert(value);
            by_size.entry(sample.size).or_insert_with(HashSet::new).insert(value);
        }
    }
    let values: HashSet<_> = by_size.values().flatten().collect();
    // Without two inputs of one size, anything would pass for a count.
    let is_count = by_size.len() < by_input.len() && by_size.values().all(|own| own.len() == 1);
    match Vec::from_iter(values)[..] {
        [Answer::Number(..=0)] => Nature::Stub,
        [value] if is_word(value) => Nature::Stub,
        [_] => Nature::Constant,
        _ if by_input.values().any(|own| own.len() > 1) => Nature::Noise,
        _ if is_count => Nature::Count,
        _ => Nature::Answer,
    }
}

pub fn is_word(value: &Answer) -> bool {
    matches!(value, Answer::Text(text) if text.starts_with(char::is_alphabetic))
}

impl Column {
    /// What a further run has at this place.
    pub fn read(&self, output: &Output) -> Option<Cell> {
        self.layout.cells(output).remove(&self.place)
    }

    pub fn value(&self, run: usize) -> Option<&Answer> {
        self.cells[run].as_ref().map(|cell| &cell.value)
    }

    pub fn changes(&self) -> bool {
        !matches!(self.nature, Nature::Stub | Nature::Constant)
    }

    pub fn is_before(&self, other: &Self) -> bool {
        self.from_end > other.from_end
    }

    pub fn has_values_of(&self, other: &Self) -> bool {
        (0..self.cells.len()).all(|run| self.value(run) == other.value(run))
    }
}
