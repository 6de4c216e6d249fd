//! A row for each round.

use puzzle_kit::workbench::{Column, Outline, Tracer, Value};

use crate::round::{Line, Outcome, Shape};
use crate::rules::RIGHT;

const COLUMNS: &[Column] = &[
    Column::new("line", 3),
    Column::new("opponent", 8),
    Column::new("you", 8),
    Column::new("outcome", 4),
    Column::new("points", 1),
    Column::new("answer", 6),
];

pub(super) const TRACER: Tracer<Vec<Line>> = Tracer {
    outline: |lines, _| Ok(Outline { steps: lines.len(), columns: COLUMNS, choice: None }),
    steps: |lines, part, _, write| {
        let mut total = 0;
        RIGHT.total(lines, part, |play| {
            total += i64::from(play.points);
            write(vec![
                Value::text(&play.line),
                Value::Text(format!("{:?}", play.line.theirs)),
                Value::Text(format!("{:?}", Shape::numbered(play.yours))),
                Value::Text(format!("{:?}", Outcome::numbered(play.outcome))),
                Value::count(play.points),
                Value::text(&total),
            ]);
        });
    },
    opener: None,
};
