//! The user's command, and the paths that it names. No shell is involved.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::platform;

const PLACEHOLDER: &str = "{}";

/// Every path here is absolute, and free of `..`.
pub struct Invocation {
    executable: OsString,
    arguments: Vec<OsString>,
    pub here: PathBuf,
    /// The git work tree or else the current folder, widened to hold what relative paths name.
    pub root: PathBuf,
    /// The files and folders in the project that the command names, in order.
    pub named: Vec<PathBuf>,
    /// The user's input, if they have named it.
    pub file: Option<PathBuf>,
    pub fixed_name: Option<PathBuf>,
}

impl Invocation {
    pub fn new(
        command: &[OsString],
        file: Option<&Path>,
        fixed_name: Option<&Path>,
    ) -> Result<Self> {
        let (executable, arguments) = command.split_first().context("no program was named")?;
        let here = env::current_dir().context("cannot find the current folder")?;
        let file = file.filter(|&file| file != Path::new("-"));
        ensure!(
            fixed_name.is_none_or(|name| !name.has_root()
                && name.file_name().is_some()
                && !name.is_dir()),
            "--as takes the relative path of a file, such as input.txt or ../data/day2.txt"
        );

        // An interpreter that is named by its absolute path stays where it is.
        let words =
            [executable].into_iter().filter(|word| Path::new(word).is_relative()).chain(arguments);
        let named: Vec<_> =
            words.flat_map(|word| paths_in(word)).filter(|path| path.exists()).collect();
        let work_tree = here.ancestors().find(|folder| folder.join(".git").exists());
        let mut root = work_tree.unwrap_or(&here).to_owned();
        for path in named.iter().map(PathBuf::as_path).chain(file).chain(fixed_name) {
            while path.is_relative() && !resolve(&here, path).starts_with(&root) && root.pop() {}
        }
        let named =
            named.iter().map(|path| resolve(&here, path)).filter(|path| path.starts_with(&root));
        Ok(Self {
            executable: executable.clone(),
            arguments: arguments.into(),
            named: named.collect(),
            file: file.map(|file| resolve(&here, file)),
            fixed_name: fixed_name.map(|name| resolve(&here, name)),
            here,
            root,
        })
    }

    /// Whether the user has said how the program gets its input.
    pub fn names_a_way_in(&self) -> bool {
        self.fixed_name.is_some()
            || self.arguments.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER))
    }

    /// The command for a mirror. `mirrored` takes a path of the project there, and `case` is a file
    /// that holds the case.
    pub fn command(
        &self,
        mirrored: impl Fn(&Path) -> PathBuf,
        case: &Path,
        build_folder: &Path,
    ) -> Command {
        let executable = Path::new(&self.executable);
        let mut command = Command::new(match executable.components().count() {
            1 => platform::find_executable(executable),
            _ if executable.is_relative() => mirrored(&resolve(&self.here, executable)),
            _ => executable.to_owned(),
        });
        let case = self.fixed_name.as_deref().map_or(case.to_owned(), &mirrored);
        for argument in &self.arguments {
            let (option, path) = split_option(argument);
            let moved = match argument.to_str() {
                Some(word) if word.contains(PLACEHOLDER) => {
                    command.arg(word.replace(PLACEHOLDER, &case.to_string_lossy()));
                    continue;
                }
                _ if path.is_relative() => path.to_owned(),
                _ if self.named.contains(&resolve(&self.here, path)) => {
                    mirrored(&resolve(&self.here, path))
                }
                _ if self.file == Some(resolve(&self.here, path)) => case.clone(),
                _ => path.to_owned(),
            };
            command.arg([option.as_ref(), moved.as_os_str()].join(OsStr::new("")));
        }
        let folder = mirrored(&self.here);
        // Both would write through a link: caches, or a build that may have the case compiled in.
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        if executable.file_stem() == Some("cargo".as_ref()) {
            command.env("CARGO_TARGET_DIR", build_folder);
        }
        command.env("PWD", &folder).current_dir(folder);
        command
    }
}

/// `--option=` if the word starts so, and the rest.
fn split_option(word: &OsStr) -> (&str, &Path) {
    match word
        .to_str()
        .filter(|word| word.starts_with('-'))
        .and_then(|word| Some(word.split_at(word.find('=')? + 1)))
    {
        Some((option, path)) => (option, path.as_ref()),
        None => ("", word.as_ref()),
    }
}

/// What a word could name: a path, those of a class path or a shell's script, a module or a class.
fn paths_in(word: &OsStr) -> Vec<PathBuf> {
    let (_, whole) = split_option(word);
    let text = whole.to_string_lossy();
    let pieces =
        text.split([' ', ':', ';', '<', '\'', '"']).filter(|_| !whole.exists()).map(PathBuf::from);
    let compiled = [".py", ".class"].map(|ending| PathBuf::from(text.replace('.', "/") + ending));
    [whole.to_owned()].into_iter().chain(pieces).chain(compiled).collect()
}

/// `path` as seen from `here`, by its text alone.
fn resolve(here: &Path, path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in here.join(path).components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            other => resolved.push(other),
        }
    }
    resolved
}
