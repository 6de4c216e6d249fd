//! How a long job reports its progress, and uses the machine's cores.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_kit::threads;

/// How far a job has come.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// What is being done, as a progress bar would say it.
    pub doing: &'static str,
    pub done: usize,
    pub total: usize,
}

/// Hears of a job's progress, from any of its threads.
pub type Progress<'a> = &'a (dyn Fn(Stage) + Sync);

/// For a job whose progress is not shown.
pub const UNWATCHED: Progress<'static> = &|_| ();

/// `work` for each of about `total` items, in their order, on up to `threads` threads.
pub(crate) fn map<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    total: usize,
    threads: usize,
    (progress, doing): (Progress<'_>, &'static str),
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let (items, done) = (Mutex::new(items.enumerate()), AtomicUsize::new(0));
    let next = || items.lock().ok()?.next();
    let shares = threads::map(threads.min(total), |_| {
        let mut share = Vec::new();
        while let Some((at, item)) = next() {
            progress(Stage { doing, done: done.load(Ordering::Relaxed), total });
            share.push((at, work(item)));
            done.fetch_add(1, Ordering::Relaxed);
        }
        share
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
