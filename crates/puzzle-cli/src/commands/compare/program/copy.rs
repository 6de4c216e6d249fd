//! One copy of the project. Each file lies at its whole original path below the copy's folder, so
//! that no relative path leads out of it.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, FileType, Metadata, Permissions};
use std::io::{self, Write};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::time::SystemTime;

use super::paths::is_build_folder;
use super::plan::{Plan, StandIn};
use super::platform;

pub struct ProjectCopy {
    folder: PathBuf,
    /// What each entry was like when it was placed.
    stamps: HashMap<PathBuf, Stamp>,
}

/// Enough to tell that an entry has changed.
#[derive(PartialEq)]
struct Stamp {
    kind: FileType,
    permissions: Permissions,
    /// For all but a folder, whose entries are looked at themselves.
    length_and_time: Option<(u64, Option<SystemTime>)>,
}

impl Stamp {
    fn of(metadata: &Metadata) -> Self {
        let length_and_time =
            (!metadata.is_dir()).then(|| (metadata.len(), metadata.modified().ok()));
        Self { kind: metadata.file_type(), permissions: metadata.permissions(), length_and_time }
    }
}

impl ProjectCopy {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, stamps: HashMap::new() }
    }

    /// What holds all the other paths here.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the copy of an absolute path is.
    pub fn path_of(&self, original: &Path) -> PathBuf {
        let mut path = self.folder.join("copy");
        for step in original.components() {
            match step {
                Component::RootDir => (),
                // A Windows drive becomes a folder.
                Component::Prefix(drive) => {
                    path.push(drive.as_os_str().to_string_lossy().replace([':', '\\', '?'], ""));
                }
                _ => path.push(step),
            }
        }
        path
    }

    /// The case, for standard input and `{}`.
    pub fn case_file(&self) -> PathBuf {
        self.folder.join("case.txt")
    }

    pub fn build_folder(&self) -> PathBuf {
        self.folder.join("build")
    }

    /// It is empty at the start of each run, so that no answer is cached from one case to the next.
    pub fn temporary_folder(&self) -> PathBuf {
        self.folder.join("tmp")
    }

    /// Turns the copy's paths in a line of output back into the user's own.
    pub fn unmapper(&self, project: &Path) -> impl Fn(&str) -> String + Clone + Send + use<> {
        let top = project.ancestors().last().unwrap_or(project);
        let start = |folder: &Path| format!("{}{MAIN_SEPARATOR}", folder.display());
        let (copy, scratch) = (start(&self.path_of(top)), start(&self.folder));
        let top = top.display().to_string();
        move |line| line.replace(&copy, &top).replace(&scratch, "")
    }

    /// Undoes what the last run changed, places what is missing, and puts the case in.
    ///
    /// The program may have put a link where a folder was. Each folder is checked before what it
    /// holds, so nothing is written or removed through such a link.
    pub fn restore(&mut self, plan: &Plan, case: &[u8]) -> io::Result<()> {
        let (top, mut unchanged) = (self.folder.join("copy"), HashSet::new());
        for folder in [&self.folder, &top] {
            remove_unless_folder(folder)?;
            fs::create_dir_all(folder)?;
        }
        self.remove_changes(&top, &self.path_of(&plan.here), &mut unchanged)?;
        for (original, stand_in) in &plan.entries {
            let path = self.path_of(original);
            if *stand_in == StandIn::Folder && !unchanged.contains(&path) {
                remove_unless_folder(&path)?;
            }
            let is_there = unchanged.contains(&path) || path.symlink_metadata().is_ok();
            if *stand_in == StandIn::Case || !is_there {
                self.place(stand_in, original, case)?;
                if let Ok(metadata) = path.symlink_metadata() {
                    self.stamps.insert(path, Stamp::of(&metadata));
                }
            }
        }
        remove(&self.temporary_folder())?;
        fs::create_dir(self.temporary_folder())?;
        write_anew(&self.case_file(), case)
    }

    /// Build folders stay as they are, so that the next build is quick. `here` and the folders above
    /// it never count as such.
    fn remove_changes(
        &self,
        folder: &Path,
        here: &Path,
        unchanged: &mut HashSet<PathBuf>,
    ) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let metadata = path.symlink_metadata()?;
            if metadata.is_dir() && is_build_folder(&path) && !here.starts_with(&path) {
                continue;
            }
            if self.stamps.get(&path) != Some(&Stamp::of(&metadata)) {
                remove(&path)?;
                continue;
            }
            if metadata.is_dir() {
                self.remove_changes(&path, here, unchanged)?;
            }
            unchanged.insert(path);
        }
        Ok(())
    }

    /// What cannot be read or linked is left out. An error in writing is returned.
    fn place(&self, stand_in: &StandIn, original: &Path, case: &[u8]) -> io::Result<()> {
        let path = &self.path_of(original);
        match stand_in {
            StandIn::Case => write_anew(path, case),
            StandIn::Folder => fs::create_dir(path),
            StandIn::File => File::open(original).map_or(Ok(()), |from| copy_file(from, path)),
            StandIn::LinkToCopy(target) => link(original, &self.path_of(target), path),
            StandIn::LinkToOriginal => link(original, original, path),
        }
    }
}

/// Keeps the time, by which build tools tell that a file has not changed.
fn copy_file(mut from: File, path: &Path) -> io::Result<()> {
    let mut to = File::create_new(path)?;
    io::copy(&mut from, &mut to)?;
    let metadata = from.metadata()?;
    to.set_modified(metadata.modified()?)?;
    to.set_permissions(metadata.permissions())
}

/// Some systems cannot link everything. A lack of room must not pass for that.
fn link(original: &Path, target: &Path, path: &Path) -> io::Result<()> {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match platform::link(original, target, path) {
        Err(error) if matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge) => {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// Never writes into what is there, which could be a link.
fn write_anew(path: &Path, content: &[u8]) -> io::Result<()> {
    remove(path)?;
    File::create_new(path)?.write_all(content)
}

fn remove_unless_folder(path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
        Ok(())
    } else {
        remove(path)
    }
}

/// Removes a file, a link or a whole folder, even a read-only one. It never follows a link.
pub fn remove(path: &Path) -> io::Result<()> {
    let Ok(metadata) = path.symlink_metadata() else { return Ok(()) };
    platform::make_removable(path, &metadata)?;
    if metadata.is_dir() {
        for entry in fs::read_dir(path)? {
            remove(&entry?.path())?;
        }
    }
    // On Windows, a link to a folder is removed as a folder is.
    fs::remove_file(path).or_else(|_| fs::remove_dir(path))
}
