//! What the constructors refuse. `parse` refuses the same, with a line and a column.

use crate::instruction::Line;

/// Why a [`Grid`](crate::Grid) or a [`Program`](crate::Program) cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The array has no rows, or no columns.
    #[error("a grid needs at least one row and one column")]
    EmptyGrid,
    /// A cell is 2<sup>30</sup> or more.
    #[error("a cell must be below 2^30, but the one at index {index:?} is {value}")]
    #[non_exhaustive]
    CellTooLarge {
        /// Its row and column in the array, from 0.
        index: (usize, usize),
        /// What it holds.
        value: u32,
    },
    /// The list of instructions is empty.
    #[error("a program needs at least one instruction")]
    NoInstructions,
    /// An instruction names a row or column that the grid does not have.
    #[error(
        "the instruction at index {index} names {line}, which the grid does not have; rows and \
         columns count from 1"
    )]
    #[non_exhaustive]
    NoSuchLine {
        /// The instruction's place in the list, from 0.
        index: usize,
        /// The row or column that it names.
        line: Line,
    },
    /// The instructions together change more than 10<sup>10</sup> cells.
    #[error(
        "the instructions pass the limit of 10^10 cell updates; use a smaller grid or fewer \
         instructions"
    )]
    TooMuchWork,
}
