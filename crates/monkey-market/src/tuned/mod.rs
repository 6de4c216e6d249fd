//! The paths that `parse` and the parts use. Each file first explains why it is right and fast.
//!
//! Vector code must be inlined into `dispatch!` to be fast. It is not in a debug build, where that
//! would make one function too large for a small stack, or for WebAssembly.

mod batches;
mod census;
mod cycle;
mod jump;
mod parse;
mod totals;

#[cfg(test)]
mod tests;

use fearless_simd::Level;
use puzzle_kit::threads;

use crate::secret::Secret;
pub(crate) use parse::secrets;
use totals::Totals;

/// From this many buyers on, one walk of the whole cycle is faster than following each buyer.
const CROWD: usize = 60_000;

/// Following fewer buyers than this takes less time than starting a thread and merging its table.
const BUYERS_PER_THREAD: usize = 200;

pub(crate) fn sum_of_last_secrets(secrets: &[Secret]) -> u64 {
    secrets.iter().map(|secret| u64::from(jump::after_a_day(secret.get()))).sum()
}

/// The bananas that each pattern earns.
pub(crate) fn totals(secrets: &[Secret]) -> Totals {
    let threads = threads::count(secrets.len(), BUYERS_PER_THREAD);
    let method = if secrets.len() < CROWD { batches::totals } else { cycle::totals };
    method(Level::new(), threads, secrets)
}
