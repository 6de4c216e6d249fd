//! A row for each executed instruction, which opens into the grid after it.

use std::ops::Range;

use ndarray::{ArrayRef2, s};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Column, Rows, Value};

use crate::instruction::{Line, Target};
use crate::program::Program;
use crate::rules;
use crate::tuned::cycles::cycles_before_each_act;

pub(super) const STEPS: &[Column] = &[
    Column::new("listed", "Place in the list", 3),
    Column::new("instruction", "Instruction", 19),
    Column::new("cycled", "CYCLEs before it", 2),
    Column::new("line", "Largest sum is in", 6),
    Column::new("answer", "Largest sum", 11),
];
/// Part 1 has no flow, so `cycled` is always 0.
pub(super) const STEPS_OF_PART_1: &[Column] =
    &[STEPS[0], STEPS[1], Column { heading: "", ..STEPS[2] }, STEPS[3], STEPS[4]];
pub(super) const GRID: &[Column] = &[
    Column::new("row", "Row", 2),
    Column::new("cells", "Column", 10),
    Column::new(Column::CHANGED, "", 0),
];

fn order(program: &Program, part: Part) -> Vec<usize> {
    program.order(part).expect("counting the steps has checked the flow")
}

pub(super) fn steps(program: &Program, part: Part, write: Rows<'_>) {
    let order = order(program, part);
    let mut grid = program.grid.cells.clone();
    // A thin grid's sums would take about as much memory as its cells, and as long to look through.
    let is_thin = grid.nrows().min(grid.ncols()) <= 4;
    let mut sums = if is_thin { None } else { Some(Sums::of(&grid)) };
    let mut cycles = cycles_before_each_act(if part == Part::One { &[] } else { &program.flow });
    for position in order {
        let instruction = program.instructions[position];
        let (line, sum) = if let Some(sums) = &mut sums {
            sums.update(&grid, instruction.target(), |sum, cell| sum - cell);
            rules::execute(&mut grid, instruction);
            sums.update(&grid, instruction.target(), |sum, cell| sum + cell);
            sums.largest()
        } else {
            rules::execute(&mut grid, instruction);
            rules::largest_line(&grid)
        };
        write(vec![
            Value::count(position + 1),
            Value::text(&instruction),
            Value::count(cycles.next().unwrap_or(0)),
            Value::text(&line),
            Value::text(&sum),
        ]);
    }
}

/// The sum of each row and then each column, kept up to date so that a step need not add up the
/// whole grid.
struct Sums {
    rows: usize,
    sums: Vec<u64>,
}

impl Sums {
    fn of(grid: &ArrayRef2<u32>) -> Self {
        let mut sums = Self { rows: grid.nrows(), sums: vec![0; grid.nrows() + grid.ncols()] };
        sums.update(grid, Target::All, |sum, cell| sum + cell);
        sums
    }

    /// Changes both sums that each cell of `target` is in.
    fn update(&mut self, grid: &ArrayRef2<u32>, target: Target, change: impl Fn(u64, u64) -> u64) {
        let (rows, columns) = reach(target, grid.dim());
        for ((row, column), &cell) in grid.slice(s![rows.clone(), columns.clone()]).indexed_iter() {
            for at in [rows.start + row, self.rows + columns.start + column] {
                self.sums[at] = change(self.sums[at], cell.into());
            }
        }
    }

    /// Of equals, the first.
    fn largest(&self) -> (Line, u64) {
        let better =
            |best: usize, at: usize| if self.sums[at] > self.sums[best] { at } else { best };
        let at = (1..self.sums.len()).fold(0, better);
        let line =
            if at < self.rows { Line::Row(at + 1) } else { Line::Column(at - self.rows + 1) };
        (line, self.sums[at])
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

pub(super) fn grid_after(program: &Program, part: Part, step: usize, write: Rows<'_>) {
    let order = order(program, part);
    let mut grid = program.grid.cells.clone();
    for &position in &order[..step] {
        rules::execute(&mut grid, program.instructions[position]);
    }
    let (rows, columns) = reach(program.instructions[order[step - 1]].target(), grid.dim());
    for (at, row) in grid.rows().into_iter().enumerate() {
        let mut changed = Vec::new();
        if rows.contains(&at) {
            changed.extend((1..).take(columns.end).skip(columns.start));
        }
        let cells = row.iter().copied().map(i64::from).collect();
        write(vec![Value::count(at + 1), Value::List(cells), Value::List(changed)]);
    }
}
