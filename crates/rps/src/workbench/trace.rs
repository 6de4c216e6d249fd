//! A row for each round.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Column, Rows, Value};

use super::lines::{round, written};
use crate::rules::Line;

pub(super) const COLUMNS: &[Column] = &[
    Column::new("line", "Input line", 3),
    Column::new("opponent", "Opponent plays", 8),
    Column::new("you", "You play", 8),
    Column::new("outcome", "Outcome", 4),
    Column::new("points", "Points", 1),
    Column::new("answer", "Total so far", 6),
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
