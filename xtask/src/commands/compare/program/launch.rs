//! The user's command as it is started in a copy.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use dunce::canonicalize;

use super::copy::ProjectCopy;
use super::invocation::Invocation;
use super::paths::is_separator;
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

impl Invocation {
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
