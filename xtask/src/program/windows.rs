//! Job objects, Ctrl-C and links on Windows.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{fs, io};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject};

/// Without it the console sends Ctrl-C to the program too, whose end would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A process with all that it starts.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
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
    pub fn end(mut self) -> io::Result<ExitStatus> {
        self.0.start_kill().ok();
        self.0.inner_mut().wait()
    }
}

pub fn on_interrupt(handler: impl FnOnce() + Send + 'static) -> Result<()> {
    let mut handler = Some(handler);
    Ok(ctrlc::set_handler(move || handler.take().map_or((), |handler| handler()))?)
}

/// Symbolic links need a privilege that most users lack.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() { junction::create(original, link) } else { fs::hard_link(original, link) }
}

/// The system adds only `.exe`, but `npx` and its like are `.cmd` files.
pub fn find_executable(name: &Path) -> PathBuf {
    which::which(name).unwrap_or_else(|_| name.to_owned())
}
