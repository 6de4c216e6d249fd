//! What a Python project needs, so that its copy is run and not its real source.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::invocation::Invocation;
use super::paths::{is_environment, is_private, real};
use super::plan::{Plan, StandIn};

/// Whether uv would run the command in a project's environment. A script with inline dependencies
/// has an environment of its own.
pub fn runs_in_project(Invocation { here, named, .. }: &Invocation) -> bool {
    let is_script = |path: &PathBuf| {
        let text = || fs::read_to_string(path).unwrap_or_default();
        path.is_file() && text().lines().any(|line| line == "# /// script")
    };
    let mut folders = named.iter().chain([here]).flat_map(|path| path.ancestors());
    folders.any(|folder| folder.join("pyproject.toml").is_file()) && !named.iter().any(is_script)
}

/// The copied folders that a virtual environment puts on Python's search path.
pub fn editable_folders(
    Invocation { executable, here, root, .. }: &Invocation,
    plan: &Plan,
) -> Vec<PathBuf> {
    let variables = ["VIRTUAL_ENV", "CONDA_PREFIX", "UV_PROJECT_ENVIRONMENT"].map(env::var_os);
    let active = variables.into_iter().flatten().map(|folder| root.join(folder));
    // The interpreter itself is a link out of its environment, so its path is not resolved.
    let interpreter = here.join(executable);
    let named = interpreter.ancestors().nth(2).filter(|folder| is_environment(folder));
    let linked = plan.entries.iter().filter(|&(_, stand_in)| {
        matches!(stand_in, StandIn::LinkToOriginal | StandIn::LinkToCopy(_))
    });
    let own = linked
        .map(|(path, _)| path.clone())
        .filter(|path| path.starts_with(root) && !is_private(path) && is_environment(path));
    let environments = named.map(Path::to_owned).into_iter().chain(active).chain(own);

    let mut folders = Vec::new();
    for environment in environments {
        let versions = list(&environment.join("lib")).chain([environment.join("Lib")]);
        let installed = versions.flat_map(|version| list(&version.join("site-packages")));
        for folder in installed.flat_map(|file| search_folders(&file)).map(|folder| real(&folder)) {
            if plan.entries.get(&folder) == Some(&StandIn::Folder) && !folders.contains(&folder) {
                folders.push(folder);
            }
        }
    }
    folders
}

/// A `.pth` file has a folder on each line. For a project without `src`, setuptools writes a finder
/// instead, whose `MAPPING` holds each package's path in quotes.
fn search_folders(file: &Path) -> Vec<PathBuf> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let text = || fs::read_to_string(file).unwrap_or_default();
    if file.extension().is_some_and(|extension| extension == "pth") {
        text()
            .lines()
            .map(|line| PathBuf::from(line.trim_end()))
            .filter(|path| path.is_absolute())
            .collect()
    } else if name.starts_with("__editable__") && name.ends_with("_finder.py") {
        let text = text();
        let mapping = text.lines().find(|line| line.starts_with("MAPPING")).unwrap_or_default();
        let packages =
            strings(mapping).into_iter().map(PathBuf::from).filter(|path| path.is_absolute());
        packages.filter_map(|package| Some(package.parent()?.to_owned())).collect()
    } else {
        Vec::new()
    }
}

/// The strings in a line of Python. One that holds a `'` is written in double quotes.
fn strings(line: &str) -> Vec<String> {
    let (mut strings, mut rest) = (Vec::new(), line.chars());
    while let Some(quote) = rest.find(|&c| c == '\'' || c == '"') {
        let mut string = String::new();
        while let Some(c) = rest.next().filter(|&c| c != quote) {
            string.extend(if c == '\\' { rest.next() } else { Some(c) });
        }
        strings.push(string);
    }
    strings
}

fn list(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[test]
fn a_string_may_have_either_kind_of_quote() {
    let line = r#"MAPPING = {'a': "/it's/a", 'b': '/"it\'s"/b', 'c': 'C:\\c'}"#;
    assert_eq!(strings(line), ["a", "/it's/a", "b", r#"/"it's"/b"#, "c", r"C:\c"]);
}
