//! A row for each executed instruction, which opens into the grid after it.

use ndarray::{ArrayRef2, s};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Column, Opener, Outline, Rows, Tracer, Value};

use crate::instruction::{Line, Target};
use crate::program::Program;
use crate::rules::{Event, RIGHT, check_flow};

const STEPS: &[Column] = &[
    Column::new("listed", 3),
    Column::new("instruction", 19),
    Column::new("cycled", 2),
    Column::new("line", 6),
    Column::new("answer", 11),
];
const GRID: &[Column] =
    &[Column::new("row", 2), Column::new("cells", 10), Column::new(Column::CHANGED, 0)];

pub(super) const TRACER: Tracer<Program> = Tracer {
    outline: |program, part| {
        check_flow(&program.flow, part)?;
        let mut steps = 0;
        RIGHT.order(&program.flow, program.instructions.len(), part, |_| steps += 1);
        Ok(Outline { steps, columns: STEPS, choice: None })
    },
    steps: |program, part, _, write| steps(program, part, write),
    opener: Some(Opener { columns: GRID, rows: grid_after }),
};

fn watch(program: &Program, part: Part, observe: impl FnMut(Event<'_>)) {
    RIGHT.final_grid(program.sections(), part, observe).expect("the outline has checked the flow");
}

fn steps(program: &Program, part: Part, write: Rows<'_>) {
    let mut sums = None;
    watch(program, part, |event| match event {
        Event::Before(turn, cells) => {
            let target = program.instructions[turn.position].target();
            sums.get_or_insert_with(|| Sums::of(cells)).count(cells, target, -1);
        }
        Event::After(turn, cells) => {
            let (Some(sums), instruction) = (&mut sums, program.instructions[turn.position]) else {
                return;
            };
            sums.count(cells, instruction.target(), 1);
            let (line, sum) = sums.largest();
            let (listed, cycled) = (Value::count(turn.position + 1), Value::count(turn.cycled));
            write(vec![
                listed,
                Value::text(&instruction),
                cycled,
                Value::text(&line),
                Value::text(&sum),
            ]);
        }
    });
}

/// The sum of each row and then each column, kept up to date so that a step need not add up the
/// whole grid.
struct Sums {
    rows: usize,
    sums: Vec<i64>,
}

impl Sums {
    fn of(cells: &ArrayRef2<i64>) -> Self {
        let mut sums = Self { rows: cells.nrows(), sums: vec![0; cells.nrows() + cells.ncols()] };
        sums.count(cells, Target::All, 1);
        sums
    }

    /// Adds the cells of `target`, so many times.
    fn count(&mut self, cells: &ArrayRef2<i64>, target: Target, times: i64) {
        let (rows, columns) = match target {
            Target::All => (0..cells.nrows(), 0..cells.ncols()),
            Target::Line(Line::Row(number)) => (number - 1..number, 0..cells.ncols()),
            Target::Line(Line::Column(number)) => (0..cells.nrows(), number - 1..number),
        };
        for ((row, column), cell) in cells.slice(s![rows.clone(), columns.clone()]).indexed_iter() {
            self.sums[rows.start + row] += times * cell;
            self.sums[self.rows + columns.start + column] += times * cell;
        }
    }

    /// Of equals, the first.
    fn largest(&self) -> (Line, i64) {
        let better =
            |best: usize, at: usize| if self.sums[at] > self.sums[best] { at } else { best };
        let at = (1..self.sums.len()).fold(0, better);
        let line = at.checked_sub(self.rows).map_or(Line::Row(at + 1), |at| Line::Column(at + 1));
        (line, self.sums[at])
    }
}

fn grid_after(program: &Program, part: Part, step: usize, write: Rows<'_>) {
    let (mut done, mut before) = (0, None);
    watch(program, part, |event| match event {
        Event::Before(_, cells) => {
            done += 1;
            before = (done == step).then(|| cells.clone());
        }
        Event::After(_, cells) => {
            let old_rows = before.iter().flat_map(|before| before.rows());
            for (number, (old, new)) in (1..).zip(old_rows.zip(cells.rows())) {
                let changed = (1..).zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
                let changed = changed.map(|(column, _)| column).collect();
                write(vec![Value::Number(number), Value::List(new.to_vec()), Value::List(changed)]);
            }
        }
    });
}
