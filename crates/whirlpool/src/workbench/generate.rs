//! Random programs with the value ranges and the mix of real ones.

use ndarray::Array2;
use puzzle_kit::workbench::{Generator, Measure, Random, Unit};

use crate::flow::Action;
use crate::grid::Grid;
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::program::Program;

const REAL_SIDE: usize = 30;
const REAL_FLOW_LINES: usize = 300;

pub(super) const GENERATOR: Generator = Generator {
    unit: Unit { one: "instruction", many: "instructions" },
    real_size: 400,
    real_spread: 0,
    largest_size: 10_000_000,
    // A short program gets a small grid, on which its instructions still cross each other.
    write: |random, size| write_with_side(random, size, (size * 9 / 4).isqrt().clamp(2, REAL_SIDE)),
};

pub(super) fn other_measures(program: &Program) -> Vec<Measure> {
    let measure =
        |one, many, count, real| Measure { unit: Unit { one, many }, count, real, spread: 0 };
    vec![
        measure("grid row", "grid rows", program.grid.cells.nrows(), REAL_SIDE),
        measure("flow line", "flow lines", program.flow.len(), REAL_FLOW_LINES),
    ]
}

/// A program of `count` instructions on a square grid with a side of at least 2.
pub fn write_with_side(random: &mut Random, count: usize, side: usize) -> String {
    #[expect(clippy::cast_possible_truncation, reason = "a cell has five digits")]
    let cell = || random.number(1..=99_999) as u32;
    let grid = Grid { cells: Array2::from_shape_simple_fn((side, side), cell) };
    let instructions = (0..count).map(|_| instruction(random, side)).collect();

    // With 3 moves for 8 instructions, one pass leaves some. One move is sure to be an `ACT`.
    let moves = (count * 3 / 8).max(1);
    let sure = random.number(0..=moves - 1);
    let pick =
        |at| if at == sure { Action::Act } else { random.pick([Action::Cycle, Action::Act]) };
    let flow = (0..moves).map(pick).flat_map(|action| [Action::Take, action]).collect();
    format!("{}\n", Program { grid, instructions, flow })
}

fn instruction(random: &mut Random, side: usize) -> Instruction {
    let number = random.number(1..=side);
    let line = random.pick([Line::Row(number), Line::Column(number)]);
    if random.number(1..=100) <= 44 {
        return Instruction::Shift { line, by: random.number(1..=side - 1) as u64 };
    }
    let operator = random.pick([Operator::Add, Operator::Subtract, Operator::Multiply]);
    let amount = random.number(if operator == Operator::Multiply { 2..=5 } else { 1..=99 }) as u64;
    let target = if random.number(1..=100) <= 16 { Target::All } else { line.into() };
    Instruction::Arithmetic { operator, amount, target }
}
