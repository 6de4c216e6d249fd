//! What a copy of the project holds. It is worked out once, nearest to the program first.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use super::invocation::Invocation;
use super::paths::{
    below, is_build_cache, is_environment, is_in_build, is_installed, is_private, real, up_to_home,
};

/// How much is copied of the project, and of the folders around it.
const PROJECT: Budget = Budget { entries: 20_000, bytes: 512 << 20 };
const AROUND: Budget = Budget { entries: 1000, bytes: 32 << 20 };

/// How many folders above the project are copied too, for a helper or a setting that lies there.
const FOLDERS_ABOVE: usize = 2;

#[derive(Clone, Copy)]
struct Budget {
    entries: usize,
    bytes: u64,
}

/// What stands in a copy for a file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StandIn {
    Folder,
    /// A copy of the file.
    File,
    /// The case of each run.
    Case,
    /// For a symbolic link, a link to the copy of this target.
    LinkToCopy(PathBuf),
    /// The program can read through this.
    LinkToOriginal,
}

#[derive(Default)]
pub struct Plan {
    /// By the original's path. A folder sorts before what it holds.
    pub entries: BTreeMap<PathBuf, StandIn>,
    /// Where the program runs.
    pub here: PathBuf,
    /// The size of one copy.
    pub bytes: u64,
    /// The project's files with their lengths, nearest first.
    pub files: Vec<(PathBuf, u64)>,
}

impl Plan {
    pub fn new(invocation: &Invocation) -> Self {
        Self::within(invocation, PROJECT)
    }

    fn within(invocation: &Invocation, budget: Budget) -> Self {
        let Invocation { here, root, named, file, fixed_name, .. } = invocation;
        let is_own = |path: &&PathBuf| !below(root, path).any(is_installed);
        let starts: Vec<_> = named.iter().rev().filter(is_own).chain([here]).collect();
        let cases: Vec<_> = file.iter().chain(fixed_name).collect();
        let needed: HashSet<_> =
            starts.iter().chain(&cases).flat_map(|path| path.ancestors()).collect();
        let (plan, seen, private) = Default::default();
        let mut walk = Walk { plan, root, needed, seen, private };

        let nearest_first = starts.iter().flat_map(|start| below(root, start).chain([&**root]));
        let files = walk.add(nearest_first, budget);
        let above = up_to_home(root).skip(1).take(FOLDERS_ABOVE);
        walk.add(above.filter(|folder| folder.parent().is_some()), AROUND);

        let mut plan = Self { here: here.clone(), files, ..walk.plan };
        plan.entries.extend(cases.into_iter().map(|case| (case.clone(), StandIn::Case)));
        for path in walk.private {
            plan.link_unless_planned(path);
        }
        plan.complete_folders();
        plan
    }

    /// Links a path. If a symbolic link has had something in it copied, the rest of it is linked.
    fn link_unless_planned(&mut self, path: PathBuf) {
        let next = self.entries.range(path.clone()..).next();
        match next.map(|(next, _)| next).filter(|next| next.starts_with(&path)) {
            None => _ = self.entries.insert(path, StandIn::LinkToOriginal),
            Some(planned) if *planned == path => (),
            Some(_) => {
                for inside in list(&path, AROUND.entries).unwrap_or_default() {
                    self.link_unless_planned(inside);
                }
            }
        }
    }

    /// Gives each entry the folders above it. What lies behind a link is dropped, since placing it
    /// would write to the original.
    fn complete_folders(&mut self) {
        for (path, stand_in) in std::mem::take(&mut self.entries) {
            let is_link =
                |above| self.entries.get(above).is_some_and(|above| *above != StandIn::Folder);
            if !path.ancestors().any(is_link) {
                self.entries
                    .extend(path.ancestors().map(|above| (above.to_owned(), StandIn::Folder)));
                self.entries.insert(path, stand_in);
            }
        }
    }
}

struct Walk<'a> {
    plan: Plan,
    root: &'a Path,
    /// What the command names, and the folders on the way there. These are never linked.
    needed: HashSet<&'a Path>,
    seen: HashSet<PathBuf>,
    /// What is not looked into, because it lies in the home folder and is not needed.
    private: Vec<PathBuf>,
}

