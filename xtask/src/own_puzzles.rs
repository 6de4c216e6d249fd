//! The puzzles that are programs of their own. Each is built only when a command is for it.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use puzzle_cli::status::Status;
use puzzle_cli::terminal::STARTED_AS;
use serde::Deserialize;

use crate::checkout::Checkout;

/// A crate in `crates/` that has a `src/main.rs`, and is not in the table.
pub struct OwnPuzzle {
    pub name: String,
}

/// A line of Cargo's JSON.
#[derive(Deserialize)]
struct Built {
    executable: PathBuf,
}

impl OwnPuzzle {
    /// Those of the checkout around the current folder, by name.
    pub fn all() -> Vec<Self> {
        let Ok(checkout) = Checkout::find() else { return Vec::new() };
        let folders = fs::read_dir(checkout.root.join("crates")).into_iter().flatten().flatten();
        let programs = folders.filter(|folder| folder.path().join("src/main.rs").is_file());
        let mut names: Vec<_> =
            programs.flat_map(|folder| folder.file_name().into_string()).collect();
        // A name ends up in commands and in the completion script.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        names.retain(|name| name.chars().all(is_plain) && puzzle_table::find(name).is_none());
        names.sort();
        names.into_iter().map(|name| Self { name }).collect()
    }

    /// Lets its program take this one's place, with the same streams, signals and exit code.
    pub fn take_over(&self, added_argument: Option<String>) -> Result<Status> {
        let mut program = self.build("")?;
        program.args(added_argument);
        #[cfg(unix)]
        let failure = std::os::unix::process::CommandExt::exec(&mut program);
        #[cfg(not(unix))]
        let failure = match program.status() {
            Ok(status) => std::process::exit(status.code().unwrap_or(Status::Refused as i32)),
            Err(failure) => failure,
        };
        Err(failure).with_context(|| format!("cannot start {}", self.name))
    }

    /// Runs its program as one of many.
    pub fn run(&self) -> Result<Status> {
        let status = self.build(" --quiet")?.stdin(Stdio::null()).status();
        let status = status.with_context(|| format!("cannot start {}", self.name))?;
        match status.code() {
            Some(0) => Ok(Status::Fine),
            Some(1) => Ok(Status::Wrong),
            Some(2) => Ok(Status::Refused),
            _ => bail!("{} has crashed ({status})", self.name),
        }
    }

    /// Builds its program, and gives that this one's arguments.
    fn build(&self, options: &str) -> Result<Command> {
        let name = &self.name;
        let mut cargo = Checkout::find()?.cargo(&format!(
            "build --profile xtask --package {name} --bin {name} --features cli \
             --message-format json-render-diagnostics{options}"
        ));
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
        ensure!(
            output.status.success(),
            "crates/{name} does not build; fix the errors above (its package and its program must be named `{name}`)"
        );
        let mut lines = output.stdout.rsplit(|&byte| byte == b'\n');
        let built = lines.find_map(|line| serde_json::from_slice::<Built>(line).ok());
        let built = built.with_context(|| format!("crates/{name} builds no program"))?;

        let (mut program, mut words) = (Command::new(built.executable), env::args_os());
        program.env(STARTED_AS, words.next().unwrap_or_default()).args(words);
        Ok(program)
    }
}
