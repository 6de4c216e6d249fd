//! The puzzle. An input is a grid of numbers, a list of instructions, and a flow of actions.

use std::cmp::Reverse;

use ndarray::{Array2, ArrayViewMut1, aview1};
use puzzle_kit::puzzle::Part;

use crate::flow::{Action, FlowError};
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::queue::Queue;

/// Cells are kept below this.
pub(crate) const MODULUS: u32 = 1 << 30;

pub(crate) fn answer(
    original: &Array2<u32>,
    instructions: &[Instruction],
    flow: &[Action],
    part: Part,
) -> Result<u64, FlowError> {
    check_flow(flow, part)?;
    let mut grid = original.clone();
    for instruction in order(instructions, flow, part) {
        execute(&mut grid, instruction);
    }
    let (_, sum) = largest_line(&grid);
    Ok(sum)
}

/// Parts 2 and 3 need a flow, and part 3 would never end without an `ACT`.
pub(crate) fn check_flow(flow: &[Action], part: Part) -> Result<(), FlowError> {
    match part {
        Part::Two | Part::Three if flow.is_empty() => Err(FlowError::Missing),
        Part::Three if !flow.contains(&Action::Act) => Err(FlowError::NoAct),
        _ => Ok(()),
    }
}

pub(crate) fn order(listed: &[Instruction], flow: &[Action], part: Part) -> Vec<Instruction> {
    let mut queue: Queue = listed.iter().copied().collect();
    let mut order = Vec::new();
    match part {
        Part::One => order.extend(listed),
        Part::Two => order.extend(flow.iter().filter_map(|&action| queue.apply(action))),
        Part::Three => {
            while !queue.is_empty() {
                order.extend(flow.iter().filter_map(|&action| queue.apply(action)));
            }
        }
    }
    order
}

impl Queue {
    /// Follows one action of the flow, and returns the instruction to execute, if there is one.
    /// An empty queue ignores every action.
    pub fn apply(&mut self, action: Action) -> Option<Instruction> {
        match action {
            Action::Take => None,
            Action::Cycle => {
                let front = self.0.pop_front()?;
                self.0.push_back(front);
                None
            }
            Action::Act => self.0.pop_front(),
        }
    }
}

/// The instruction's line must be in the grid.
pub(crate) fn execute(grid: &mut Array2<u32>, instruction: Instruction) {
    match instruction {
        Instruction::Arithmetic { operator, amount, target } => {
            let change = |cell| calculate(cell, operator, amount);
            match target {
                Target::All => grid.mapv_inplace(change),
                Target::Line(line) => cells_of(grid, line).mapv_inplace(change),
            }
        }
        Instruction::Shift { line, by } => roll(cells_of(grid, line), by),
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the remainder has 30 bits")]
fn calculate(cell: u32, operator: Operator, amount: u64) -> u32 {
    let (cell, amount) = (i128::from(cell), i128::from(amount));
    let exact = match operator {
        Operator::Add => cell + amount,
        Operator::Subtract => cell - amount,
        Operator::Multiply => cell * amount,
    };
    exact.rem_euclid(MODULUS.into()) as u32
}

/// A row moves to the right, and a column down.
fn roll(mut line: ArrayViewMut1<'_, u32>, by: u64) {
    let mut cells = line.to_vec();
    cells.rotate_right(places(by, line.len()));
    line.assign(&aview1(&cells));
}

/// How far a shift moves the cells of a line, less any whole turns.
#[expect(clippy::cast_possible_truncation, reason = "the remainder is less than `length`")]
pub(crate) fn places(by: u64, length: usize) -> usize {
    (by % length as u64) as usize
}

pub(crate) fn cells_of<T>(grid: &mut Array2<T>, line: Line) -> ArrayViewMut1<'_, T> {
    match line {
        Line::Row(number) => grid.row_mut(number - 1),
        Line::Column(number) => grid.column_mut(number - 1),
    }
}

/// The line with the largest sum, and that sum. On a tie, the first wins.
pub(crate) fn largest_line(grid: &Array2<u32>) -> (Line, u64) {
    let rows = (1..).map(Line::Row).zip(grid.rows());
    let columns = (1..).map(Line::Column).zip(grid.columns());
    rows.chain(columns)
        .map(|(line, cells)| (line, cells.iter().copied().map(u64::from).sum()))
        .max_by_key(|&(line, sum)| (sum, Reverse(line)))
        .expect("a grid has a row and a column")
}
