//! Job objects, Ctrl-C and links on Windows.

use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};
use win32job::{ExtendedLimitInfo, Job};

/// Without it the console sends Ctrl-C to the program too, whose end would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A process with all that it starts.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command, _is_limited: bool) -> io::Result<Self> {
        let flags = CreationFlags(CREATE_NEW_PROCESS_GROUP);
        CommandWrap::from(command).wrap(flags).wrap(JobObject).spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Whether the first process has ended.
    pub fn has_ended(&mut self) -> bool {
        !matches!(self.0.inner_mut().try_wait(), Ok(None))
    }

    /// Ends what is left.
    pub fn end(mut self, _folder: &Path) -> io::Result<ExitStatus> {
        self.0.start_kill().ok();
        self.0.inner_mut().wait()
    }
}

/// Calls `handler` on Ctrl-C. If the runner is killed instead, the system ends all that it started.
pub fn supervise(handler: impl FnOnce() + Send + 'static) -> Result<()> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // Closing the job would end this process too, so that is left to its exit.
    job.into_handle();
    let mut handler = Some(handler);
    Ok(ctrlc::set_handler(move || {
        if let Some(handler) = handler.take() {
            handler();
        }
    })?)
}

/// Puts a link to `target` at `path`, in place of `original`. Symbolic links need a privilege that
/// most users lack, and a hard link to an open file cannot be deleted. So only folders are linked:
/// a link to a file becomes a copy, and a file that was too large to copy is left out.
pub fn link(original: &Path, target: &Path, path: &Path) -> io::Result<()> {
    if original.is_dir() {
        junction::create(target, path)
    } else if original.is_symlink() {
        fs::copy(original, path).map(drop)
    } else {
        Ok(())
    }
}

#[expect(clippy::permissions_set_readonly_false, reason = "the lint is about Unix")]
pub fn make_removable(path: &Path, metadata: &Metadata) -> io::Result<()> {
    let mut permissions = metadata.permissions();
    if permissions.readonly() && !metadata.is_symlink() {
        permissions.set_readonly(false);
        fs::set_permissions(path, permissions)?;
    }
    Ok(())
}

/// Searches the current folder first, as `cmd` does. It also adds endings other than `.exe`, to a name
/// such as `npx` or a path such as `.\gradlew`.
pub fn find_executable(name: &Path, here: &Path, search_path: Option<OsString>) -> PathBuf {
    let found = which::which_in(name, Some(here), here);
    found.or_else(|_| which::which_in(name, search_path, here)).unwrap_or_else(|_| name.to_owned())
}
