//! A row for each round.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Column, Rows, Value};

use super::lines::{round, written};
use crate::rules::Line;

pub(super) const COLUMNS: &[Column] = &[
    Column::new("line", 3),
    Column::new("opponent", 8),
    Column::new("you", 8),
    Column::new("outcome", 4),
    Column::new("points", 1),
    Column::new("answer", 6),
];

pub(super) fn rounds(lines: &[Line], part: Part, write: Rows<'_>) {
    let mut total = 0;
    for &line in lines {
        let round = round(line, part);
        total += round.score();
        write(vec![
            Value::Text(written(line)),
            Value::text(&round.theirs),
            Value::text(&round.yours),
            Value::text(&round.outcome()),
            Value::count(round.score()),
            Value::text(&total),
        ]);
    }
}
