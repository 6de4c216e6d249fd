//! The systems that have no sandbox.

use std::env::consts::OS;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

pub fn check() -> Result<()> {
    bail!("it needs Linux or macOS, and this is {OS}")
}

pub fn command(_writable: &[&Path], executable: &Path) -> Command {
    Command::new(executable)
}

pub fn confine<T>(_writable: &[&Path], work: impl FnOnce() -> Result<T>) -> Result<T> {
    check()?;
    work()
}
