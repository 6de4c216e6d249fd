//! The grid and its operations.

use std::fmt;
use std::hash::{Hash, Hasher};

use ndarray::{Array2, ArrayView2};

use crate::build_error::BuildError;
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::rules::{self, MODULUS};

/// A rectangle of at least one cell. Every operation leaves the cells below 2<sup>30</sup>.
///
/// It is displayed and parsed as an input writes it, with a line for each row.
///
/// ```
/// use whirlpool::{Grid, Line, Target, ndarray::array};
///
/// let mut grid = Grid::new(array![[1, 2], [3, 4]])?;
/// grid.multiply(10, Target::All)?;
/// grid.roll(Line::Row(1), 1)?;
/// grid.add(5, Line::Column(2))?;
/// grid.subtract(21, Line::Column(1))?;
/// assert_eq!(grid.view(), array![[(1 << 30) - 1, 15], [9, 45]]);
/// assert_eq!(grid.largest_line(), (Line::Row(1), (1 << 30) + 14));
/// assert!(grid.roll(Line::Row(0), 1).is_err() && grid.add(1, Line::Column(3)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    pub(crate) cells: Array2<u32>,
}

/// An operation named a row or column that the grid does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the grid has no {line}; rows and columns count from 1")]
#[non_exhaustive]
pub struct NoSuchLine {
    /// The row or column that was named.
    pub line: Line,
}

impl Grid {
    /// The grid with these cells, which may have any memory layout.
    ///
    /// # Errors
    ///
    /// If there is no cell, or one is 2<sup>30</sup> or more.
    pub fn new(cells: Array2<u32>) -> Result<Self, BuildError> {
        if cells.is_empty() {
            return Err(BuildError::EmptyGrid);
        }
        if let Some((index, &value)) = cells.indexed_iter().find(|&(_, &cell)| cell >= MODULUS) {
            return Err(BuildError::CellTooLarge { index, value });
        }
        Ok(Self { cells })
    }

    /// The cells. As always in `ndarray`, the view is indexed from 0.
    #[must_use]
    pub fn view(&self) -> ArrayView2<'_, u32> {
        self.cells.view()
    }

    /// Adds `amount` to each cell of `target`.
    ///
    /// # Errors
    ///
    /// If the grid has no such line.
    pub fn add(&mut self, amount: u64, target: impl Into<Target>) -> Result<(), NoSuchLine> {
        self.calculate(Operator::Add, amount, target.into())
    }

    /// Subtracts `amount` from each cell of `target`.
    ///
    /// # Errors
    ///
    /// If the grid has no such line.
    pub fn subtract(&mut self, amount: u64, target: impl Into<Target>) -> Result<(), NoSuchLine> {
        self.calculate(Operator::Subtract, amount, target.into())
    }

    /// Multiplies each cell of `target` by `amount`.
    ///
    /// # Errors
    ///
    /// If the grid has no such line.
    pub fn multiply(&mut self, amount: u64, target: impl Into<Target>) -> Result<(), NoSuchLine> {
        self.calculate(Operator::Multiply, amount, target.into())
    }

    /// Rotates a row to the right, or a column down.
    ///
    /// # Errors
    ///
    /// If the grid has no such line.
    pub fn roll(&mut self, line: Line, by: u64) -> Result<(), NoSuchLine> {
        self.execute(Instruction::Shift { line, by })
    }

    /// Executes one instruction.
    ///
    /// # Errors
    ///
    /// If the grid has no such line.
    pub fn execute(&mut self, instruction: Instruction) -> Result<(), NoSuchLine> {
        self.check(instruction)?;
        rules::execute(&mut self.cells, instruction);
        Ok(())
    }

    /// The line with the largest sum, and that sum. On a tie, it is the first such row, or else
    /// the first such column.
    #[must_use]
    pub fn largest_line(&self) -> (Line, u64) {
        rules::largest_line(&self.cells)
    }

    fn calculate(
        &mut self,
        operator: Operator,
        amount: u64,
        target: Target,
    ) -> Result<(), NoSuchLine> {
        self.execute(Instruction::Arithmetic { operator, amount, target })
    }

    /// Checks that the grid has the instruction's line.
    pub(crate) fn check(&self, instruction: Instruction) -> Result<(), NoSuchLine> {
        let Target::Line(line) = instruction.target() else { return Ok(()) };
        let (number, last) = match line {
            Line::Row(number) => (number, self.cells.nrows()),
            Line::Column(number) => (number, self.cells.ncols()),
        };
        if (1..=last).contains(&number) { Ok(()) } else { Err(NoSuchLine { line }) }
    }
}

impl TryFrom<Array2<u32>> for Grid {
    type Error = BuildError;

    fn try_from(cells: Array2<u32>) -> Result<Self, BuildError> {
        Self::new(cells)
    }
}

impl From<Grid> for Array2<u32> {
    fn from(grid: Grid) -> Self {
        grid.cells
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // `ndarray` feeds a hasher in pieces that depend on the memory layout, and some can tell.
        self.cells.dim().hash(state);
        for cell in &self.cells {
            cell.hash(state);
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((row, column), cell) in self.cells.indexed_iter() {
            let before = match (row, column) {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => " ",
            };
            write!(f, "{before}{cell}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.cells.rows().into_iter().map(|row| row.to_vec());
        rows.fold(&mut f.debug_list(), |list, row| list.entry(&format_args!("{row:?}"))).finish()
    }
}
