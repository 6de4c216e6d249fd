//! The checkout that a chore works in, and Cargo run there.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use puzzle_cli::terminal::{self, BOLD};

/// With any of these, insta would rewrite a snapshot, or not check it.
const INSTA_OVERRIDES: [&str; 4] =
    ["INSTA_FORCE_UPDATE", "INSTA_FORCE_UPDATE_SNAPSHOTS", "INSTA_FORCE_PASS", "INSTA_GLOB_FILTER"];

pub struct Checkout {
    pub root: PathBuf,
}

impl Checkout {
    pub fn find() -> Result<Self> {
        let root = puzzle_cli::checkout::root().context(
            "this command needs a checkout of the puzzles workspace; clone it and run it there",
        )?;
        Ok(Self { root })
    }

    /// Cargo with `words`, which are split at spaces.
    pub fn cargo(&self, words: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.args(words.split(' ')).current_dir(&self.root);
        for name in INSTA_OVERRIDES {
            cargo.env_remove(name);
        }
        cargo
    }

    pub fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.root.join(file)).with_context(|| format!("cannot read {file}"))
    }
}

/// Shows a command, runs it, and tells whether it succeeded.
pub fn succeeds(command: &mut Command) -> Result<bool> {
    let name =
        Path::new(command.get_program()).file_stem().unwrap_or_default().display().to_string();
    let words: Vec<_> = command.get_args().map(|word| word.to_string_lossy()).collect();
    terminal::tell(format_args!("{BOLD}$ {name} {}{BOLD:#}", words.join(" ")));
    Ok(command.status().with_context(|| format!("cannot start {name}"))?.success())
}

/// Cargo's words for the tests and benchmarks of one puzzle. One in the table may have a
/// workbench. Any other has only the feature `cli`, which they do not need.
pub fn package(puzzle: &str) -> String {
    let features = if puzzle_table::find(puzzle).is_some() { " --all-features" } else { "" };
    format!("--package {puzzle}{features}")
}
