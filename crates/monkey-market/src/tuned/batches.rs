//! Part 2 for up to tens of thousands of buyers: follows sixteen at a time, one in each lane.
//!
//! Vectors make the prices and keys. What remains is one scattered table update for each window.
//! An entry holds a total in its low half and a "has bought" bit for each lane in its high half, so
//! a sale is one addition, chosen without a branch. The updates trail a few steps behind the
//! vectors, which lets the processor work on both at once. Threads take batches as they get free.

#![expect(clippy::inline_always, reason = "vector code must be inlined into `dispatch!`")]

use std::hint::select_unpredictable;
use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x16};
use puzzle_kit::threads;

use super::totals::{KEYS, RADIX, Totals};
use crate::Secret;
use crate::secret::WINDOWS;

const LANES: usize = 16;

/// The most buyers whose payments are sure to fit in the low half of an entry.
pub(super) const BUYERS_PER_TABLE: usize = u16::MAX as usize / 9;

/// How many steps the table updates trail by.
const LAG: usize = 4;

pub(super) fn totals(level: Level, threads: usize, secrets: &[Secret]) -> Totals {
    Totals::sum(secrets.chunks(BUYERS_PER_TABLE).flat_map(|secrets| {
        let taken = AtomicUsize::new(0);
        let take_batch = || secrets.chunks(LANES).nth(taken.fetch_add(1, Ordering::Relaxed));
        threads::map(threads, |_| {
            let mut table = vec![0; KEYS];
            for batch in iter::from_fn(take_batch) {
                dispatch!(level, simd => add_batch(simd, batch, &mut table));
            }
            Totals(table)
        })
    }))
}

#[inline(always)]
fn add_batch<S: Simd>(simd: S, batch: &[Secret], table: &mut [u32]) {
    let table = &mut table[..KEYS];
    let has_bought = |lane: usize| 1 << (16 + lane);
    let lane_bits = u32x16::from_fn(simd, has_bought);

    let mut buyers = Buyers::new(simd, batch);
    // Until the first windows arrive, these sales of nothing change nothing.
    let mut pending = [([0; LANES], [0; LANES]); LAG];
    for window in 0..WINDOWS + LAG {
        let (keys, sales) = &mut pending[window % LAG];
        for lane in 0..LANES {
            let entry = &mut table[usize::from(keys[lane])];
            let is_first = *entry & has_bought(lane) == 0;
            *entry = select_unpredictable(is_first, u32::wrapping_add(*entry, sales[lane]), *entry);
        }
        *keys = buyers.advance().to_array();
        let (low, high) = buyers.price.widen();
        *sales = (low.combine(high) | lane_bits).to_array();
    }
    for entry in table {
        *entry &= u32::from(u16::MAX);
    }
}

/// Sixteen buyers, with as much of their past as a key needs.
struct Buyers<S: Simd> {
    next_secret: u32x16<S>,
    price: u16x16<S>,
    change: u16x16<S>,
    /// The keys of two changes in a row, ending one step ago and now.
    pairs: [u16x16<S>; 2],
}

impl<S: Simd> Buyers<S> {
    /// One step short of the first window. Spare lanes hold secret 0, which never pays.
    #[inline(always)]
    fn new(simd: S, batch: &[Secret]) -> Self {
        let next_secret = u32x16::from_fn(simd, |lane| batch.get(lane).map_or(0, |s| s.get()));
        let zero = u16x16::splat(simd, 0);
        let mut buyers = Self { next_secret, price: zero, change: zero, pairs: [zero; 2] };
        for _ in 0..4 {
            buyers.advance();
        }
        buyers
    }

    /// Moves on to the next price, and returns the key of the window that it ends.
    #[inline(always)]
    fn advance(&mut self) -> u16x16<S> {
        let mut x = self.next_secret;
        // Multiplying by 2^32 / 10 leaves the fraction of x / 10, whose first digit is the price.
        let (low, high) = ((x * 0x1999_999a) >> 20).split();
        let price = (low.relaxed_narrow(high) * 10 + (1 << 11)) >> 12;
        x ^= (x << 6) & Secret::MAX;
        x ^= x >> 5;
        x ^= (x << 11) & Secret::MAX;

        let change = price - self.price;
        let pair = self.change * RADIX + change;
        let key = self.pairs[0] * RADIX.wrapping_mul(RADIX) + pair;
        *self = Self { next_secret: x, price, change, pairs: [self.pairs[1], pair] };
        key
    }
}
