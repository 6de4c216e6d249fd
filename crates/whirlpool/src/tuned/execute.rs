//! Executes instructions without touching the whole grid for each `ALL`.
//!
//! All arithmetic is a map `x -> times * x + plus`. An `ALL` map commutes with every shift, and it
//! moves in front of a line's map if that map's `plus` is adjusted. So one backward pass folds
//! every `ALL` into a single first map, and what is left touches one line each.

#![expect(clippy::inline_always, reason = "vector code must be inlined into `dispatch!`")]

use fearless_simd::{Level, Simd, dispatch};
use ndarray::Array2;

use super::map::Map;
use super::tiles::Tiles;
use crate::instruction::{Instruction, Target};

/// The largest line sum after `order`, whose lines are all in the grid.
pub(crate) fn largest_sum_after<'a>(
    level: Level,
    grid: &Array2<u32>,
    order: impl DoubleEndedIterator<Item = &'a Instruction> + Clone,
) -> u64 {
    dispatch!(level, simd => execute(simd, grid, order).largest_sum())
}

#[inline(always)]
pub(super) fn execute<'a, S: Simd>(
    simd: S,
    grid: &Array2<u32>,
    order: impl DoubleEndedIterator<Item = &'a Instruction> + Clone,
) -> Tiles<S> {
    // `to_come` is every `ALL` from here to the end, and `later` its values further on.
    let (mut to_come, mut later) = (Map::IDENTITY, Vec::new());
    for &instruction in order.clone().rev() {
        if let Instruction::Arithmetic { operator, amount, target: Target::All } = instruction {
            later.push(to_come);
            to_come = Map::new(operator, amount).then(to_come);
        }
    }

    let mut tiles = Tiles::new(simd, grid, to_come);
    for &instruction in order {
        match instruction {
            Instruction::Arithmetic { target: Target::All, .. } => {
                to_come = later.pop().expect("the backward pass met this `ALL` too");
            }
            Instruction::Arithmetic { operator, amount, target: Target::Line(line) } => {
                tiles.map(line, Map::new(operator, amount).moved_behind(to_come));
            }
            Instruction::Shift { line, by } => tiles.roll(line, by),
        }
    }
    tiles
}
