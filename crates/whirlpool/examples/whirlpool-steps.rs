//! Builds a program from an `ndarray` array, and follows part 3 one action at a time.

use std::error::Error;

use whirlpool::ndarray::{Axis, array};
use whirlpool::{Action, Grid, Instruction, Line, Program, Queue};

fn main() -> Result<(), Box<dyn Error>> {
    let grid = Grid::new(array![[1, 2, 3], [4, 5, 6]])?;
    let instructions = vec![
        "ADD 10 ROW 1".parse()?,
        "MULTIPLY 2 ALL".parse()?,
        Instruction::Shift { line: Line::Column(2), by: 1 },
    ];
    let flow = vec![Action::Take, Action::Cycle, Action::Take, Action::Act];
    let program = Program::new(grid, instructions, flow)?;
    println!("{program}\n\npart 3 is {}\n", program.part3()?);

    let mut grid = program.grid().clone();
    let mut queue: Queue = program.instructions().iter().copied().collect();
    // This ends only if the flow has an `ACT`, which `part3` has just checked.
    while !queue.is_empty() {
        for &action in program.flow() {
            if let Some(instruction) = queue.apply(action) {
                grid.execute(instruction)?;
                let (line, sum) = grid.largest_line();
                println!("after {instruction}, {line} leads with {sum}");
            }
        }
    }

    // Each cell fits in a `u32`, but the sum of a line may not.
    let cells = grid.view().mapv(u64::from);
    println!("\n{cells}\nrow sums: {}", cells.sum_axis(Axis(1)));
    Ok(())
}
