//! The working copy of a grid, laid out so that columns are as quick to change as rows.
//!
//! Stored row by row, a column has each cell in a cache line of its own. Here four rows form a
//! band, and a band's four cells of one column form a tile, which is one vector. A column is then
//! one tile of each band, and a row is one lane of a band's tiles.
//!
//! ```text
//! grid   a b c    band 0   [a d g j] [b e h k] [c f i l]
//!        d e f    band 1   [m . . .] [n . . .] [o . . .]    . is junk
//!        g h i
//!        j k l    column 2 is the second tile of each band
//!        m n o    row 2 is the second lane of each tile of band 0
//! ```
//!
//! A row is changed two tiles at a time, with a mask that keeps the other rows' lanes as they are.

#![expect(clippy::inline_always, reason = "vector code must be inlined into `dispatch!`")]

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{mask32x8, u32x4, u32x8};
use ndarray::Array2;

use super::map::Map;
use crate::instruction::Line;
use crate::rules::{MODULUS, places};

const LANES: usize = 4;

type Tile = [u32; LANES];

pub(super) struct Tiles<S> {
    simd: S,
    /// Band after band. The lanes below the last row hold junk.
    bands: Vec<Tile>,
    rows: usize,
    columns: usize,
    /// A wide grid is turned on its side, so that the junk never takes much memory.
    is_transposed: bool,
    /// Room for a copy of the line that is being rolled.
    copy: Vec<Tile>,
}

enum Axis {
    Row,
    Column,
}

impl<S: Simd> Tiles<S> {
    /// The grid with `first` applied to every cell.
    #[inline(always)]
    pub fn new(simd: S, grid: &Array2<u32>, first: Map) -> Self {
        let is_transposed = grid.ncols() > grid.nrows();
        let cells = if is_transposed { grid.t() } else { grid.view() };
        let (rows, columns) = cells.dim();
        let bands = rows.div_ceil(LANES);
        let mut tiles = vec![[0; LANES]; bands * columns];
        for row in 0..rows {
            for (column, tile) in tiles[row / LANES * columns..][..columns].iter_mut().enumerate() {
                tile[row % LANES] = cells[[row, column]];
            }
        }
        for cell in tiles.as_flattened_mut() {
            *cell = first.apply(*cell);
        }
        let copy = vec![[0; LANES]; columns.max(bands + 1)];
        Self { simd, bands: tiles, rows, columns, is_transposed, copy }
    }

    #[inline(always)]
    pub fn map(&mut self, line: Line, map: Map) {
        match self.locate(line) {
            (Axis::Row, row) => self.map_row(row, map),
            (Axis::Column, column) => self.map_column(column, map),
        }
    }

    #[inline(always)]
    pub fn roll(&mut self, line: Line, by: u64) {
        match self.locate(line) {
            (Axis::Row, row) => self.roll_row(row, places(by, self.columns)),
            (Axis::Column, column) => self.roll_column(column, places(by, self.rows)),
        }
    }

    /// The line's axis here, and its index from 0.
    #[inline(always)]
    fn locate(&self, line: Line) -> (Axis, usize) {
        let (Line::Row(number) | Line::Column(number)) = line;
        let is_row = matches!(line, Line::Row(_)) != self.is_transposed;
        (if is_row { Axis::Row } else { Axis::Column }, number - 1)
    }

    /// The lanes of two tiles that belong to `row`.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a lane is less than 4")]
    fn lanes_of(&self, row: usize) -> mask32x8<S> {
        u32x8::from_slice(self.simd, &[0, 1, 2, 3, 0, 1, 2, 3]).simd_eq((row % LANES) as u32)
    }

