//! The caches that build tools may write to. They are keyed by content, so a case cannot spoil the
//! user's next real run. An empty cache in the copy would not do: Go then builds its whole library.
//! The rest of `~/.cache` stays closed, since a program may keep its answer there.

use std::path::PathBuf;
use std::{env, fs};

use super::super::paths::real;

/// Each tool, with the places for its cache. The first place whose variable is set counts, and one
/// with a `?` only if it exists.
/// `$SYSTEM_CACHE` stands for the folder that this system has for a user's caches.
const CACHES: [(&str, &[&str]); 8] = [
    ("cargo", &["$CARGO_HOME/registry", "$HOME/.cargo/registry"]),
    ("cargo", &["$CARGO_HOME/git", "$HOME/.cargo/git"]),
    (
        "ccache",
        &["$CCACHE_DIR", "$HOME/.ccache?", "$XDG_CACHE_HOME/ccache", "$SYSTEM_CACHE/ccache"],
    ),
    ("ccache", &["$CCACHE_TEMPDIR", "$XDG_RUNTIME_DIR/ccache-tmp"]),
    ("go", &["$GOCACHE", "$SYSTEM_CACHE/go-build"]),
    ("go", &["$GOMODCACHE", "$GOPATH/pkg/mod", "$HOME/go/pkg/mod"]),
    ("uv", &["$UV_CACHE_DIR", "$HOME/Library/Caches/uv?", "$XDG_CACHE_HOME/uv", "$HOME/.cache/uv"]),
    ("zig", &["$ZIG_GLOBAL_CACHE_DIR", "$XDG_CACHE_HOME/zig", "$HOME/.cache/zig"]),
];

/// The folders, without links. A missing one is made if its tool is installed, since the sandbox can
/// allow only what exists.
pub fn folders() -> Vec<PathBuf> {
    let homes = [expand("$HOME"), expand("$HOME/.cache"), expand("$SYSTEM_CACHE")];
    let guarded: Vec<_> = homes.into_iter().flatten().chain([real(&env::temp_dir())]).collect();
    let mut folders = Vec::new();
    for (tool, places) in CACHES {
        let Some(folder) = places.iter().find_map(|place| expand(place)) else { continue };
        // A variable may name a folder that holds much more than a cache.
        if guarded.iter().any(|guarded| guarded.starts_with(&folder)) {
            continue;
        }
        if is_on_path(tool) {
            // If this fails, the tool could not have made it either.
            _ = fs::create_dir_all(&folder);
        }
        folders.push(folder);
    }
    folders
}

/// A place with its variable's value. A relative one lies in the copy, and needs no rule.
fn expand(place: &str) -> Option<PathBuf> {
    if let Some(place) = place.strip_suffix('?') {
        return expand(place).filter(|folder| folder.exists());
    }
    let (variable, below) = place.split_once('/').unwrap_or((place, ""));
    let start = match variable.trim_start_matches('$') {
        "SYSTEM_CACHE" if cfg!(target_os = "macos") => expand("$HOME/Library/Caches")?,
        "SYSTEM_CACHE" => expand("$XDG_CACHE_HOME").or(expand("$HOME/.cache"))?,
        "GOPATH" => env::split_paths(&env::var_os("GOPATH")?).next()?,
        name => env::var_os(name)?.into(),
    };
    start.is_absolute().then(|| real(&start.join(below)))
}

fn is_on_path(tool: &str) -> bool {
    let search_path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&search_path).any(|folder| folder.join(tool).is_file())
}
