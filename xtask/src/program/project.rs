//! A bounded look at the user's project: where their inputs are, and what a mirror of it holds.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use puzzle_engine::Entry;
use puzzle_engine::compare::InputTest;

use super::invocation::Invocation;

/// How many entries are looked at in the search for inputs, and how many files are read.
const SEARCHED: usize = 20_000;
const READ: usize = 2000;
/// A folder with more entries is linked whole, unless the program runs in it.
const LARGE_FOLDER: usize = 1000;
/// How many entries are listed of a large folder that the program runs in.
const LISTED: usize = 200_000;
/// How many entries and bytes are copied for each run. The nearest come first, and the rest is linked.
const COPIED: usize = 1000;
const COPIED_BYTES: u64 = 32 << 20;
const LARGE_FILE: u64 = 1 << 20;
/// How many folders above the project are there as links, for a helper or a setting that lies there.
const FOLDERS_ABOVE: usize = 2;

/// What stands in a mirror for an entry of the project.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StandIn {
    Folder,
    /// Python and Node resolve links, and would look for the input beside the original.
    Copy,
    Link,
    Case,
}

pub struct Project {
    /// A folder sorts before what it holds, so the first is the top of the mirror.
    pub layout: BTreeMap<PathBuf, StandIn>,
    /// The valid inputs of about real size.
    inputs: Vec<PathBuf>,
}

/// A folder's entries, each with its length if it is a file.
type Listing = Vec<(PathBuf, Option<u64>)>;

impl Project {
    pub fn survey(puzzle: &Entry, invocation: &Invocation) -> Self {
        let Invocation { here, root, named, file, fixed_name, .. } = invocation;
        let given: Vec<_> =
            file.iter().chain(fixed_name).filter(|path| path.starts_with(root)).collect();
        let folder_of =
            |path: &PathBuf| if path.is_dir() { path.clone() } else { path.with_file_name("") };
        let starts = named.iter().rev().chain([here]).chain(given.iter().copied()).map(folder_of);
        let starts: Vec<_> = starts.collect();
        let listings = explore(root, &starts);

        let test = InputTest::new(puzzle);
        let files = listings.iter().flat_map(|(_, listing)| listing);
        let likely =
            files.filter(|(_, length)| length.is_some_and(|length| test.could_pass(length)));
        let inputs = likely.take(READ).map(|(path, _)| path.clone());
        let inputs: Vec<_> =
            inputs.filter(|path| fs::read(path).is_ok_and(|bytes| test.passes(&bytes))).collect();

        let cases: Vec<_> = inputs.iter().chain(given).collect();
        let needed = starts
            .iter()
            .map(PathBuf::as_path)
            .chain(cases.iter().filter_map(|case| case.parent()));
        let needed: HashSet<_> =
            needed.flat_map(Path::ancestors).filter(|folder| folder.starts_with(root)).collect();
        let mut layout = lay_out(&listings, &needed);
        for folder in root.ancestors().skip(1).take(FOLDERS_ABOVE) {
            let beside = list(folder, LARGE_FOLDER / 4).unwrap_or_default();
            for (path, _) in beside {
                layout.entry(path).or_insert(StandIn::Link);
            }
            layout.insert(folder.to_owned(), StandIn::Folder);
        }
        let programs = named.iter().filter(|path| path.is_file() && !path.is_symlink());
        layout.extend(programs.map(|path| (path.clone(), StandIn::Copy)));
        layout.extend(needed.into_iter().map(|folder| (folder.to_owned(), StandIn::Folder)));
        layout.extend(cases.into_iter().map(|case| (case.clone(), StandIn::Case)));
        Self { layout, inputs }
    }

    /// The user's input, as a path from the current folder: one that they name, or else the nearest
    /// to their program.
    pub fn nearest_input(&self, invocation: &Invocation) -> Result<Option<PathBuf>> {
        let Invocation { here, named, fixed_name, .. } = invocation;
        let sources = || named.iter().rev().filter(|path| !self.inputs.contains(path));
        let program = sources().find(|path| path.is_file()).and_then(|path| path.parent());
        let program = program.or(sources().next().map(PathBuf::as_path)).unwrap_or(here);
        let distance = |input: &PathBuf| {
            let is_named = named.contains(input) || fixed_name.as_ref() == Some(input);
            if is_named { 0 } else { route(program, input).components().count() }
        };
        let least = self.inputs.iter().map(distance).min();
        let mut nearest: Vec<_> =
            self.inputs.iter().filter(|input| Some(distance(input)) == least).collect();
        nearest.sort();
        nearest.dedup_by_key(|input| fs::read(input).ok());
        match nearest[..] {
            [only] => Ok(Some(route(here, only))),
            [first, second, ..] if !invocation.names_a_way_in() => bail!(
                "{} and {} could both be your input; name yours before the `--`",
                route(here, first).display(),
                route(here, second).display()
            ),
            _ => Ok(None),
        }
    }
}

