//! Spreads work over the machine's cores.

use std::num::NonZero;
use std::sync::mpsc;
use std::{iter, thread};

/// Each thread has tables of its own, so this bounds the memory.
const MOST: usize = 16;

/// The stack on which a user's solver is run, since it may recurse deeply.
pub const SOLVER_STACK_BYTES: usize = 64 << 20;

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
    let (work, (sender, receiver)) = (&work, mpsc::channel());
    // Results come back through a channel, since joining would also wait for each thread to be taken
    // down, which a small job would notice.
    thread::scope(|scope| {
        let start = |index| {
            let sender = sender.clone();
            thread::Builder::new()
                .spawn_scoped(scope, move || _ = sender.send((index, work(index))))
        };
        let started: Vec<_> = (1..threads).map(start).collect();
        let unstarted = (1..).zip(&started).filter(|(_, thread)| thread.is_err());
        for index in iter::once(0).chain(unstarted.map(|(index, _)| index)) {
            _ = sender.send((index, work(index)));
        }
    });
    let mut results: Vec<_> = receiver.try_iter().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
