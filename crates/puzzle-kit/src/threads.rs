//! Spreads work over the machine's cores.

use std::num::NonZero;
use std::sync::mpsc;
use std::{hint, iter, thread};

/// Each thread has tables of its own, so this bounds the memory.
const MOST: usize = 16;

/// How long to wait for the other threads before going to sleep: some tens of microseconds.
const SPINS: usize = 3000;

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
    // down. That, or waking a core that has gone to sleep, costs a twentieth of a small job.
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
        let is_running = |_: &_| started.iter().flatten().any(|thread| !thread.is_finished());
        (0..SPINS).take_while(is_running).for_each(|_| hint::spin_loop());
    });
    let mut results: Vec<_> = receiver.try_iter().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
