//! A later line that could be a part's answer instead. Nothing is guessed: the user is shown both.

use puzzle_kit::puzzle::Part;

use super::table::Column;
use crate::compare::runs::{Run, Stream, complete};

pub struct Doubt {
    /// The index of a run in which the two lines differ.
    pub run: usize,
    /// The line that the answer was read from.
    pub read: String,
    pub later: String,
}

impl Doubt {
    /// Looks at the last line after `answer` that no part has `taken`, and that has one number besides
    /// those that are `skipped`. If the answer is on stderr, all of stdout counts as after it.
    pub(super) fn find(
        part: Part,
        answer: &Column,
        taken: &[&Column],
        skipped: &[&Column],
        runs: &[Run],
    ) -> Option<Self> {
        complete(runs).find_map(|at| {
            let (run, own) = (&runs[at], answer.lines[at]?);
            let taken: Vec<_> = taken.iter().filter_map(|column| column.lines[at]).collect();
            let lines = [Stream::Stderr, Stream::Stdout].into_iter().flat_map(|stream| {
                run.output(stream).last_lines().map(move |line| ((stream, line.index), line))
            });
            let fitting = lines.filter_map(|(place, line)| {
                if place <= own || taken.contains(&place) {
                    return None;
                }
                let number = line.only_number(answer.place.grouping, |number| {
                    let is_here = |column: &&Column| {
                        column.lines[at] == Some(place)
                            && column.cells[at].as_ref() == Some(&number.value)
                    };
                    number.is_zero_time || skipped.iter().any(is_here)
                })?;
                // A plain label outweighs a line without one. A line before another answer is that
                // part's debug output.
                let needs_label =
                    answer.sample.is_plain() || taken.iter().any(|&other| other > place);
                let fits = number.label.map_or(!needs_label, |label| label.part == part);
                fits.then_some((place, line, number.value))
            });
            let (_, later, value) = fitting.max_by_key(|&(place, ..)| place)?;
            let (got, read) = answer.place.read(run)?;
            (got != value).then(|| Self { run: at, read: read.quoted(), later: later.quoted() })
        })
    }
}
