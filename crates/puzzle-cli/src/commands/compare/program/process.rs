//! Runs processes for a limited time, and leaves neither them nor their scratch folder behind.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, mpsc};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

use anstream::adapter::StripBytes;
use anyhow::{Context, Result};
use puzzle_engine::compare::{Captured, Ending, Output};
use tempfile::TempDir;

use super::copy::remove;
use super::paths::real;
use super::platform::{self, Group};
use super::sandbox::Signs;
use crate::status::Status;

/// A very long line of output loses its middle.
const BYTES_KEPT_AT_EACH_END: usize = 1024;

/// Owns the scratch folder and the running programs. They have process groups of their own, which
/// Ctrl-C does not reach, so it is caught and ends them.
pub struct Supervisor {
    shared: Arc<Shared>,
    scratch: PathBuf,
}

#[derive(Default)]
struct Shared {
    /// Held for reading while scratch files are written. Starting a process takes the write lock, since
    /// the child would inherit an open copy of a program, which then could not be run.
    scratch: RwLock<()>,
    groups: Mutex<HashMap<u32, Group>>,
}

impl Supervisor {
    pub fn new() -> Result<Self> {
        let shared = Arc::<Shared>::default();
        // The handler is in place before there is anything to clean up.
        let (send_path, path) = mpsc::channel::<PathBuf>();
        let handler = Arc::clone(&shared);
        platform::supervise(move || handler.abandon(path.recv().ok().as_deref()))?;
        // On macOS, the usual folder leaves too little of the 104 bytes that a socket's path may have.
        let folder = if cfg!(target_os = "macos") { "/tmp".into() } else { env::temp_dir() };
        let scratch = TempDir::with_prefix_in("puzzles-", folder);
        let scratch = real(&scratch.context("cannot make a scratch folder")?.keep());
        platform::make_removable(&scratch, &scratch.metadata()?)?;
        send_path.send(scratch.clone()).ok();
        Ok(Self { shared, scratch })
    }

    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    pub fn write_scratch<T>(&self, write: impl FnOnce() -> T) -> T {
        let _writing = self.shared.scratch.read();
        write()
    }

    /// The program works in `folder`. `unmap` turns the copy's paths into the user's own. In the
    /// sandbox, there are limits, and `signs` of them to look for.
    pub fn run(
        &self,
        mut command: Command,
        folder: &Path,
        limit: Duration,
        unmap: impl Fn(&str) -> String + Clone + Send + 'static,
        signs: Option<&Arc<Signs>>,
    ) -> Result<Captured> {
        let cannot_start = unmap(&format!("cannot start {}", command.get_program().display()));
        let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
        command.stdout(Stdio::from(stdout_end)).stderr(Stdio::from(stderr_end));
        let stdout = listen(stdout, unmap.clone())?;
        let watching = signs.cloned().unwrap_or_default();
        let stderr = listen(stderr, move |line| {
            watching.look_in(line);
            unmap(line)
        })?;
        let id = {
            let _alone = self.shared.scratch.write();
            let group = Group::spawn(command, signs.is_some()).context(cannot_start)?;
            let id = group.id();
            lock(&self.shared.groups).insert(id, group);
            id
        };

        let start = Instant::now();
        let has_ended = || lock(&self.shared.groups).get_mut(&id).is_none_or(Group::has_ended);
        while !has_ended() && start.elapsed() < limit {
            thread::sleep(Duration::from_millis(1));
        }
        let is_in_time = has_ended();
        // Ending it can take a moment, in which the other runs must go on.
        let group = lock(&self.shared.groups).remove(&id);
        let status = group.context("the program was lost")?.end(folder)?;
        signs.inspect(|signs| signs.look_in(&status.to_string()));
        let ending = match status.code() {
            _ if !is_in_time => Ending::TimedOut,
            Some(0) => Ending::Finished,
            Some(code) => Ending::Crashed(format!("with exit code {code}")),
            None => Ending::Crashed(format!("({status})")),
        };
        Ok(Captured { ending, stdout: stdout(), stderr: stderr() })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // After a signal this waits for ever, so that no error caused by the clean-up is reported.
        let _alone = self.shared.scratch.write();
        remove_scratch(&self.scratch);
    }
}

impl Shared {
    /// The locks are never given back, so no other thread starts, writes or reports anything more.
    fn abandon(&self, scratch: Option<&Path>) {
        let (_alone, mut groups) = (self.scratch.write(), lock(&self.groups));
        if let Some(scratch) = scratch {
            groups.drain().for_each(|(_, group)| _ = group.end(scratch));
            remove_scratch(scratch);
        }
        process::exit(Status::Interrupted as i32);
    }
}

fn remove_scratch(scratch: &Path) {
    #[cfg(unix)]
    platform::end_daemons(scratch);
    // A child that is still dying may write once more.
    if remove(scratch).is_err() {
        thread::sleep(Duration::from_millis(200));
        _ = remove(scratch);
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads a pipe on another thread, less any colours. The closure returns what was read. It waits
/// only briefly, since a process that escaped from the group could hold the pipe open for ever.
fn listen(
    mut pipe: impl Read + Send + 'static,
    unmap: impl Fn(&str) -> String + Send + 'static,
) -> io::Result<impl FnOnce() -> Output> {
    let (output, start) = (Arc::<Mutex<Output>>::default(), Instant::now());
    let (listening, ended) = mpsc::channel::<()>();
    let heard = Arc::clone(&output);
    let end_line = move |line: &mut Vec<u8>| {
        lock(&heard).push(&unmap(&String::from_utf8_lossy(line)), start.elapsed());
        line.clear();
    };
    thread::Builder::new().spawn(move || {
        let (mut colours, mut buffer, mut line) = (StripBytes::new(), [0; 8192], Vec::new());
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            for &byte in colours.strip_next(&buffer[..length]).flatten() {
                // A progress display ends its lines with CR.
                if matches!(byte, b'\n' | b'\r') {
                    end_line(&mut line);
                } else {
                    line.push(byte);
                }
                if line.len() > 3 * BYTES_KEPT_AT_EACH_END {
                    line.splice(BYTES_KEPT_AT_EACH_END..2 * BYTES_KEPT_AT_EACH_END, *b" ... ");
                }
            }
        }
        end_line(&mut line);
        drop(listening);
    })?;
    Ok(move || {
        ended.recv_timeout(Duration::from_secs(1)).ok();
        mem::take(&mut *lock(&output))
    })
}
