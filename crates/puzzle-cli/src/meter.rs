//! Shows on a terminal that a job is under way, once it has taken a moment.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use puzzle_engine::{Progress, Stage, UNWATCHED};

const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Runs a job. It has a spinner until it reports a stage, and a bar from then on.
pub fn watch<T>(job: impl FnOnce(Progress<'_>) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(UNWATCHED);
    }
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    let bar = &ProgressBar::hidden().with_style(style("{spinner} working ({elapsed})"));
    let staged = style("{bar:30} {pos}/{len} {msg} ({elapsed})");
    let (running, ended) = mpsc::channel::<()>();
    let is_running = move |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    thread::scope(|scope| {
        // Without this thread, the job just runs unseen.
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            if is_running(DELAY) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while is_running(TICK) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        let _running = running;
        job(&|Stage { doing, done, total }| {
            bar.set_style(staged.clone());
            bar.set_message(doing);
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        })
    })
}
