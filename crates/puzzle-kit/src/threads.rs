//! Spreads work over the machine's cores.

use std::num::NonZero;
use std::{panic, thread};

/// Each thread has tables of its own, so this bounds the memory.
const MOST: usize = 16;

/// How many threads pay for `work`, if each should get at least `share` of it.
#[must_use]
pub fn count(work: usize, share: usize) -> usize {
    match work / share {
        // Asking for the cores takes tens of microseconds, so small inputs do not.
        0 | 1 => 1,
        shares => thread::available_parallelism().map_or(1, NonZero::get).min(shares).min(MOST),
    }
}

/// `work(0)` to `work(threads - 1)`, each on a thread of its own if one can be started.
pub fn map<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let start = |index| thread::Builder::new().spawn_scoped(scope, move || work(index));
        let started: Vec<_> = (1..threads).map(start).collect();
        let mut results = vec![work(0)];
        results.extend((1..).zip(started).map(|(index, started)| match started {
            Ok(thread) => thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
            Err(_) => work(index),
        }));
        results
    })
}
