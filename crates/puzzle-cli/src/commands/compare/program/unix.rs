//! Process groups, limits, signals and links on Unix.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, Metadata, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Result;
use rustix::process::{self as system, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// How long a process has to tidy up after SIGTERM. Python's helper removes shared memory then.
const GRACE: Duration = Duration::from_millis(500);

/// A process with all that it starts.
pub struct Group(Child);

impl Group {
    /// If it `is_limited`, it inherits the limits from this process, which has them only during this call.
    /// Setting them in the child takes `unsafe`, and once that runs, it may have started another.
    pub fn spawn(mut command: Command, is_limited: bool) -> io::Result<Self> {
        let usual = if is_limited { lower_limits()? } else { Vec::new() };
        let child = command.process_group(0).spawn();
        usual.into_iter().try_for_each(|(resource, usual)| system::setrlimit(resource, usual))?;
        child.map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the first process has ended. It is not reaped, so its id cannot go to another.
    pub fn has_ended(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        match system::waitid(WaitId::Pid(Pid::from_child(&self.0)), options) {
            // macOS reports a stopped process too.
            Ok(status) => status.is_some_and(|status| !status.stopped()),
            Err(_) => true,
        }
    }

    /// Ends what is left: the group, and the orphans that have left it but still work in `folder`.
    pub fn end(mut self, folder: &Path) -> io::Result<ExitStatus> {
        let group = Pid::from_child(&self.0);
        let is_inside =
            |at: &Path| at.join("cwd").read_link().is_ok_and(|at| at.starts_with(folder));
        end_groups(|| {
            // The first process is reaped first, since its status is needed.
            if !matches!(self.0.try_wait(), Ok(None)) {
                system::waitpgid(group, system::WaitOptions::NOHANG).ok();
            }
            let own = system::test_kill_process_group(group).is_ok().then_some(group);
            orphans(is_inside).into_iter().chain(own).collect()
        });
        self.0.kill().and_then(|()| self.0.wait())
    }
}

/// Ends the daemons that have moved elsewhere. Every run has variables that name the `scratch` folder.
pub fn end_daemons(scratch: &Path) {
    let scratch = &*scratch.to_string_lossy();
    let has_it = |variables: Vec<u8>| String::from_utf8_lossy(&variables).contains(scratch);
    end_groups(|| orphans(|process| fs::read(process.join("environ")).is_ok_and(has_it)));
}

/// The end of one group can leave more orphans. After four times the grace, this stops trying.
fn end_groups(mut left: impl FnMut() -> Vec<Pid>) {
    let (began, mut warned) = (Instant::now(), HashSet::new());
    while let groups @ [_, ..] = &left()[..]
        && began.elapsed() < 4 * GRACE
    {
        let signal = if began.elapsed() < GRACE { Signal::TERM } else { Signal::KILL };
        for &group in groups.iter().filter(|&&own| warned.insert(own) || signal == Signal::KILL) {
            system::kill_process_group(group, signal).ok();
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// The groups of the children that a run has left, going by their folder in `/proc`. Other children
/// may be the user's, as the `tee` of `> >(tee log)` is. Only Linux lists any.
fn orphans(is_left: impl Fn(&Path) -> bool) -> Vec<Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    let children: String = lists.collect();
    let left = children.split_whitespace().filter(|pid| is_left(&Path::new("/proc").join(pid)));
    left.filter_map(|pid| system::getpgid(Pid::from_raw(pid.parse().ok()?)).ok()).collect()
}

/// Returns what they were. `Resource::As` would stop all that only reserve space, such as Java.
fn lower_limits() -> io::Result<Vec<(Resource, Rlimit)>> {
    #[cfg(target_os = "linux")]
    let machine = rustix::system::sysinfo();
    let limits = [
        (Resource::Fsize, 1 << 30),
        #[cfg(target_os = "linux")]
        (Resource::Data, machine.totalram as u64 * u64::from(machine.mem_unit) / 6),
    ];
    let lower = |(resource, most): (_, u64)| {
        let usual = system::getrlimit(resource);
        let current = Some(usual.current.unwrap_or(most).min(most));
        system::setrlimit(resource, Rlimit { current, ..usual })?;
        Ok((resource, usual))
    };
    limits.into_iter().map(lower).collect()
}

/// Adopts the orphans of every run. Calls `handler` on a signal to stop, unless that signal is ignored,
/// as under `nohup`.
pub fn supervise(handler: impl FnOnce() + Send + 'static) -> Result<()> {
    // Asking the system takes `unsafe`. A shell tells the same: it cannot trap what it inherits as
    // ignored.
    const HEEDED: &str = r#"for s in HUP INT QUIT TERM; do trap "echo $s" $s; kill -s $s $$; done"#;
    #[cfg(target_os = "linux")]
    system::set_child_subreaper(Some(system::getpid()))?;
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
