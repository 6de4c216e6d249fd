//! A parsed input and its answers. The rules are in `rules`; the answers come from `tuned`.

use std::fmt;

use fearless_simd::Level;
use puzzle_kit::puzzle::Part;

use crate::build_error::BuildError;
use crate::flow::{Action, FlowError};
use crate::grammar::Sections;
use crate::grid::{Grid, NoSuchLine};
use crate::instruction::{Instruction, MAX_WORK};
use crate::rules::check_flow;
use crate::tuned;

/// A grid, at least one instruction that fits it, and the flow.
///
/// Each part starts from the original grid, and answers with the largest row or column sum. A
/// program is displayed and parsed as an input.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Program {
    pub(crate) grid: Grid,
    pub(crate) instructions: Vec<Instruction>,
    pub(crate) flow: Vec<Action>,
}

impl Program {
    /// The program with these three sections. The flow may be empty, since part 1 needs none.
    ///
    /// # Errors
    ///
    /// If there is no instruction, if one names a line that the grid does not have, or if together
    /// they change more than 10<sup>10</sup> cells.
    pub fn new(
        grid: Grid,
        instructions: Vec<Instruction>,
        flow: Vec<Action>,
    ) -> Result<Self, BuildError> {
        if instructions.is_empty() {
            return Err(BuildError::NoInstructions);
        }
        let (rows, columns) = grid.cells.dim();
        let mut work = 0;
        for (index, &instruction) in instructions.iter().enumerate() {
            if let Err(NoSuchLine { line }) = grid.check(instruction) {
                return Err(BuildError::NoSuchLine { index, line });
            }
            work += instruction.cell_updates(rows, columns);
            if work > MAX_WORK {
                return Err(BuildError::TooMuchWork);
            }
        }
        Ok(Self { grid, instructions, flow })
    }

    /// The grammar has checked all that `new` does.
    pub(crate) fn from_sections(Sections { cells, instructions, flow }: Sections) -> Self {
        Self { grid: Grid { cells }, instructions, flow }
    }

    /// The largest sum after executing the instructions as listed.
    #[must_use]
    pub fn part1(&self) -> u64 {
        tuned::largest_sum_after(Level::new(), &self.grid.cells, self.instructions.iter())
    }

    /// The largest sum after going through the flow once.
    ///
    /// # Errors
    ///
    /// If the flow is empty.
    pub fn part2(&self) -> Result<u64, FlowError> {
        self.answer(Part::Two)
    }

    /// The largest sum after repeating the flow until no instruction is left.
    ///
    /// # Errors
    ///
    /// If the flow has no `ACT`, or is empty.
    pub fn part3(&self) -> Result<u64, FlowError> {
        self.answer(Part::Three)
    }

    /// The grid before any instruction.
    #[must_use]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The instructions as listed, which is the order in which part 1 executes them.
    #[must_use]
    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions
    }

    /// The actions that parts 2 and 3 apply to a [`Queue`](crate::Queue) of the instructions.
    #[must_use]
    pub fn flow(&self) -> &[Action] {
        &self.flow
    }

    /// The instructions that part 2 executes, in order.
    ///
    /// # Errors
    ///
    /// As [`part2`](Self::part2).
    pub fn part2_order(&self) -> Result<Vec<Instruction>, FlowError> {
        Ok(self.order(Part::Two)?.into_iter().map(|at| self.instructions[at]).collect())
    }

    /// The instructions in the order in which part 3 executes them.
    ///
    /// # Errors
    ///
    /// As [`part3`](Self::part3).
    pub fn part3_order(&self) -> Result<Vec<Instruction>, FlowError> {
        Ok(self.order(Part::Three)?.into_iter().map(|at| self.instructions[at]).collect())
    }

    /// Positions in `instructions`, in the order of execution.
    pub(crate) fn order(&self, part: Part) -> Result<Vec<usize>, FlowError> {
        check_flow(&self.flow, part)?;
        let count = self.instructions.len();
        Ok(match part {
            Part::One => (0..count).collect(),
            _ => tuned::order(&self.flow, part, count),
        })
    }

    fn answer(&self, part: Part) -> Result<u64, FlowError> {
        let order = self.order(part)?;
        let order = order.iter().map(|&at| &self.instructions[at]);
        Ok(tuned::largest_sum_after(Level::new(), &self.grid.cells, order))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.grid)?;
        write_section(f, &self.instructions)?;
        write_section(f, &self.flow)
    }
}

/// A blank line comes before a section that has any lines.
fn write_section(f: &mut fmt::Formatter<'_>, lines: &[impl fmt::Display]) -> fmt::Result {
    if !lines.is_empty() {
        writeln!(f)?;
    }
    lines.iter().try_for_each(|line| write!(f, "\n{line}"))
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An instruction reads best as the input writes it.
        let instructions: Vec<_> = self.instructions.iter().map(Instruction::to_string).collect();
        f.debug_struct("Program")
            .field("grid", &self.grid)
            .field("instructions", &instructions)
            .field("flow", &format_args!("{:?}", self.flow))
            .finish()
    }
}
