//! What all real inputs have in common, so that a program may rely on it.

use crate::flow::Action;
use crate::instruction::{Instruction, Operator};
use crate::program::Program;

/// The few real inputs that are known stay just below these two, so they are rounded up.
const LARGEST_CELL: u32 = 100_000;
const LARGEST_AMOUNT: u64 = 100;

/// The most passes that part 3 takes. The known inputs take 6.
const MOST_PASSES: usize = 7;

pub(super) fn are_kept(Program { grid, instructions, flow }: &Program) -> bool {
    let side = grid.cells.nrows() as u64;
    let is_in_range = |instruction: &Instruction| match *instruction {
        Instruction::Shift { by, .. } => (1..side).contains(&by),
        Instruction::Arithmetic { operator: Operator::Multiply, amount, .. } => {
            (2..=5).contains(&amount)
        }
        Instruction::Arithmetic { amount, .. } => amount <= LARGEST_AMOUNT,
    };
    grid.cells.is_square()
        && grid.cells.iter().all(|&cell| cell <= LARGEST_CELL)
        && instructions.iter().all(is_in_range)
        && flow_fits(flow, instructions.len())
}

/// `TAKE` comes before each move. One pass moves no instruction twice and leaves some in the queue,
/// and a few passes leave none.
fn flow_fits(flow: &[Action], listed: usize) -> bool {
    let is_move = |two: &[Action]| matches!(two, [Action::Take, Action::Cycle | Action::Act]);
    let acts = flow.iter().filter(|&&action| action == Action::Act).count();
    flow.chunks(2).all(is_move)
        && flow.len() / 2 <= listed
        && (acts + 1..=acts * MOST_PASSES).contains(&listed)
}
