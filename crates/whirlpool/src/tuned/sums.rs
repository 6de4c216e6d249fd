//! The largest line sum. Columns are summed side by side, so that memory is read in order and with
//! vectors; a band of them at a time, so that a very wide grid needs no more memory.

#![expect(clippy::inline_always, reason = "vector code must be inlined into `dispatch!`")]

use fearless_simd::{Level, dispatch};

use crate::Grid;

pub(super) const BAND: usize = 1024;

pub(crate) fn largest_sum(level: Level, grid: &Grid) -> u64 {
    // A parsed grid is stored row by row.
    let cells = grid.cells.as_slice().unwrap_or_default();
    dispatch!(level, _ => largest(cells, grid.cells.ncols()))
}

#[inline(always)]
fn largest(cells: &[u32], columns: usize) -> u64 {
    let mut largest = 0;
    for row in cells.chunks_exact(columns) {
        largest = largest.max(row.iter().map(|&cell| u64::from(cell)).sum());
    }
    for start in (0..columns).step_by(BAND) {
        let mut sums = vec![0; BAND.min(columns - start)];
        for row in cells.chunks_exact(columns) {
            for (sum, &cell) in sums.iter_mut().zip(&row[start..]) {
                *sum += u64::from(cell);
            }
        }
        largest = sums.into_iter().fold(largest, u64::max);
    }
    largest
}
