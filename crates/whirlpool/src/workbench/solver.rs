//! The solver that can make mistakes. Its cells are `i64`s, since a mistake can take them out of
//! range.

use ndarray::{Array2, ArrayViewMut1, Axis};
use puzzle_kit::puzzle::Part;

use super::settings::{Cycle, Settings, Wrap};
use crate::flow::FlowError;
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::program::Program;
use crate::rules::{MODULUS, cells_of, check_flow, places};
use crate::tuned::cycles::cycle_runs;
use crate::tuned::ring::Ring;

pub(super) fn answer(program: &Program, part: Part, settings: Settings) -> Result<i128, FlowError> {
    let mut grid = program.grid.cells.mapv(i64::from);
    let first = if settings.resets_grid { part } else { Part::One };
    for &part in &Part::ALL[first.index()..=part.index()] {
        check_flow(&program.flow, part)?;
        let mut order = order(program, part, settings);
        if !settings.executes_last {
            order.pop();
        }
        for position in order {
            execute(&mut grid, program.instructions[position], settings);
        }
    }
    Ok(largest_sum(&grid, settings))
}

/// The positions of the instructions that the part executes.
fn order(program: &Program, part: Part, settings: Settings) -> Vec<usize> {
    let count = program.instructions.len();
    if part == Part::One {
        return (0..count).collect();
    }
    let runs = cycle_runs(&program.flow);
    let (mut queue, mut order) = (Ring::new(count), Vec::with_capacity(count));
    while !queue.is_empty() {
        for (at, &times) in runs.iter().enumerate() {
            match settings.cycle {
                Cycle::ToBack => queue.cycle(times),
                Cycle::Ignored => (),
                Cycle::Discards => {
                    for _ in 0..times {
                        queue.pop_front();
                    }
                }
            }
            let ends_in_act = at + 1 < runs.len();
            if ends_in_act {
                order.extend(queue.pop_front());
            }
        }
        if part == Part::Two {
            break;
        }
        if settings.sorts_between_passes {
            queue.sort();
        }
    }
    order
}

fn execute(grid: &mut Array2<i64>, instruction: Instruction, settings: Settings) {
    match instruction {
        Instruction::Arithmetic { operator, amount, target } => match settings.wrap {
            // The right way to wrap is named apart, which lets the compiler make vector code of it.
            Wrap::Modulo => {
                calculate(grid, operator, amount, target, |exact| Wrap::Modulo.apply(exact));
            }
            wrap => calculate(grid, operator, amount, target, |exact| wrap.apply(exact)),
        },
        Instruction::Shift { line, by } => {
            let mut moved = cells_of(grid, line);
            if settings.shifted_backwards.include(line) {
                moved.invert_axis(Axis(0));
            }
            rotate(moved, settings.shift_digits.of(by));
        }
    }
}

fn calculate(
    grid: &mut Array2<i64>,
    operator: Operator,
    amount: u64,
    target: Target,
    wrap: impl Fn(i128) -> i64,
) {
    let change = |cell: i64| {
        wrap(match operator {
            Operator::Add => i128::from(cell) + i128::from(amount),
            Operator::Subtract => i128::from(cell) - i128::from(amount),
            Operator::Multiply => i128::from(cell) * i128::from(amount),
        })
    };
    match target {
        Target::All => grid.mapv_inplace(change),
        Target::Line(line) => cells_of(grid, line).mapv_inplace(change),
    }
}

/// Rotates towards the end. Three reversals do it, and need no copy of a line that may be huge.
fn rotate(mut line: ArrayViewMut1<'_, i64>, by: u64) {
    let reverse = |mut cells: ArrayViewMut1<'_, i64>| {
        let length = cells.len();
        (0..length / 2).for_each(|at| cells.swap(at, length - 1 - at));
    };
    reverse(line.view_mut());
    let places = places(by, line.len());
    let (wrapped, moved) = line.split_at(Axis(0), places);
    reverse(wrapped);
    reverse(moved);
}

fn largest_sum(grid: &Array2<i64>, settings: Settings) -> i128 {
    let rows = (1..).map(Line::Row).zip(grid.rows());
    let columns = (1..).map(Line::Column).zip(grid.columns());
    let summed = rows.chain(columns).filter(|&(line, _)| settings.summed.include(line));
    let sums = summed.map(|(_, cells)| {
        let sum = settings.sum_type.hold(cells.iter().copied().map(i128::from).sum());
        if settings.wraps_sums { sum.rem_euclid(MODULUS.into()) } else { sum }
    });
    sums.max().expect("a grid has a row and a column")
}
