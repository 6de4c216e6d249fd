//! The user's command as it is started in a copy. Every path into the project, in an argument or in
//! the environment, is redirected to the copy.

use std::collections::HashMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use dunce::canonicalize;

use super::copy::ProjectCopy;
use super::invocation::Invocation;
use super::paths::{is_separator, real};
use super::plan::Plan;
use super::sandbox::Sandbox;
use super::{platform, python};

const PLACEHOLDER: &str = "{}";

/// Set for every run, unless the user has set it.
const DEFAULTS: [(&str, &str); 6] = [
    // In a pipe, Python would hold an answer back until it ends, and on Windows fail on `→`.
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    // These would write into a linked virtual environment.
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PIXI_NO_INSTALL", "true"),
    ("PIXI_FROZEN", "true"),
    // Before `run`, pnpm would install again, into the linked `node_modules`.
    ("pnpm_config_verify_deps_before_run", "false"),
];

/// In the sandbox, these make a tool use what it has fetched, and do without a server such as sccache's.
const NO_NETWORK: [(&str, &str); 3] =
    [("CARGO_NET_OFFLINE", "true"), ("UV_OFFLINE", "1"), ("RUSTC_WRAPPER", "")];

pub struct Launch {
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// Those that differ from the runner's own.
    variables: HashMap<OsString, OsString>,
    folder: PathBuf,
}

impl Launch {
    pub fn new(invocation: &Invocation, plan: &Plan, copy: &ProjectCopy) -> Result<Self> {
        let fixed = invocation.fixed_name.as_ref().map(|name| copy.path_of(name));
        let case = fixed.unwrap_or(copy.case_file());
        let word = |word: &OsString| match word.to_str() {
            Some(text) => redirect(text, invocation, copy)
                .replace(PLACEHOLDER, &case.to_string_lossy())
                .into(),
            None => word.clone(),
        };
        Ok(Self {
            executable: word(&invocation.executable).into(),
            arguments: invocation.arguments.iter().map(word).collect(),
            variables: variables(invocation, plan, copy)?,
            folder: copy.path_of(&invocation.here),
        })
    }

    /// The command for one run.
    pub fn command(&self, copy: &ProjectCopy, sandbox: Option<&Sandbox>) -> Result<Command> {
        let search_path = self.variables.iter().find(|(name, _)| name.eq_ignore_ascii_case("PATH"));
        let search_path = search_path.map(|(_, value)| value.clone()).or(env::var_os("PATH"));
        let executable = platform::find_executable(&self.executable, &self.folder, search_path);
        let mut command = match sandbox {
            Some(sandbox) => sandbox.command(copy.folder(), &executable),
            None => Command::new(executable),
        };
        command.args(&self.arguments).envs(&self.variables);
        if sandbox.is_some() {
            let folder = copy.temporary_folder();
            command.envs(NO_NETWORK).env("TMPPREFIX", folder.join("zsh")).env("TMPDIR", folder);
        }
        // Under `cargo xtask`, rustup has set this, and it would overrule `rust-toolchain.toml`.
        let is_users = env::var_os("RUSTUP_TOOLCHAIN_SOURCE").is_some_and(|source| source == "env");
        if env::var_os("RUST_RECURSION_COUNT").is_some() && !is_users {
            command.env_remove("RUSTUP_TOOLCHAIN");
        }
        command.current_dir(&self.folder).stdin(File::open(copy.case_file())?);
        Ok(command)
    }
}