/// The folders around `starts`, nearest first, until the search's budget is spent.
fn explore(root: &Path, starts: &[PathBuf]) -> Vec<(PathBuf, Listing)> {
    let is_on_the_way = |folder: &Path| starts.iter().any(|start| start.starts_with(folder));
    let (mut queue, mut seen) = (starts.iter().cloned().collect::<VecDeque<_>>(), HashSet::new());
    let (mut listings, mut searched) = (Vec::new(), 0);
    while let Some(folder) = queue.pop_front() {
        let listing = match is_on_the_way(&folder) {
            _ if !folder.starts_with(root) || !seen.insert(folder.clone()) => continue,
            true => list_the_unusual(&folder),
            false if searched >= SEARCHED || is_generated(&folder) || leads_back(&folder) => {
                continue;
            }
            false => {
                let listing = list(&folder, LARGE_FOLDER);
                searched += 1 + listing.as_ref().map_or(LARGE_FOLDER / 10, |_| 0);
                let Some(listing) = listing else { continue };
                listing
            }
        };
        searched += listing.len();
        queue.extend(
            listing
                .iter()
                .filter(|(path, length)| length.is_none() && path.is_dir())
                .map(|(path, _)| path.clone()),
        );
        queue.extend(folder.parent().map(Path::to_owned));
        listings.push((folder, listing));
    }
    listings
}

/// A tool's own folder, which holds nothing that the user wrote, or the system's, whose files may
/// block whoever reads them.
fn is_generated(folder: &Path) -> bool {
    [".git", "node_modules", "/dev", "/proc", "/sys"].iter().any(|name| folder.ends_with(name))
        || ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|mark| folder.join(mark).exists())
}

fn leads_back(folder: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    let ends = || real(folder).zip(real(folder.parent()?));
    folder.is_symlink() && ends().is_none_or(|(target, parent)| parent.starts_with(target))
}

/// A folder's entries, unless it has more than `most`.
fn list(folder: &Path, most: usize) -> Option<Listing> {
    let paths = paths_in(folder, most + 1);
    (paths.len() <= most).then(|| with_lengths(paths))
}

/// Of a huge folder, what has the rarest endings: the sources and the input, among the downloads.
fn list_the_unusual(folder: &Path) -> Listing {
    let mut paths = paths_in(folder, LISTED);
    let mut counts: HashMap<_, usize> = HashMap::new();
    let kind = |path: &PathBuf| {
        let digits = path
            .file_name()
            .map(|name| name.to_string_lossy().matches(char::is_numeric).count().min(3));
        (path.extension().map(ToOwned::to_owned), digits)
    };
    for path in &paths {
        *counts.entry(kind(path)).or_default() += 1;
    }
    paths.sort_by_cached_key(|path| counts[&kind(path)]);
    paths.truncate(2 * LARGE_FOLDER);
    with_lengths(paths)
}

fn paths_in(folder: &Path, most: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(most);
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn with_lengths(paths: Vec<PathBuf>) -> Listing {
    let length =
        |path: &Path| path.metadata().ok().filter(fs::Metadata::is_file).map(|file| file.len());
    paths.into_iter().map(|path| (path.clone(), length(&path))).collect()
}

/// Opens the `needed` folders, and others while the budget for copying lasts.
fn lay_out(listings: &[(PathBuf, Listing)], needed: &HashSet<&Path>) -> BTreeMap<PathBuf, StandIn> {
    let (mut layout, mut entries, mut bytes) = (BTreeMap::new(), 0, 0);
    for (folder, listing) in listings {
        let is_reached = layout.contains_key(folder);
        if !(needed.contains(folder.as_path()) || is_reached && entries + listing.len() <= COPIED) {
            continue;
        }
        layout.insert(folder.clone(), StandIn::Folder);
        for (path, length) in listing {
            entries += 1;
            let fits = |&length: &u64| {
                length <= LARGE_FILE && bytes + length <= COPIED_BYTES && entries <= COPIED
            };
            let copied = length.filter(fits).filter(|_| !path.is_symlink());
            bytes += copied.unwrap_or(0);
            layout.entry(path.clone()).or_insert(copied.map_or(StandIn::Link, |_| StandIn::Copy));
        }
    }
    layout
}

/// The relative path from a folder to a file.
fn route(from: &Path, to: &Path) -> PathBuf {
    let mut ways = from
        .ancestors()
        .enumerate()
        .filter_map(|(ups, above)| Some((ups, to.strip_prefix(above).ok()?)));
    ways.next()
        .map_or(to.to_owned(), |(ups, down)| vec![".."; ups].iter().collect::<PathBuf>().join(down))
}
