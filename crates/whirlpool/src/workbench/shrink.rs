//! Smaller programs that a solver made for real inputs can still handle: a square grid stays
//! square, shifts stay shorter than its side, and each `TAKE` stays with the move after it.

use std::ops::Range;

use ndarray::Axis;
use puzzle_kit::workbench::{runs, smaller_numbers, without};

use crate::grid::Grid;
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::program::Program;
use crate::rules::places;

pub(super) fn smaller(program: &Program) -> impl Iterator<Item = Program> {
    let Program { grid, instructions, flow } = program;
    let moves = |run: Range<usize>| 2 * run.start..flow.len().min(2 * run.end);
    let (rows, columns) = grid.cells.dim();

    let smaller_grids = runs(if rows == columns { rows } else { 0 })
        .map(move |run| without(&(0..rows).collect::<Vec<_>>(), run))
        .filter(|kept| kept.len() >= 2)
        .map(|kept| cropped(program, &kept));
    let fewer_instructions = runs(instructions.len()).flat_map(move |run| {
        // The flow is also cut in proportion, or it would soon outlast the instructions.
        let left = without(instructions, run);
        let kept_moves = (flow.len() / 2 * left.len()).div_ceil(instructions.len());
        let mut flows = vec![&flow[..2 * kept_moves], &flow[..]];
        flows.dedup();
        flows.into_iter().map(move |flow| Program {
            grid: grid.clone(),
            instructions: left.clone(),
            flow: flow.into(),
        })
    });
    let shorter_flows = runs(flow.len().div_ceil(2))
        .map(move |run| Program { flow: without(flow, moves(run)), ..program.clone() });
    (smaller_grids.chain(fewer_instructions).chain(shorter_flows))
        .chain(lower_cells(program))
        .chain(lower_amounts(program))
}

/// Keeps the rows and the columns with these indices. An instruction for a line that is gone goes
/// to a neighbour.
fn cropped(program: &Program, kept: &[usize]) -> Program {
    let side = kept.len();
    let cells = program.grid.cells.select(Axis(0), kept).select(Axis(1), kept);
    let renumber = |number: usize| kept.partition_point(|&index| index < number).max(1);
    let moved = |line| match line {
        Line::Row(number) => Line::Row(renumber(number)),
        Line::Column(number) => Line::Column(renumber(number)),
    };
    let fit = |&instruction: &Instruction| match instruction {
        Instruction::Arithmetic { operator, amount, target: Target::Line(line) } => {
            Instruction::Arithmetic { operator, amount, target: moved(line).into() }
        }
        Instruction::Arithmetic { target: Target::All, .. } => instruction,
        Instruction::Shift { line, by } => {
            Instruction::Shift { line: moved(line), by: places(by, side).max(1) as u64 }
        }
    };
    let instructions = program.instructions.iter().map(fit).collect();
    Program { grid: Grid { cells }, instructions, flow: program.flow.clone() }
}

/// Sets runs of cells to 1, or takes a digit off each of them.
fn lower_cells(program: &Program) -> impl Iterator<Item = Program> {
    let count = program.grid.cells.len();
    let lowerings: [fn(u32) -> u32; 2] = [|_| 1, |cell| cell / 10];
    std::iter::once(0..count).chain(runs(count)).flat_map(move |run| {
        lowerings.into_iter().filter_map(move |lower| {
            let mut lowered = program.clone();
            for cell in lowered.grid.cells.iter_mut().take(run.end).skip(run.start) {
                *cell = lower(*cell).max(1).min(*cell);
            }
            (lowered.grid != program.grid).then_some(lowered)
        })
    })
}

fn lower_amounts(program: &Program) -> impl Iterator<Item = Program> {
    program.instructions.iter().enumerate().flat_map(move |(at, &instruction)| {
        let (amount, least) = match instruction {
            Instruction::Arithmetic { operator: Operator::Multiply, amount, .. } => (amount, 2),
            Instruction::Arithmetic { amount, .. } | Instruction::Shift { by: amount, .. } => {
                (amount, 1)
            }
        };
        smaller_numbers(amount, least).map(move |lower| {
            let mut lowered = program.clone();
            let (Instruction::Arithmetic { amount, .. } | Instruction::Shift { by: amount, .. }) =
                &mut lowered.instructions[at];
            *amount = lower;
            lowered
        })
    })
}
