//! The user's command, and how it is given an input. No shell is involved.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::process::{self, Finished};

const PLACEHOLDER: &str = "{}";

pub struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    /// With `--as`, the input's path in the scratch folder, where the program then runs.
    fixed_name: Option<PathBuf>,
}

impl Program {
    pub fn new(command: &[OsString], fixed_name: Option<&Path>) -> Result<Self> {
        let (executable, arguments) = command.split_first().context("no program was named")?;
        let (mut executable, mut arguments) = (executable.clone(), arguments.to_vec());
        let fixed_name = fixed_name.map(without_dots);
        if let Some(name) = &fixed_name {
            let stays_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(
                stays_inside && name.file_name().is_some(),
                "--as takes a relative path without `..`, such as input.txt or data/day2.txt"
            );
            // A bare name is looked up on the PATH, from any folder.
            if Path::new(&executable).components().count() > 1 {
                executable = path::absolute(executable)?.into();
            }
            for argument in &mut arguments {
                *argument = anchored(argument, name).unwrap_or_else(|| argument.clone());
            }
        }
        Ok(Self { executable, arguments, fixed_name })
    }

    /// Each run has a fresh scratch folder, so that none sees what another wrote.
    pub fn run(&self, input: &[u8], timeout: Duration) -> Result<Finished> {
        let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
        let path = scratch.path().join(self.fixed_name.as_deref().unwrap_or("input.txt".as_ref()));
        fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        fs::write(&path, input).context("cannot write to the scratch folder")?;

        let mut command = Command::new(&self.executable);
        let mut reads_stdin = self.fixed_name.is_none();
        for argument in &self.arguments {
            match argument.to_str().filter(|argument| argument.contains(PLACEHOLDER)) {
                Some(argument) => {
                    command.arg(argument.replace(PLACEHOLDER, &path.to_string_lossy()));
                    reads_stdin = false;
                }
                None => _ = command.arg(argument),
            }
        }
        if self.fixed_name.is_some() {
            command.current_dir(&scratch).env("PWD", scratch.path());
        }
        command.stdin(if reads_stdin { File::open(&path)?.into() } else { Stdio::null() });
        process::run(command, timeout)
    }
}

/// An argument that names an existing file, alone or as `--option=file`, with its path made
/// absolute. One that names the input or its folder must go on meaning the scratch copy.
fn anchored(argument: &OsStr, input: &Path) -> Option<OsString> {
    let (mut anchored, path) = match argument.to_str().and_then(|word| word.split_once('=')) {
        Some((option, path)) if option.starts_with('-') => {
            (format!("{option}=").into(), path.as_ref())
        }
        _ => (OsString::new(), Path::new(argument)),
    };
    let relative = without_dots(path);
    let names_input = relative.file_name().is_some() && input.starts_with(relative);
    // A bare word such as `build` or `test` is more likely a subcommand than the folder.
    let is_bare = path.file_name() == Some(path.as_os_str());
    let exists = if is_bare { path.is_file() } else { path.exists() };
    anchored.push(path::absolute(path).ok().filter(|_| exists && !names_input)?);
    Some(anchored)
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|&part| part != Component::CurDir).collect()
}
