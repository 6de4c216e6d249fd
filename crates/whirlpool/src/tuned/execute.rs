//! Executes instructions while touching the whole grid only twice.
//!
//! 2^30 divides 2^32, so cells can wrap as `u32` and be masked once, at the end. All arithmetic is
//! a map `x -> times * x + plus`. An `ALL` map commutes with every shift, and it moves in front of
//! a line's map if that map's `plus` is adjusted. So one backward pass folds every `ALL` into a
//! single first map, and what is left touches one line each.

#![expect(clippy::inline_always, reason = "vector code must be inlined into `dispatch!`")]

use std::hint::select_unpredictable;
use std::num::Wrapping;

use fearless_simd::{Level, dispatch};

use crate::plain::{MODULUS, places, wrap};
use crate::{Grid, Instruction, Line, Operator, Target};

/// The grid after `instructions`, whose lines are all in it.
pub(crate) fn execute(
    level: Level,
    grid: &Grid,
    instructions: impl DoubleEndedIterator<Item = Instruction> + ExactSizeIterator,
) -> Grid {
    let (first, steps) = fold_whole_grid_maps(instructions);
    let mut grid = grid.clone();
    let columns = grid.cells.ncols();
    // A parsed grid is stored row by row.
    let cells = grid.cells.as_slice_mut().unwrap_or_default();
    dispatch!(level, _ => run(cells, columns, first, &steps));
    grid
}

#[derive(Clone, Copy)]
struct Map {
    times: Wrapping<u32>,
    plus: Wrapping<u32>,
}

impl Map {
    const IDENTITY: Self = Self { times: Wrapping(1), plus: Wrapping(0) };

    #[inline]
    fn new(operator: Operator, amount: u64) -> Self {
        let amount = Wrapping(wrap(amount.into()));
        let plus = select_unpredictable(operator == Operator::Add, amount, -amount);
        let (scale, offset) =
            (Self { times: amount, ..Self::IDENTITY }, Self { plus, ..Self::IDENTITY });
        select_unpredictable(operator == Operator::Multiply, scale, offset)
    }

    #[inline(always)]
    fn apply(self, cell: &mut u32) {
        *cell = (self.times * Wrapping(*cell) + self.plus).0;
    }

    /// This map and then `later`.
    fn then(self, later: Self) -> Self {
        Self { times: later.times * self.times, plus: later.times * self.plus + later.plus }
    }

    /// The map which, run after `later`, has the effect that this one had before it.
    fn moved_behind(self, later: Self) -> Self {
        Self { plus: self.then(later).plus - self.times * later.plus, ..self }
    }
}

enum Step {
    Map(Line, Map),
    Roll(Line, u64),
}

/// The one map for the whole grid, and the steps that follow it, last first.
fn fold_whole_grid_maps(
    instructions: impl DoubleEndedIterator<Item = Instruction> + ExactSizeIterator,
) -> (Map, Vec<Step>) {
    let mut later = Map::IDENTITY;
    let mut steps = Vec::with_capacity(instructions.len());
    for instruction in instructions.rev() {
        match instruction {
            Instruction::Shift { line, by } => steps.push(Step::Roll(line, by)),
            Instruction::Arithmetic { operator, amount, target } => {
                let map = Map::new(operator, amount);
                match target {
                    Target::All => later = map.then(later),
                    Target::Line(line) => steps.push(Step::Map(line, map.moved_behind(later))),
                }
            }
        }
    }
    (later, steps)
}

#[inline(always)]
fn run(cells: &mut [u32], columns: usize, first: Map, steps: &[Step]) {
    for cell in &mut *cells {
        first.apply(cell);
    }
    let rows = cells.len() / columns;
    let mut lifted = vec![0; rows];
    for step in steps.iter().rev() {
        match *step {
            Step::Map(Line::Row(row), map) => {
                for cell in &mut cells[(row - 1) * columns..][..columns] {
                    map.apply(cell);
                }
            }
            Step::Roll(Line::Row(row), by) => {
                cells[(row - 1) * columns..][..columns].rotate_right(places(by, columns));
            }
            Step::Map(Line::Column(column), map) => {
                let mut at = column - 1;
                while let Some(cell) = cells.get_mut(at) {
                    map.apply(cell);
                    at += columns;
                }
            }
            Step::Roll(Line::Column(column), by) => {
                for (row, cell) in lifted.iter_mut().enumerate() {
                    *cell = cells[row * columns + column - 1];
                }
                let mut at = places(by, rows) * columns + column - 1;
                for &cell in &lifted {
                    cells[at] = cell;
                    at += columns;
                    at = at.min(at.wrapping_sub(cells.len()));
                }
            }
        }
    }
    for cell in cells {
        *cell %= MODULUS;
    }
}
