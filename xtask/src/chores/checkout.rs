//! The checkout that a chore works in, and Cargo run there.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::terminal::{self, BOLD};

/// The runner's table of puzzles. A folder that holds it is a checkout.
pub const TABLE: &str = "xtask/src/table.rs";

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    /// Walks up from the current folder. The path that the runner was built in is of no use: for
    /// an installed one it lies in Cargo's cache.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot find the current folder")?;
        let is_root = |folder: &&Path| {
            folder.join(TABLE).is_file() && folder.join("crates/puzzle-kit").is_dir()
        };
        let root = here.ancestors().find(is_root).context(
            "this command needs a checkout of the puzzles workspace; clone it and run it there",
        )?;
        Ok(Self { root: root.to_owned() })
    }

    /// Cargo with `words`, which are split at spaces.
    pub fn cargo(&self, words: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.args(words.split(' ')).current_dir(&self.root);
        cargo
    }

    pub fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.root.join(file)).with_context(|| format!("cannot read {file}"))
    }

    /// The folder of each package.
    pub fn packages(&self) -> Result<Vec<PathBuf>> {
        let mut folders = vec![self.root.join("xtask")];
        for entry in fs::read_dir(self.root.join("crates"))? {
            folders.push(entry?.path());
        }
        Ok(folders)
    }
}

/// Shows a Cargo command, runs it, and tells whether it succeeded.
pub fn succeeds(cargo: &mut Command) -> Result<bool> {
    let words: Vec<_> = cargo.get_args().map(|word| word.to_string_lossy()).collect();
    terminal::tell(format_args!("{BOLD}$ cargo {}{BOLD:#}", words.join(" ")));
    Ok(cargo.status().context("cannot start cargo")?.success())
}
