//! The settings of the solver that can make mistakes.

use puzzle_kit::workbench::SumType;

use crate::instruction::Line;
use crate::rules::MODULUS;

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mistake of its own")]
pub struct Settings {
    pub(super) resets_grid: bool,
    pub(super) cycle: Cycle,
    pub(super) sorts_between_passes: bool,
    pub(super) executes_last: bool,
    pub(super) wrap: Wrap,
    pub(super) shift_digits: Digits,
    pub(super) shifted_backwards: Lines,
    pub(super) summed: Lines,
    pub(super) sum_type: SumType,
    pub(super) wraps_sums: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            resets_grid: true,
            cycle: Cycle::ToBack,
            sorts_between_passes: false,
            executes_last: true,
            wrap: Wrap::Modulo,
            shift_digits: Digits::All,
            shifted_backwards: Lines::Neither,
            summed: Lines::Both,
            sum_type: SumType::Exact,
            wraps_sums: false,
        }
    }
}

/// What `CYCLE` does with the front instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cycle {
    ToBack,
    Ignored,
    Discards,
}

/// How the exact result of arithmetic is brought into range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wrap {
    Modulo,
    Never,
    SignedRemainder,
    ModuloOneLess,
    /// By adding or taking away the modulus once.
    Once,
}

impl Wrap {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a solver's `i64` wraps in just this way")]
    pub fn apply(self, exact: i128) -> i64 {
        let modulus = i128::from(MODULUS);
        (match self {
            Self::Modulo => exact.rem_euclid(modulus),
            Self::SignedRemainder => exact % modulus,
            Self::ModuloOneLess => exact.rem_euclid(modulus - 1),
            Self::Once if exact < 0 => exact + modulus,
            Self::Once if exact >= modulus => exact - modulus,
            Self::Once | Self::Never => exact,
        }) as i64
    }
}

/// Which digits of a shift's amount are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Digits {
    All,
    First,
    Last,
}

impl Digits {
    pub fn of(self, amount: u64) -> u64 {
        match self {
            Self::All => amount,
            Self::First => amount / 10u64.pow(amount.max(1).ilog10()),
            Self::Last => amount % 10,
        }
    }
}

/// Some kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lines {
    Neither,
    Rows,
    Columns,
    Both,
}

impl Lines {
    pub fn include(self, line: Line) -> bool {
        matches!(
            (self, line),
            (Self::Both, _) | (Self::Rows, Line::Row(_)) | (Self::Columns, Line::Column(_))
        )
    }
}
