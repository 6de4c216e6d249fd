//! The user's command, and the paths that it names. No shell is involved.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dunce::canonicalize;

use super::paths::{is_separator, real, up_to_home};

/// Every path here is absolute, and has no symbolic link in it.
pub struct Invocation {
    pub executable: OsString,
    pub arguments: Vec<OsString>,
    pub here: PathBuf,
    /// The git work tree or else the current folder, widened to hold what relative paths name.
    pub root: PathBuf,
    /// The files and folders in the project that the command names, in order.
    pub named: Vec<PathBuf>,
    /// The user's input, if they have named a file.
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
        let here = canonicalize(".").context("cannot find the current folder")?;
        let file = file.filter(|&file| file != Path::new("-") && file.is_file());
        ensure!(
            fixed_name.is_none_or(|name| !name.has_root()
                && name.file_name().is_some()
                && !name.is_dir()),
            "--as takes the relative path of a file, such as input.txt or ../data/day2.txt"
        );

        let mut named: Vec<_> = command.iter().flat_map(|word| paths_in(word)).collect();
        named.retain(|path| path.exists());
        let work_tree = up_to_home(&here).find(|folder| folder.join(".git").exists());
        let mut root = work_tree.unwrap_or(&here).to_owned();
        for path in named.iter().map(PathBuf::as_path).chain(file).chain(fixed_name) {
            let ups = path.components().filter(|&step| step == Component::ParentDir).count();
            let top = here.ancestors().take(ups + 1).last().unwrap_or(&here);
            if path.is_relative() && root.starts_with(top) {
                top.clone_into(&mut root);
            }
        }
        let file = file.map(|file| real(&here.join(file)));
        let named = named.iter().map(|path| real(&here.join(path)));
        Ok(Self {
            executable: executable.clone(),
            arguments: arguments.into(),
            named: named.filter(|path| path.starts_with(&root)).collect(),
            file,
            fixed_name: fixed_name.map(|name| real(&here.join(name))),
            here,
            root,
        })
    }
}

/// What a word could name: a path, several paths, a Python module or a Java class.
fn paths_in(word: &OsStr) -> Vec<PathBuf> {
    let text = word.to_string_lossy();
    let value = text.split_once('=').map_or(&*text, |(_, value)| value);
    let compiled = [".py", ".class"].map(|ending| text.replace('.', "/") + ending);
    let mut paths: Vec<PathBuf> = vec![word.into(), value.into()];
    if !paths.iter().any(|path| path.exists()) {
        paths
            .extend(text.split(is_separator).map(PathBuf::from).chain(compiled.map(PathBuf::from)));
    }
    paths
}
