//! What an instruction does, just as the rules put it. The type of a cell and its wrapping are
//! left open, so that a known mistake can vary them.

use ndarray::{Array2, ArrayViewMut1, Axis};

use crate::{Instruction, Line, Operator, Target};

/// Cells are kept below this.
pub(crate) const MODULUS: u32 = 1 << 30;

/// The rule: a cell is the non-negative remainder of the exact result.
#[expect(clippy::cast_possible_truncation, reason = "the remainder has 30 bits")]
pub(crate) fn wrap(exact: i128) -> u32 {
    exact.rem_euclid(MODULUS.into()) as u32
}

/// Executes an instruction whose line is in the grid.
pub(crate) fn execute<T: Copy + Into<i128>>(
    cells: &mut Array2<T>,
    instruction: Instruction,
    wrap: impl Fn(i128) -> T,
) {
    match instruction {
        Instruction::Arithmetic { operator, amount, target } => {
            let change = |cell: T| {
                wrap(match operator {
                    Operator::Add => cell.into() + i128::from(amount),
                    Operator::Subtract => cell.into() - i128::from(amount),
                    Operator::Multiply => cell.into() * i128::from(amount),
                })
            };
            match target {
                Target::All => cells.mapv_inplace(change),
                Target::Line(line) => lane(cells, line).mapv_inplace(change),
            }
        }
        Instruction::Shift { line, by } => {
            // Three reversals make a rotation, and need no copy of a line that may be huge.
            let mut lane = lane(cells, line);
            reverse(lane.view_mut());
            let places = places(by, lane.len());
            let (wrapped, moved) = lane.split_at(Axis(0), places);
            reverse(wrapped);
            reverse(moved);
        }
    }
}

/// How far a shift moves the cells of a line, less any whole turns.
#[expect(clippy::cast_possible_truncation, reason = "the remainder is less than `length`")]
pub(crate) fn places(by: u64, length: usize) -> usize {
    (by % length as u64) as usize
}

fn reverse<T>(mut lane: ArrayViewMut1<'_, T>) {
    let length = lane.len();
    (0..length / 2).for_each(|at| lane.swap(at, length - 1 - at));
}

fn lane<T>(cells: &mut Array2<T>, line: Line) -> ArrayViewMut1<'_, T> {
    match line {
        Line::Row(number) => cells.row_mut(number - 1),
        Line::Column(number) => cells.column_mut(number - 1),
    }
}

/// The exact sum of each row, then of each column.
pub(crate) fn line_sums<T: Copy + Into<i128>>(
    cells: &Array2<T>,
) -> impl Iterator<Item = (Line, i128)> {
    let rows = (1..).map(Line::Row).zip(cells.rows());
    let columns = (1..).map(Line::Column).zip(cells.columns());
    rows.chain(columns).map(|(line, lane)| (line, lane.iter().map(|&cell| cell.into()).sum()))
}