    #[inline(always)]
    fn map_row(&mut self, row: usize, map: Map) {
        let in_row = self.lanes_of(row);
        let band = &mut self.bands[row / LANES * self.columns..][..self.columns];
        let (pairs, left_over) = band.as_chunks_mut::<2>();
        for pair in pairs {
            let old = u32x8::from_slice(self.simd, pair.as_flattened());
            in_row.select(old * map.times + map.plus, old).store_slice(pair.as_flattened_mut());
        }
        if let [tile] = left_over {
            tile[row % LANES] = map.apply(tile[row % LANES]);
        }
    }

    #[inline(always)]
    fn map_column(&mut self, column: usize, map: Map) {
        let mut at = column;
        while let Some(tile) = self.bands.get_mut(at) {
            (u32x4::from_slice(self.simd, tile) * map.times + map.plus).store_slice(tile);
            at += self.columns;
        }
    }

    /// Rolls a copy of the whole band, and takes one lane from it.
    #[inline(always)]
    fn roll_row(&mut self, row: usize, places: usize) {
        let in_row = self.lanes_of(row);
        let band = &mut self.bands[row / LANES * self.columns..][..self.columns];
        let rolled = &mut self.copy[..self.columns];
        rolled[..places].copy_from_slice(&band[self.columns - places..]);
        rolled[places..].copy_from_slice(&band[..self.columns - places]);

        let (pairs, left_over) = band.as_chunks_mut::<2>();
        for (pair, rolled) in pairs.iter_mut().zip(rolled.as_chunks::<2>().0) {
            let old = u32x8::from_slice(self.simd, pair.as_flattened());
            let new = u32x8::from_slice(self.simd, rolled.as_flattened());
            in_row.select(new, old).store_slice(pair.as_flattened_mut());
        }
        if let [tile] = left_over {
            tile[row % LANES] = rolled[self.columns - 1][row % LANES];
        }
    }

    /// Copies the column out, where its cells lie in one run, and reads each tile back from there.
    #[inline(always)]
    fn roll_column(&mut self, column: usize, places: usize) {
        let (rows, bands) = (self.rows, self.rows.div_ceil(LANES));
        for (band, tile) in self.copy[..bands].iter_mut().enumerate() {
            *tile = self.bands[band * self.columns + column];
        }
        // The first cells again, for the tile that is read across the end.
        let cells = self.copy.as_flattened_mut();
        for row in 0..LANES {
            cells[rows + row] = cells[row];
        }
        // The row whose cell moves to the top of the next tile.
        let mut from = rows - places;
        for band in 0..bands {
            self.bands[band * self.columns + column].copy_from_slice(&cells[from..][..LANES]);
            from += LANES;
            // Modulo `rows`, without a branch: subtracting too much wraps to a huge number.
            from = from.min(from.wrapping_sub(rows));
        }
    }

    #[inline(always)]
    pub fn largest_sum(&self) -> u64 {
        let mut largest = 0;
        let mut column_sums = vec![[0; LANES]; self.columns];
        for (band, tiles) in self.bands.chunks_exact(self.columns).enumerate() {
            // One mask both reduces the cells and drops the junk.
            let mask = |lane| if band * LANES + lane < self.rows { MODULUS - 1 } else { 0 };
            let masks: Tile = array::from_fn(mask);
            let mut row_sums = [0; LANES];
            for (tile, column_sum) in tiles.iter().zip(&mut column_sums) {
                for lane in 0..LANES {
                    let cell = u64::from(tile[lane] & masks[lane]);
                    row_sums[lane] += cell;
                    column_sum[lane] += cell;
                }
            }
            largest = row_sums.into_iter().fold(largest, u64::max);
        }
        column_sums.iter().map(|lanes| lanes.iter().sum()).fold(largest, u64::max)
    }

    #[cfg(test)]
    pub fn to_grid(&self) -> Array2<u32> {
        let cells = Array2::from_shape_fn((self.rows, self.columns), |(row, column)| {
            self.bands[row / LANES * self.columns + column][row % LANES] % MODULUS
        });
        if self.is_transposed { cells.reversed_axes() } else { cells }
    }
}
