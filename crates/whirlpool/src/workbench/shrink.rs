//! Smaller programs that a solver made for real inputs can still handle: a square grid stays
//! square, shifts stay shorter than its side, and each `TAKE` stays with the move after it.

use ndarray::Axis;
use puzzle_kit::workbench::without_runs;

use crate::flow::Action;
use crate::plain::places;
use crate::{Grid, Instruction, Line, Program, Target};

pub(super) fn smaller(program: Program) -> impl Iterator<Item = Program> {
    let shorter_flows = without_runs(program.flow.chunks(2).map(Vec::from).collect()).map({
        let program = program.clone();
        move |moves| Program { flow: moves.concat(), ..program.clone() }
    });
    let fewer_instructions = without_runs(program.instructions.clone()).map({
        let program = program.clone();
        move |instructions| Program { instructions, ..program.clone() }
    });
    let had_real_flow = has_real_flow(&program);
    let (rows, columns) = program.grid.cells.dim();
    let smaller_grids = without_runs((0..rows).collect())
        .filter(move |kept| rows == columns && kept.len() >= 2)
        .map(move |kept| cropped(&program, &kept));
    (shorter_flows.chain(fewer_instructions).chain(smaller_grids))
        .filter(move |smaller| has_real_flow(smaller) || !had_real_flow)
}

/// One pass executes something, and leaves something.
fn has_real_flow(program: &Program) -> bool {
    let acts = program.flow.iter().filter(|&&action| action == Action::Act).count();
    (1..program.instructions.len()).contains(&acts)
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
