//! A row for each executed instruction, which opens into the grid after it.

use std::ops::Range;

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
    let (rows, columns) = program.grid.cells.dim();
    // A thin grid's sums would take about as much memory as its cells, and as long to look through.
    let mut sums = (rows.min(columns) > 4).then(|| Sums::of(&program.grid.cells));
    watch(program, part, |event| {
        let (Event::Before(turn, cells) | Event::After(turn, cells)) = event;
        let instruction = program.instructions[turn.position];
        let is_after = matches!(event, Event::After(..));
        if let Some(sums) = &mut sums {
            sums.count(cells, instruction.target(), if is_after { 1 } else { -1 });
        }
        if is_after {
            let (line, sum) =
                sums.as_ref().map_or_else(|| RIGHT.largest_line(cells), Sums::largest);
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
    fn of(cells: &ArrayRef2<u32>) -> Self {
        let mut sums = Self { rows: cells.nrows(), sums: vec![0; cells.nrows() + cells.ncols()] };
        sums.count(cells, Target::All, 1);
        sums
    }

    /// Adds the cells of `target`, so many times.
    fn count<T: Copy + Into<i64>>(&mut self, cells: &ArrayRef2<T>, target: Target, times: i64) {
        let (rows, columns) = reach(target, cells.dim());
        for ((row, column), &cell) in cells.slice(s![rows.clone(), columns.clone()]).indexed_iter()
        {
            self.sums[rows.start + row] += times * cell.into();
            self.sums[self.rows + columns.start + column] += times * cell.into();
        }
    }

    /// Of equals, the first.
    fn largest(&self) -> (Line, i128) {
        let better =
            |best: usize, at: usize| if self.sums[at] > self.sums[best] { at } else { best };
        let at = (1..self.sums.len()).fold(0, better);
        let line = at.checked_sub(self.rows).map_or(Line::Row(at + 1), |at| Line::Column(at + 1));
        (line, self.sums[at].into())
    }
}

/// The rows and the columns of `target`, from 0.
fn reach(target: Target, (rows, columns): (usize, usize)) -> (Range<usize>, Range<usize>) {
    match target {
        Target::All => (0..rows, 0..columns),
        Target::Line(Line::Row(number)) => (number - 1..number, 0..columns),
        Target::Line(Line::Column(number)) => (0..rows, number - 1..number),
    }
}

fn grid_after(program: &Program, part: Part, step: usize, write: Rows<'_>) {
    let mut done = 0;
    watch(program, part, |event| {
        let Event::After(turn, cells) = event else { return };
        done += 1;
        let (rows, columns) = reach(program.instructions[turn.position].target(), cells.dim());
        for (at, row) in cells.rows().into_iter().enumerate().take_while(|_| done == step) {
            let changed =
                (1..).take(if rows.contains(&at) { columns.end } else { 0 }).skip(columns.start);
            write(vec![
                Value::count(at + 1),
                Value::List(row.to_vec()),
                Value::List(changed.collect()),
            ]);
        }
    });
}
