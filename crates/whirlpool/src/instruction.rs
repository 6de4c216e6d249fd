//! The instructions. Each type is displayed as an input writes it.

use std::fmt::{self, Display};

/// The most cell updates that the listed instructions may add up to.
pub(crate) const MAX_WORK: u64 = 10_000_000_000;

/// One change to the grid. It is displayed and parsed as an input writes it: `ADD 5 ROW 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instruction {
    /// `ADD`, `SUB` or `MULTIPLY`.
    Arithmetic {
        /// What is done to each cell.
        operator: Operator,
        /// The other operand.
        amount: u64,
        /// The cells that change.
        target: Target,
    },
    /// `SHIFT`: rotates a row to the right, or a column down.
    Shift {
        /// The cells that move.
        line: Line,
        /// By how many places.
        by: u64,
    },
}

/// What arithmetic does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    /// `ADD`
    Add,
    /// `SUB`
    Subtract,
    /// `MULTIPLY`
    Multiply,
}

/// The cells that arithmetic changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The whole grid.
    All,
    /// One row or column.
    Line(Line),
}

/// A row or a column, **counted from 1** as in the puzzle. Rows sort before columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// `ROW`, from the top.
    Row(usize),
    /// `COL`, from the left.
    Column(usize),
}

impl Instruction {
    pub(crate) fn target(self) -> Target {
        match self {
            Self::Arithmetic { target, .. } => target,
            Self::Shift { line, .. } => line.into(),
        }
    }

    /// How many cells it changes in a grid of this size.
    #[inline]
    pub(crate) fn cell_updates(self, rows: usize, columns: usize) -> u64 {
        (match self.target() {
            Target::All => rows * columns,
            Target::Line(Line::Row(_)) => columns,
            Target::Line(Line::Column(_)) => rows,
        }) as u64
    }
}

impl From<Line> for Target {
    fn from(line: Line) -> Self {
        Self::Line(line)
    }
}

impl Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Arithmetic { operator, amount, target } => {
                format!("{operator} {amount} {target}")
            }
            Self::Shift { line, by } => format!("SHIFT {line} BY {by}"),
        })
    }
}

impl Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Add => "ADD",
            Self::Subtract => "SUB",
            Self::Multiply => "MULTIPLY",
        })
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.pad("ALL"),
            Self::Line(line) => line.fmt(f),
        }
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Row(number) => format!("ROW {number}"),
            Self::Column(number) => format!("COL {number}"),
        })
    }
}
