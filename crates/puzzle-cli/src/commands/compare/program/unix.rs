//! Process groups, signals and links on Unix.

use std::ffi::OsString;
use std::fs::{self, Metadata, Permissions};
use std::os::unix::fs::PermissionsExt;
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
        match waitid(WaitId::Pid(Pid::from_child(&self.0)), options) {
            // macOS reports a stopped process too.
            Ok(status) => status.is_some_and(|status| !status.stopped()),
            Err(_) => true,
        }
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

/// Puts a link to `target` at `path`, in place of `_original`.
pub fn link(_original: &Path, target: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

/// Also keeps other users out of a folder.
pub fn make_removable(path: &Path, metadata: &Metadata) -> io::Result<()> {
    if metadata.is_dir() {
        fs::set_permissions(path, Permissions::from_mode(0o700))?;
    }
    Ok(())
}

/// The system searches the `PATH` itself for a bare name, and not the current folder.
pub fn find_executable(name: &Path, here: &Path, _search_path: Option<OsString>) -> PathBuf {
    if name.components().count() == 1 { name.to_owned() } else { here.join(name) }
}
