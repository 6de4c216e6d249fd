//! Part 2 for a crowd: walks the cycle of all secrets once, however many buyers there are.
//!
//! Each buyer sees [`WINDOWS`] windows in a row of that cycle. A window is the first match for just
//! those buyers who start at or before it, but later than both its pattern's previous occurrence
//! and the place [`WINDOWS`] steps back. With a running count of the buyers who have started, their
//! number is a subtraction. Each thread jumps to an arc of its own.
//!
//! Say that each buyer sees 3 windows, and that a pattern occurs at places 1 and 3:
//!
//! ```text
//! place                0  1  2  3
//! buyers who start     1  1  0  1
//! running count        1  2  2  3
//! first matches           2     1
//! ```
//!
//! At place 3, take the count of 3. Subtract the larger of the count at the previous occurrence (2)
//! and the count 3 places back (1). One buyer is left.

use fearless_simd::{Level, dispatch};
use puzzle_kit::threads;

use super::census::Census;
use super::jump::PERIOD;
use super::totals::{KEYS, Totals, WINDOWS, key};
use crate::pattern::Pattern;
use crate::secret::Secret;

pub(super) fn totals(level: Level, threads: usize, secrets: &[Secret]) -> Totals {
    let census = Census::of(secrets);
    let length = PERIOD.div_ceil(threads);
    Totals::sum(threads::map(threads, |arc| {
        let start = Secret(1).after((arc * length) as u64);
        dispatch!(level, _ => walk(&census, start, length.min(PERIOD - arc * length)))
    }))
}

#[derive(Clone, Copy, Default)]
struct Entry {
    total: u32,
    /// The running count at the pattern's previous occurrence.
    started: u32,
}

/// The totals of `length` windows, from the one that is [`WINDOWS`] steps after `secret`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn walk(census: &Census, mut secret: Secret, length: usize) -> Totals {
    let mut entries = vec![Entry::default(); KEYS];
    let entries = &mut entries[..KEYS];
    let mut started = 0;
    // A block is as long as a buyer's day, so this holds the running count of a day ago.
    let mut gone = [0; WINDOWS];
    let (mut secrets, mut occupied) = ([secret; WINDOWS + 4], [0; WINDOWS + 4]);
    let (mut prices, mut keys) = ([0; WINDOWS + 4], [0; WINDOWS]);

    for done in (0..WINDOWS + length).step_by(WINDOWS) {
        // Note the occupied places without a branch, so that the cache misses overlap.
        let mut found = 0;
        for (at, slot) in secrets.iter_mut().enumerate() {
            (*slot, occupied[found]) = (secret, at);
            found += usize::from(census.has_buyers(secret));
            secret = secret.next();
        }
        secret = secrets[WINDOWS];
        let mut arrivals = [0; WINDOWS + 4];
        for &at in &occupied[..found] {
            arrivals[at] = census.buyers(secrets[at]);
        }
        for at in 0..WINDOWS + 4 {
            prices[at] = secrets[at].price().cast_signed();
        }
        for at in 0..WINDOWS {
            keys[at] = key(Pattern::between(&prices[at..at + 5]));
        }
        if done == 0 {
            // The first block belongs to the arc before, and only sets the counts up.
            prices.fill(0);
        }
        for at in 0..WINDOWS.min(WINDOWS + length - done) {
            started += arrivals[at];
            let entry = &mut entries[usize::from(keys[at])];
            let buyers = started - entry.started.max(gone[at]);
            *entry = Entry {
                total: entry.total + buyers * u32::from(prices[at + 4].cast_unsigned()),
                started,
            };
            gone[at] = started;
        }
    }
    Totals(entries.iter().map(|entry| entry.total).collect())
}