fn variables(
    invocation: &Invocation,
    plan: &Plan,
    copy: &ProjectCopy,
) -> Result<HashMap<OsString, OsString>> {
    let mut variables = HashMap::<OsString, OsString>::new();
    for (name, value) in env::vars_os() {
        let redirected = value.to_str().map(|text| redirect(text, invocation, copy));
        if let Some(redirected) = redirected.filter(|redirected| **redirected != value) {
            variables.insert(name, redirected.into());
        }
    }
    // In a project, uv would install the copy's source into the linked environment.
    let no_sync = python::runs_in_project(invocation).then_some(("UV_NO_SYNC", "1"));
    let unset = DEFAULTS.into_iter().chain(no_sync).filter(|(name, _)| env::var_os(name).is_none());
    variables.extend(unset.map(|(name, value)| (name.into(), value.into())));

    let editable = python::editable_folders(invocation, plan);
    if !editable.is_empty() {
        let own = variables.remove(OsStr::new("PYTHONPATH")).or(env::var_os("PYTHONPATH"));
        let copied = editable.iter().map(|folder| copy.path_of(folder));
        let all = env::join_paths(copied.chain(own.iter().flat_map(env::split_paths)))?;
        variables.insert("PYTHONPATH".into(), all);
    }
    // Cargo may be set up to share one build folder, where a case could be compiled in.
    if let Some(target) = outside_target(plan, copy) {
        let is_copied = target.starts_with(&invocation.root);
        let target = if is_copied { copy.path_of(&target) } else { copy.build_folder() };
        variables.insert("CARGO_TARGET_DIR".into(), target.into());
    }
    variables.insert("CARGO_BUILD_BUILD_DIR".into(), copy.build_folder().into());
    variables.insert("PWD".into(), copy.path_of(&invocation.here).into());
    Ok(variables)
}

/// Where Cargo would build the copy's nearest crate, if a variable or a config file leads out of the copy.
fn outside_target(plan: &Plan, copy: &ProjectCopy) -> Option<PathBuf> {
    let (manifest, _) = plan.files.iter().find(|(path, _)| path.ends_with("Cargo.toml"))?;
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    cargo.current_dir(copy.path_of(manifest.parent()?)).env("RUSTUP_AUTO_INSTALL", "0");
    let metadata: serde_json::Value = serde_json::from_slice(&cargo.output().ok()?.stdout).ok()?;
    let target = real(Path::new(metadata["target_directory"].as_str()?));
    (!target.starts_with(copy.folder())).then_some(target)
}

/// Points each absolute path that leads into the project at the copy.
fn redirect(mut rest: &str, invocation: &Invocation, copy: &ProjectCopy) -> String {
    let mut redirected = String::new();
    // A short option may have its path attached, as in `-o/home/me/out`.
    if let Some((option, path)) = rest.split_at_checked(2)
        && option.starts_with('-')
    {
        (redirected, rest) = (option.to_owned(), path);
    }
    while !rest.is_empty() {
        // The slashes of a URL are not its path's, as in `file:///home/me`.
        while rest.starts_with("//") && redirected.ends_with([':', '/']) {
            redirected.push('/');
            rest = &rest[1..];
        }
        if let Some((original, after)) = split_project_path(rest, invocation) {
            redirected += &copy.path_of(&original).to_string_lossy();
            rest = after;
        }
        let (piece, after) = rest.split_at(rest.find(is_separator).map_or(rest.len(), |at| at + 1));
        redirected += piece;
        rest = after;
    }
    redirected
}

/// The shortest start of a text that is an absolute path into the project or to the user's input,
/// and the rest of the text.
fn split_project_path<'a>(text: &'a str, invocation: &Invocation) -> Option<(PathBuf, &'a str)> {
    if !Path::new(text).is_absolute() {
        return None;
    }
    let is_end = |c| path::is_separator(c) || is_separator(c);
    let mut ends = text.match_indices(is_end).map(|(at, _)| at).chain([text.len()]);
    ends.find_map(|end| {
        let (start, rest) = text.split_at(end);
        let path = Path::new(start).is_absolute().then(|| canonicalize(start))?.ok()?;
        let is_copied =
            path.starts_with(&invocation.root) || invocation.file.as_ref() == Some(&path);
        is_copied.then_some((path, rest))
    })
}
