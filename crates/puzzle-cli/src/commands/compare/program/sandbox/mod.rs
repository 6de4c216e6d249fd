//! Keeps the user's program, and all that it starts, from writing outside its copy and from using
//! the network. It guards against accidents, not against hostile code.

mod caches;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", test))]
#[cfg_attr(not(target_os = "macos"), expect(dead_code, reason = "only its tests run elsewhere"))]
mod macos;
mod signs;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod unsupported;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};

use super::paths::real;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
pub use signs::Signs;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
use unsupported as system;

/// Python's `multiprocessing` keeps its locks in `/dev/shm`.
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/tty", "/dev/shm"];

/// To start a program in it, make the [`command`](Self::command), and spawn that inside
/// [`confine`](Self::confine). Each system needs one of the two.
pub struct Sandbox {
    /// What every run may write to. Links are resolved before any program can make one.
    shared: Vec<PathBuf>,
}

impl Sandbox {
    /// Fails if this system has no sandbox.
    pub fn new(project: &Path) -> Result<Self> {
        system::check().map_err(|why| {
            anyhow!(
                "your program was not run, because there is no sandbox here: {why:#}. Add \
                 --no-sandbox if it is safe to run about 50 times on other inputs: it must not \
                 submit its answers, or write outside its project"
            )
        })?;
        let mut shared = caches::folders();
        shared.extend(DEVICES.map(|device| real(Path::new(device))));
        shared.retain(|path| path.exists() && !project.starts_with(path));
        Ok(Self { shared })
    }

    /// The command for a program that may write in `own_folder`.
    pub fn command(&self, own_folder: &Path, executable: &Path) -> Command {
        system::command(&self.writable(own_folder), executable)
    }

    /// Does some work that may write in `own_folder`. On Linux, the work itself is in the sandbox.
    pub fn confine<T: Send>(
        &self,
        own_folder: &Path,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> Result<T> {
        system::confine(&self.writable(own_folder), work)
    }

    fn writable<'a>(&'a self, own_folder: &'a Path) -> Vec<&'a Path> {
        self.shared.iter().map(PathBuf::as_path).chain([own_folder]).collect()
    }
}
