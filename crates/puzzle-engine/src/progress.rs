//! How a long job reports its progress, is cancelled, and uses the machine's cores.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_kit::threads;

use crate::error::Error;

/// How far a job has come.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// What is being done, as a progress bar would say it.
    pub doing: &'static str,
    pub done: usize,
    pub total: usize,
}

/// Hears of a job's progress, from any of its threads, and cancels it by breaking.
pub type Progress<'a> = &'a (dyn Fn(Stage) -> ControlFlow<()> + Sync);

/// Lets a job run to its end.
pub const UNWATCHED: Progress<'static> = &|_| ControlFlow::Continue(());

pub(crate) fn report(
    progress: Progress<'_>,
    doing: &'static str,
    done: usize,
    total: usize,
) -> Result<(), Error> {
    progress(Stage { doing, done, total }).continue_value().ok_or(Error::Cancelled)
}

/// `work` for each of about `total` items, in their order, on up to `threads` threads.
pub(crate) fn map<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    total: usize,
    threads: usize,
    (progress, doing): (Progress<'_>, &'static str),
    work: impl Fn(T) -> R + Sync,
) -> Result<Vec<R>, Error> {
    let (items, done) = (Mutex::new(items.enumerate()), AtomicUsize::new(0));
    let next = || items.lock().ok()?.next();
    let shares = threads::map(threads.min(total), |_| {
        let mut share = Vec::new();
        loop {
            report(progress, doing, done.load(Ordering::Relaxed), total)?;
            let Some((at, item)) = next() else { return Ok(share) };
            share.push((at, work(item)));
            done.fetch_add(1, Ordering::Relaxed);
        }
    });
    let mut results: Vec<_> =
        shares.into_iter().collect::<Result<Vec<_>, Error>>()?.into_iter().flatten().collect();
    results.sort_by_key(|&(at, _)| at);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