impl Walk<'_> {
    /// Plans `starts` and what they hold. Returns the files with their lengths.
    fn add<'p>(
        &mut self,
        starts: impl Iterator<Item = &'p Path>,
        mut budget: Budget,
    ) -> Vec<(PathBuf, u64)> {
        let mut queue: VecDeque<_> = starts.map(Path::to_owned).collect();
        // Build folders wait until the sources are in.
        let mut built = VecDeque::new();
        let (mut files, mut too_large) = (Vec::new(), Vec::new());
        while let Some(path) = queue.pop_front().or_else(|| built.pop_front()) {
            let Ok(metadata) = path.symlink_metadata() else { continue };
            let is_needed = self.needed.contains(&*path);
            if !self.seen.insert(path.clone()) || (!is_needed && is_build_cache(&path)) {
                continue;
            }
            let stand_in = if let Ok(target) = path.read_link() {
                let target = real(&path.with_file_name("").join(target));
                if !self.root.starts_with(&target) {
                    queue.push_back(target.clone());
                }
                StandIn::LinkToCopy(target)
            } else if metadata.is_file() {
                files.push((path, metadata.len()));
                continue;
            } else if !metadata.is_dir()
                || (!is_needed && (is_installed(&path) || is_environment(&path)))
            {
                StandIn::LinkToOriginal
            } else {
                let is_exempt = is_needed && path.starts_with(self.root);
                let Some(listing) =
                    list(&path, if is_exempt { usize::MAX } else { budget.entries })
                else {
                    too_large.push(path);
                    continue;
                };
                budget.entries = budget.entries.saturating_sub(listing.len());
                let (private, listing): (Vec<_>, Vec<_>) = listing
                    .into_iter()
                    .partition(|path| is_private(path) && !self.needed.contains(&**path));
                self.private.extend(private);
                if is_in_build(self.root, &path) { &mut built } else { &mut queue }.extend(listing);
                StandIn::Folder
            };
            self.plan.entries.insert(path, stand_in);
        }

        let mut by_size: Vec<_> = files.iter().collect();
        by_size.sort_by_cached_key(|(path, length)| (is_in_build(self.root, path), *length));
        for (path, length) in by_size {
            if *length <= budget.bytes || self.needed.contains(&**path) {
                budget.bytes = budget.bytes.saturating_sub(*length);
                self.plan.bytes += length;
                self.plan.entries.insert(path.clone(), StandIn::File);
            } else {
                too_large.push(path.clone());
            }
        }
        too_large.retain(|path| !self.needed.contains(&**path) && !is_in_build(self.root, path));
        self.plan.entries.extend(too_large.into_iter().map(|path| (path, StandIn::LinkToOriginal)));
        files
    }
}

/// A folder's entries, unless it has more than `most`.
fn list(folder: &Path, most: usize) -> Option<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(most.saturating_add(1));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    (paths.len() <= most).then_some(paths)
}

#[test]
fn what_is_over_the_budget_is_linked_unless_it_is_built_or_named() {
    let folder = tempfile::tempdir().unwrap();
    let root = real(folder.path());
    for (name, length) in [
        ("day2.py", 50),
        ("helper.py", 5),
        ("video", 40),
        ("lib/small", 5),
        ("photos/1", 1),
        ("photos/2", 1),
        ("photos/3", 1),
        ("target/binary", 40),
        ("node_modules/package", 1),
    ] {
        fs::create_dir_all(root.join(name).with_file_name("")).unwrap();
        fs::write(root.join(name), vec![0; length]).unwrap();
    }
    let mut invocation = Invocation::new(&["python".into()], None, None).unwrap();
    (invocation.here, invocation.root) = (root.clone(), root.clone());
    invocation.named = vec![root.join("day2.py")];

    let plan = Plan::within(&invocation, Budget { entries: 10, bytes: 20 });
    let stand_in = |name| plan.entries.get(&root.join(name)).cloned();
    for copied in ["day2.py", "helper.py", "lib/small"] {
        assert_eq!(stand_in(copied), Some(StandIn::File), "{copied}");
    }
    for linked in ["video", "photos", "node_modules"] {
        assert_eq!(stand_in(linked), Some(StandIn::LinkToOriginal), "{linked}");
    }
    assert_eq!((stand_in("target"), stand_in("target/binary")), (Some(StandIn::Folder), None));
}
