//! The user's command, and the paths that it names. No shell is involved.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{self, Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use dunce::canonicalize;

use super::copy::ProjectCopy;
use super::platform;

const PLACEHOLDER: &str = "{}";

/// Set for every run, unless the user has set it.
const DEFAULTS: [(&str, &str); 4] = [
    // In a pipe, Python would hold an answer back until it ends, and on Windows fail on `→`.
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    // These would write into a linked virtual environment.
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("UV_NO_SYNC", "1"),
];

/// Every path here is absolute, and has no symbolic link in it.
pub struct Invocation {
    executable: OsString,
    arguments: Vec<OsString>,
    pub here: PathBuf,
    /// The git work tree or else the current folder, widened to hold what relative paths name.
    pub root: PathBuf,
    /// The files and folders in the project that the command names, in order.
    pub named: Vec<PathBuf>,
    /// The files outside the project that its arguments name, other than the user's input.
    pub outside: Vec<PathBuf>,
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
        let work_tree = here.ancestors().find(|folder| folder.join(".git").exists());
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
        let absolute =
            arguments.iter().map(Path::new).filter(|path| path.is_absolute() && path.is_file());
        let mut outside: Vec<_> = absolute.map(real).collect();
        outside.retain(|path| !path.starts_with(&root) && Some(path) != file.as_ref());
        Ok(Self {
            executable: executable.clone(),
            arguments: arguments.into(),
            named: named.filter(|path| path.starts_with(&root)).collect(),
            outside,
            file,
            fixed_name: fixed_name.map(|name| real(&here.join(name))),
            here,
            root,
        })
    }

    /// The command for one run in a copy.
    pub fn command(&self, copy: &ProjectCopy) -> Result<Command> {
        let folder = copy.path_of(&self.here);
        let executable = PathBuf::from(self.redirect(&self.executable, copy));
        let mut command = Command::new(match executable.components().count() {
            1 => platform::find_executable(&executable, &folder),
            _ => folder.join(executable),
        });
        command.args(self.arguments.iter().map(|word| self.redirect(word, copy)));
        command.envs(DEFAULTS.into_iter().filter(|(name, _)| env::var_os(name).is_none()));
        // Cargo may be set up to share one build folder, where a case could be compiled in.
        command.env("CARGO_TARGET_DIR", "target").env("CARGO_BUILD_BUILD_DIR", copy.build_folder());
        command.env("PWD", &folder).current_dir(folder).stdin(File::open(copy.case_file())?);
        Ok(command)
    }

    /// Points `{}` at the case, and each absolute path that leads into the project at the copy.
    fn redirect(&self, word: &OsStr, copy: &ProjectCopy) -> OsString {
        let Some(mut rest) = word.to_str() else { return word.to_owned() };
        let mut redirected = String::new();
        // A short option may have its path attached, as in `-o/home/me/out`.
        if let Some((option, path)) = rest.split_at_checked(2)
            && option.starts_with('-')
        {
            (redirected, rest) = (option.to_owned(), path);
        }
        while !rest.is_empty() {
            if let Some((original, after)) = self.split_project_path(rest) {
                redirected += &copy.path_of(&original).to_string_lossy();
                rest = after;
            }
            let (piece, after) =
                rest.split_at(rest.find(is_separator).map_or(rest.len(), |at| at + 1));
            redirected += piece;
            rest = after;
        }
        let case = self.fixed_name.as_ref().map_or(copy.case_file(), |name| copy.path_of(name));
        redirected.replace(PLACEHOLDER, &case.to_string_lossy()).into()
    }

    /// The shortest start of a text that is an absolute path into the project or to the user's
    /// input, and the rest of the text.
    fn split_project_path<'a>(&self, text: &'a str) -> Option<(PathBuf, &'a str)> {
        let is_end = |c| path::is_separator(c) || is_separator(c);
        let mut ends = text.match_indices(is_end).map(|(at, _)| at).chain([text.len()]);
        ends.find_map(|end| {
            let (start, rest) = text.split_at(end);
            let path = Path::new(start).is_absolute().then(|| canonicalize(start))?.ok()?;
            (path.starts_with(&self.root) || self.file.as_ref() == Some(&path))
                .then_some((path, rest))
        })
    }
}

/// What can stand between the paths of one word, such as a class path or a shell's script.
fn is_separator(c: char) -> bool {
    c.is_ascii_whitespace() || ":;=,<>&|()@`'\"".contains(c)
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

/// An absolute path without `..` or links, and with each name in the letter case that it has on the
/// disk. Its end need not exist.
pub fn real(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for step in path.components() {
        if step == Component::ParentDir {
            real.pop();
        } else {
            real.push(step);
        }
        if real.is_absolute() {
            real = canonicalize(&real).unwrap_or(real);
        }
    }
    real
}
