//! Runs a process for a limited time and in bounded memory, and leaves none of its children behind.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::output::{Printed, Tail};

/// No answer stands on a longer line, so the rest of one is dropped.
const LONGEST_LINE: u64 = 4096;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The user pressed Ctrl-C.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// The program has a process group of its own, which Ctrl-C does not reach, so [`run`] ends it.
pub fn catch_interrupts() -> Result<()> {
    Ok(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?)
}

pub struct Finished {
    /// `None` if the time ran out.
    pub status: Option<ExitStatus>,
    pub stdout: Printed,
    pub stderr: Tail,
}

pub fn run(mut command: Command, timeout: Duration) -> Result<Finished> {
    let name = command.get_program().display().to_string();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut group = Group(command.spawn().with_context(|| format!("cannot start {name}"))?);

    let stdout = listen(group.0.stdout().take().context("no stdout")?, Printed::read)?;
    let stderr = listen(group.0.stderr().take().context("no stderr")?, Tail::read)?;
    let status = group.wait(timeout)?;
    drop(group);
    Ok(Finished { status, stdout: stdout(), stderr: stderr() })
}

/// A process with all that it starts. Dropping it ends them.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    /// Waits for the first process alone.
    fn wait(&mut self, timeout: Duration) -> Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Interrupted.into());
            }
            let status = self.0.inner_mut().try_wait()?;
            if status.is_some() || start.elapsed() >= timeout {
                return Ok(status);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail if nothing is left to end. The first process may have left its group.
        self.0.start_kill().ok();
        self.0.inner_mut().kill().ok();
    }
}

/// Feeds a pipe's lines to `read` on another thread. The closure returns the result. It waits only
/// briefly, since a process that escaped from the group could hold the pipe open for ever.
fn listen<T: Default + Send + 'static>(
    pipe: impl Read + Send + 'static,
    read: fn(&mut T, &str),
) -> io::Result<impl FnOnce() -> T> {
    let heard = Arc::new(Mutex::new(T::default()));
    let (listening, ended) = mpsc::channel::<()>();
    let shared = Arc::clone(&heard);
    thread::Builder::new().spawn(move || -> io::Result<()> {
        let _listening = listening;
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            read(
                &mut shared.lock().unwrap_or_else(PoisonError::into_inner),
                &String::from_utf8_lossy(&line),
            );
            if !line.ends_with(b"\n") {
                pipe.skip_until(b'\n')?;
            }
            line.clear();
        }
        Ok(())
    })?;
    Ok(move || {
        ended.recv_timeout(Duration::from_secs(1)).ok();
        mem::take(&mut *heard.lock().unwrap_or_else(PoisonError::into_inner))
    })
}
