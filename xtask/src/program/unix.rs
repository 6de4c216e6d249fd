//! Process groups, signals and links on Unix.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::{io, thread};

use anyhow::Result;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// A process with all that it starts.
pub struct Group(Child);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the first process has ended. It is not reaped, so its id cannot go to another.
    pub fn has_ended(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(&self.0)), options), Ok(None))
    }

    /// Ends what is left, and only then reaps the first process.
    pub fn end(mut self) -> io::Result<ExitStatus> {
        // These fail if nothing is left to end. The first process may have left its group.
        kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        self.0.kill().ok();
        self.0.wait()
    }
}

/// Calls `handler` on a signal to stop, unless that signal is ignored, as under `nohup`.
pub fn on_interrupt(handler: impl FnOnce() + Send + 'static) -> Result<()> {
    // Asking the system takes `unsafe`. A shell tells the same: it cannot trap what it inherits as
    // ignored.
    const HEEDED: &str = r#"for s in HUP INT QUIT TERM; do trap "echo $s" $s; kill -s $s $$; done"#;
    let heeded = Command::new("/bin/sh").args(["-c", HEEDED]).output().ok();
    let heeded = heeded.map(|shell| String::from_utf8_lossy(&shell.stdout).into_owned());
    let all = [("HUP", SIGHUP), ("INT", SIGINT), ("QUIT", SIGQUIT), ("TERM", SIGTERM)];
    let caught = all
        .into_iter()
        .filter(|(name, _)| heeded.as_ref().is_none_or(|heeded| heeded.contains(name)));
    let mut signals = Signals::new(caught.map(|(_, signal)| signal))?;
    thread::Builder::new().spawn(move || signals.forever().next().map(|_| handler()))?;
    Ok(())
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// The system searches the `PATH` itself.
pub fn find_executable(name: &Path) -> PathBuf {
    name.to_owned()
}
