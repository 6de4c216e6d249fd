//! `snapshots`: runs the tests, and finds snapshots that are changed, missing or stale.
//!
//! A test that runs on only some platforms must have no snapshot, which would be stale on the others.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use puzzle_cli::status::Status;
use puzzle_cli::terminal;
use puzzle_kit::excerpt::escape;
use tempfile::NamedTempFile;

use crate::checkout::{Checkout, package, succeeds};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle [default: the whole workspace]
    pub puzzle: Option<String>,
    /// Write changed and missing snapshots, and delete stale ones
    #[arg(long)]
    pub accept: bool,
}

pub fn execute(args: &Args) -> Result<Status> {
    let passed = test(&Checkout::find()?, "--tests --quiet", args)?;
    Ok(Status::fine_if(passed))
}

/// Runs the tests of one puzzle or the workspace, with `options`. insta itself prints the differences.
pub fn test(
    checkout: &Checkout,
    options: &str,
    &Args { ref puzzle, accept }: &Args,
) -> Result<bool> {
    // insta would panic at such a link.
    let fixtures = files_in(&checkout.root.join("fixtures").join(puzzle.as_deref().unwrap_or("")))?;
    if let Some(link) = fixtures.iter().find(|file| !file.exists()) {
        let link = link.strip_prefix(&checkout.root)?.display();
        bail!("{link} is a link to a file that does not exist; mend the link, or delete it");
    }
    let references = NamedTempFile::new()?;
    let (packages, folders) = match puzzle {
        Some(name) => (package(name), vec![format!("crates/{name}")]),
        None => ("--workspace".to_owned(), vec!["crates".to_owned(), "xtask".to_owned()]),
    };
    let name = puzzle.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
    let accepting = format!("`cargo xtask snapshots{name} --accept`");
    let mut cargo = checkout.cargo(&format!("test {packages} --no-fail-fast {options}"));
    cargo.env("INSTA_UPDATE", if accept { "always" } else { "no" });
    cargo.env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path());
    let before = stored(checkout, &folders)?;
    let has_passed = succeeds(&mut cargo)?;
    let after = stored(checkout, &folders)?;
    // No snapshot is stored unseen.
    for (path, text) in after.iter().filter(|&(path, text)| before.get(path) != Some(text)) {
        let content = text.splitn(3, "---\n").last().unwrap_or(text);
        let name = terminal::path(path.strip_prefix(&checkout.root)?);
        terminal::print(format_args!("wrote {name}:"))?;
        content.lines().try_for_each(|line| terminal::print(format_args!("  {}", escape(line))))?;
    }
    if !has_passed {
        // A failed test may not have reached all its snapshots, so none can be called stale.
        terminal::error(if accept {
            "tests failed, and not because of a changed snapshot; fix the errors above first"
                .to_owned()
        } else {
            format!("tests failed; if a snapshot's change is right, run {accepting}")
        });
        return Ok(false);
    }

    let references = fs::read_to_string(references.path())?;
    let used: HashSet<_> = references.lines().flat_map(fs::canonicalize).collect();
    let mut passed = true;
    for snapshot in after.into_keys() {
        if used.contains(&snapshot.canonicalize()?) {
            continue;
        }
        let name = terminal::path(snapshot.strip_prefix(&checkout.root)?);
        if accept {
            fs::remove_file(&snapshot)?;
            terminal::note(format_args!("deleted {name}, which no test uses"));
        } else {
            terminal::error(format_args!("no test uses {name}; {accepting} deletes it"));
            passed = false;
        }
    }
    if passed {
        terminal::note(format_args!("the snapshots are up to date ({} in all)", used.len()));
    }
    Ok(passed)
}

/// Each snapshot in some folders, with its text.
fn stored(checkout: &Checkout, folders: &[String]) -> Result<BTreeMap<PathBuf, String>> {
    let mut stored = BTreeMap::new();
    for folder in folders {
        for file in files_in(&checkout.root.join(folder))? {
            if file.extension().is_some_and(|extension| extension == "snap") {
                stored.insert(file.clone(), String::from_utf8_lossy(&fs::read(file)?).into_owned());
            }
        }
    }
    Ok(stored)
}

/// The files and links in a folder, at any depth, less what is built or installed.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if !folder.is_dir() || folder.ends_with("target") || folder.ends_with("node_modules") {
        return Ok(files);
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && !path.is_symlink() {
            files.extend(files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}
