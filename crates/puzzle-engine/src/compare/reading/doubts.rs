//! Warnings that quote a line which may be a part's real answer.

use std::collections::BTreeMap;

use puzzle_kit::excerpt::quote;
use puzzle_kit::puzzle::Part;

use super::table::Column;
use crate::compare::runs::{Run, complete};

pub struct Doubt {
    pub part: Part,
    pub line: String,
    /// The index of the run that printed it.
    pub run: usize,
    /// Whether the line is right, and comes before the answer. If not, it comes after it.
    pub is_overruled: bool,
}

impl Doubt {
    /// A line that a later one has overruled, in a run where it is right.
    pub fn overruled(column: &Column, part: Part, runs: &[Run]) -> Option<Self> {
        let is_right = |&at: &usize| column.cells[at].as_ref() == runs[at].case.right(part);
        let run = (0..runs.len()).find(is_right)?;
        let line = column.place.read(&runs[run])?.1.quoted();
        Some(Self { part, line, run, is_overruled: true })
    }

    /// The last line after a part's answer that holds one number and is not taken, in a run where the
    /// two differ. The lines of the `skipped` columns do not count.
    pub fn later_line(
        part: Part,
        answers: &BTreeMap<Part, Column>,
        skipped: &[Column],
        runs: &[Run],
    ) -> Option<Self> {
        let answer = answers.get(&part)?;
        complete(runs).find_map(|at| {
            let (stream, answer_index) = answer.lines[at]?;
            let index = |column: &Column| column.lines[at].filter(|&(own, _)| own == stream);
            let taken: Vec<_> = answers.values().filter_map(index).map(|(_, at)| at).collect();
            let skipped: Vec<_> = skipped.iter().filter_map(index).map(|(_, at)| at).collect();
            let free = runs[at].output(stream).last_lines().filter(|line| {
                line.index > answer_index
                    && !taken.contains(&line.index)
                    && !skipped.contains(&line.index)
            });
            let fitting = free.filter_map(|line| {
                let number = line.only_number(answer.place.grouping)?;
                let needs_label =
                    answer.sample.is_plain() || taken.iter().any(|&other| other > line.index);
                let has_fitting_label =
                    number.label.map_or(!needs_label, |label| label.part == part);
                (has_fitting_label && !number.is_timing).then_some((line, number.value))
            });
            let (line, value) = fitting.max_by_key(|(line, _)| line.index)?;
            let differs = answer.cells[at].as_ref() != Some(&value);
            differs.then(|| Self { part, line: line.quoted(), run: at, is_overruled: false })
        })
    }

    /// `case` is worded to follow "on".
    pub fn warning(&self, case: &str) -> String {
        let (part, line) = (self.part, quote(&self.line));
        let doubt = if self.is_overruled {
            format!(
                "{line} is right for part {part} on {case}, but a later line was taken as the answer"
            )
        } else {
            format!(
                "{line} comes after the line that was read for part {part} on {case}, and differs from it"
            )
        };
        format!(
            "{doubt}. A label settles this: print `Part {part}: ANSWER`, and give no other line that label"
        )
    }
}
