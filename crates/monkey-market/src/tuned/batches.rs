//! Part 2 for up to tens of thousands of buyers: follows a batch of eight at a time.
//!
//! Vectors make the prices and keys, two steps at once. What remains is one scattered table update
//! for each window, and its cost is cache misses, so an entry has just 16 bits: a total in the low
//! byte, and a "has bought" bit for each buyer in the high one. A sale is then one addition, chosen
//! without a branch. The updates trail a few steps behind the vectors, which lets the processor
//! work on both at once. Threads take batches as they get free.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{array, iter, mem};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x8};
use puzzle_kit::threads;

use super::totals::{KEYS, RADIX, Totals, WINDOWS};
use crate::secret::Secret;

const BATCH: usize = 8;

/// The largest total that is sure to stay within its byte for another batch, which pays up to 72.
const ROOM: u16 = 0xff - 72;

/// 0.1 with 32 bits after the point, rounded up. Times a secret, it is too large by less than 0.002.
const TENTH: u32 = u32::MAX / 10 + 1;

/// How many bits after the point are kept: few enough that ten times them fit in 16.
const FRACTION_BITS: u32 = 12;

/// How many vectors the table updates trail by.
const LAG: usize = 4;

/// The entries in a cache line.
const LINE: usize = 32;

struct Table<'a>(&'a mut [u16; KEYS]);

pub(super) fn totals(level: Level, threads: usize, secrets: &[Secret]) -> Totals {
    let taken = AtomicUsize::new(0);
    let take_batch = || secrets.chunks(BATCH).nth(taken.fetch_add(1, Ordering::Relaxed));
    Totals::sum(threads::map(
        threads,
        |_| dispatch!(level, simd => add_up(simd, iter::from_fn(take_batch))),
    ))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn add_up<'a, S: Simd>(simd: S, batches: impl Iterator<Item = &'a [Secret]>) -> Totals {
    let mut totals = vec![0; KEYS];
    // Aligned so that no vector straddles two cache lines. An aligned type would do that too, but an
    // unoptimised build would make it on the stack.
    let mut room = vec![0u16; KEYS + LINE];
    let start = room.as_ptr().align_offset(LINE * size_of::<u16>()).min(LINE);
    let mut table = Table(room[start..].first_chunk_mut().expect("there is a line to spare"));
    for batch in batches {
        add_batch(simd, batch, &mut table);
        let mut largest = 0;
        for entry in &mut *table.0 {
            *entry &= 0xff;
            largest = largest.max(*entry);
        }
        if largest > ROOM {
            table.empty_into(&mut totals);
        }
    }
    table.empty_into(&mut totals);
    Totals(totals)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn add_batch<S: Simd>(simd: S, batch: &[Secret], table: &mut Table<'_>) {
    let buyer_bits = u16x16::from_fn(simd, |lane| has_bought(lane % BATCH));
    let mut buyers = Buyers::new(simd, batch);
    // Until the first windows arrive, these sales of nothing change nothing.
    let mut pending = [[u16x16::splat(simd, 0); 2]; LAG];
    for step in 0..WINDOWS / 2 + LAG {
        let [keys, sales] = &mut pending[step % LAG];
        table.sell(keys, sales, 0);
        table.sell(keys, sales, BATCH);
        *keys = buyers.advance();
        *sales = buyers.prices | buyer_bits;
    }
    // The number of windows is odd.
    let [keys, sales] = &pending[WINDOWS / 2 % LAG];
    table.sell(keys, sales, 0);
}

const fn has_bought(buyer: usize) -> u16 {
    0x100 << buyer
}

impl Table<'_> {
    /// One window of each buyer, from lane `start` on. A sale is a price together with the buyer's bit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sell(&mut self, keys: &[u16; 16], sales: &[u16; 16], start: usize) {
        let keys: [usize; BATCH] = array::from_fn(|buyer| keys[start + buyer].into());
        for buyer in 0..BATCH {
            let entry = &mut self.0[keys[buyer]];
            let is_first = *entry & has_bought(buyer) == 0;
            *entry =
                select_unpredictable(is_first, entry.wrapping_add(sales[start + buyer]), *entry);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty_into(&mut self, totals: &mut [u32]) {
        for (total, entry) in totals.iter_mut().zip(&mut *self.0) {
            *total += u32::from(mem::take(entry));
        }
    }
}

/// A batch of buyers. The 16-lane vectors hold each buyer at one step, then each at the next.
struct Buyers<S: Simd> {
    secrets: u32x8<S>,
    prices: u16x16<S>,
    changes: u16x16<S>,
    /// The keys of two changes in a row.
    pairs: u16x16<S>,
}

impl<S: Simd> Buyers<S> {
    /// Just short of the first window. Spare lanes hold secret 0, which never pays.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(simd: S, batch: &[Secret]) -> Self {
        let secrets = u32x8::from_fn(simd, |lane| batch.get(lane).map_or(0, |secret| secret.get()));
        let zero = u16x16::splat(simd, 0);
        let mut buyers = Self { secrets, prices: zero, changes: zero, pairs: zero };
        buyers.advance();
        buyers.advance();
        buyers
    }

    /// Moves on by two prices, and returns the keys of the windows that they end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self) -> u16x16<S> {
        let fractions = self.step().relaxed_narrow(self.step());
        // A fraction is all but exactly a tenth of its price. So take ten times it, and round.
        let prices = (fractions * 10 + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS;
        // Sliding by half a vector pairs each lane with the same buyer one step earlier.
        let changes = prices - self.prices.slide::<BATCH>(prices);
        let pairs = self.changes.slide::<BATCH>(changes) * RADIX + changes;
        let keys = self.pairs * RADIX.wrapping_mul(RADIX) + pairs;
        (self.prices, self.changes, self.pairs) = (prices, changes, pairs);
        keys
    }

    /// Steps the secrets, and returns what follows the point in each old one divided by 10: for 2024,
    /// that is 0.4. Vectors cannot divide, but multiplying by [`TENTH`] does, and the whole part
    /// conveniently overflows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step(&mut self) -> u32x8<S> {
        let mut x = self.secrets;
        let fractions = (x * TENTH) >> (32 - FRACTION_BITS);
        x ^= (x << 6) & Secret::MAX;
        x ^= x >> 5;
        x ^= (x << 11) & Secret::MAX;
        self.secrets = x;
        fractions
    }
}
