//! Paths, and the kinds of folder that a copy treats in a way of their own.

use std::env;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use dunce::canonicalize;

/// Cargo's records of a build, beside `.cargo-lock`. They are large, and would make a binary with
/// the project's own path compiled in look fresh.
const CARGO_CACHES: [&str; 4] = [".fingerprint", "build", "deps", "incremental"];

/// Where a Python virtual environment keeps its programs.
const ENVIRONMENT_PROGRAMS: [&str; 2] = ["bin", "Scripts"];

static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::home_dir().map(|home| real(&home)));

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

/// What can stand between the paths of one word, such as a class path or a shell's script.
pub fn is_separator(c: char) -> bool {
    c.is_ascii_whitespace() || ":;=,<>&|()@`'\"".contains(c)
}

pub fn is_in_build(root: &Path, path: &Path) -> bool {
    below(root, path).any(is_build_folder)
}

/// `path` and the folders above it, less `root` and the folders above that.
pub fn below<'a>(root: &'a Path, path: &'a Path) -> impl Iterator<Item = &'a Path> {
    path.ancestors().take_while(move |above| !root.starts_with(above))
}

pub fn is_build_folder(path: &Path) -> bool {
    // uv tags a virtual environment too, which may hold the program.
    let is_tagged = || path.join("CACHEDIR.TAG").exists() && !is_environment(path);
    path.is_dir() && (path.ends_with("target") || is_tagged())
}

/// Whether a path is a build tool's cache that would lead to the real project.
pub fn is_build_cache(path: &Path) -> bool {
    let is_cargos = CARGO_CACHES.iter().any(|name| path.ends_with(name))
        && path.with_file_name(".cargo-lock").exists();
    is_cargos || path.ends_with(".gradle/configuration-cache")
}

/// Whether a folder is a Python virtual environment, or one of conda's or pixi's.
pub fn is_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").exists() || folder.join("conda-meta").is_dir()
}

pub fn is_home(folder: &Path) -> bool {
    HOME.as_deref() == Some(folder)
}

/// Whether a folder belongs to git, to the system or to an installed tool. Unlike one that is just
/// private, it is linked even if the command names something in it, such as `~/.cargo/bin/cargo`.
pub fn is_installed(folder: &Path) -> bool {
    let is_named = |names: &[&str]| names.iter().any(|name| folder.ends_with(name));
    is_named(&[".git", "node_modules", "site-packages", "/dev", "/proc", "/sys"])
        || (is_named(&ENVIRONMENT_PROGRAMS) && folder.parent().is_some_and(is_environment))
        || (is_hidden(folder) && folder.parent().is_some_and(is_home))
}

/// Whether a path is a folder or a hidden file that lies directly in the home folder, or beside a
/// folder that leads there, as other users' homes do.
pub fn is_private(path: &Path) -> bool {
    let leads_home = |folder| HOME.as_ref().is_some_and(|home| home.starts_with(folder));
    path.parent().is_some_and(leads_home) && (is_hidden(path) || path.is_dir())
}

/// `path` and the folders above it, but none above the home folder if `path` is in that.
pub fn up_to_home(path: &Path) -> impl Iterator<Item = &Path> {
    let home = HOME.as_ref().filter(|home| path.starts_with(home));
    path.ancestors().take_while(move |above| home.is_none_or(|home| above.starts_with(home)))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
