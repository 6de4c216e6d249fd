//! Tells that a program has changed a file. No list can hold every way out of the copy, so the real
//! files are watched too.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, DirEntry, FileType, Metadata, Permissions};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::paths::{is_build_folder, is_private};
use super::plan::{Plan, StandIn};

/// Enough to tell that an entry has changed.
#[derive(PartialEq)]
pub struct Stamp {
    kind: FileType,
    permissions: Permissions,
    /// For all but a folder, whose entries are looked at themselves.
    length_and_time: Option<(u64, Option<SystemTime>)>,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        let length_and_time =
            (!metadata.is_dir()).then(|| (metadata.len(), metadata.modified().ok()));
        Self { kind: metadata.file_type(), permissions: metadata.permissions(), length_and_time }
    }
}

/// What the project's real files are like. Linked folders are not looked into, and neither are build
/// folders, which an editor changes all the time.
pub struct RealFiles {
    folders: BTreeSet<PathBuf>,
    stamps: HashMap<PathBuf, Stamp>,
    reported: BTreeSet<PathBuf>,
}

impl RealFiles {
    pub fn new(plan: &Plan, root: &Path) -> Self {
        let mut folders = BTreeSet::new();
        for (path, stand_in) in &plan.entries {
            let is_in_watched = path.parent().is_some_and(|parent| folders.contains(parent));
            let is_source = is_in_watched && *stand_in == StandIn::Folder && !is_build_folder(path);
            if path == root || is_source {
                folders.insert(path.clone());
            }
        }
        Self { stamps: stamps(&folders), folders, reported: BTreeSet::new() }
    }

    /// What has been changed, made or removed, and was not returned before.
    pub fn new_changes(&mut self) -> BTreeSet<PathBuf> {
        let (before, now) = (&self.stamps, stamps(&self.folders));
        let changed =
            before.keys().chain(now.keys()).filter(|&path| before.get(path) != now.get(path));
        changed.filter(|&path| self.reported.insert(path.clone())).cloned().collect()
    }
}

/// The entries of each folder, less the private ones, such as a shell's history.
fn stamps(folders: &BTreeSet<PathBuf>) -> HashMap<PathBuf, Stamp> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let stamp = |entry: DirEntry| Some((entry.path(), Stamp::of(&entry.metadata().ok()?)));
    entries.filter_map(stamp).filter(|(path, _)| !is_private(path)).collect()
}
