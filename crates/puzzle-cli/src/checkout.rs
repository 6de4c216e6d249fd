//! Finds the checkout that the current folder is in.

use std::env;
use std::path::{Path, PathBuf};

/// Walks up from the current folder. The path that the program was built in is of no use: for an
/// installed one it lies in Cargo's cache.
#[must_use]
pub fn root() -> Option<PathBuf> {
    let is_root = |folder: &&Path| folder.join("crates/puzzle-table/src/lib.rs").is_file();
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}
