//! The copy in which `compare` runs a program. These need a shell and links.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::compare::GUIDE;
use crate::unix::shell;
use crate::{RUNNER, command, finish, folder};

/// `compare` of a right program that first runs `script`, and fails if that does.
pub fn after_script(here: &Path, script: &str) -> Command {
    let mut compare = command("compare rps --cases 0 -- sh -ec");
    compare.args([&format!("{script}\n\"$0\" run rps -"), RUNNER]).current_dir(here);
    compare
}

#[test]
fn a_program_finds_the_case_beside_its_source_and_writes_only_in_the_copy() {
    let script =
        format!("#!/bin/sh\necho changed > notes\nexec '{RUNNER}' run rps \"${{0%/*}}/data/in\"");
    let project = folder(&[("day/solve", &script), ("private/in", GUIDE), ("notes", "mine")]);
    let path = |name| project.path().join(name);
    fs::set_permissions(path("day/solve"), PermissionsExt::from_mode(0o755)).unwrap();
    symlink(path("private"), path("day/data")).unwrap();
    symlink(project.path(), path("day/loop")).unwrap();
    let seen = shell(project.path(), r#""$0" compare rps --cases 2 -- day/solve"#);
    assert!(seen.code == Some(0) && seen.stdout.contains("private/in"), "{seen:?}");
    assert_eq!(
        [path("notes"), path("private/in")].map(|file| fs::read_to_string(file).unwrap()),
        ["mine", GUIDE]
    );
}

#[test]
fn each_run_gets_the_project_as_it_was_and_nothing_stays_behind() {
    let script = r#"[ "$(cat log ../answers out)" = oldoldold ] && [ ! -e locked ] || exit 1
        for file in log ../answers out; do echo new > $file; done
        mkdir -p locked/in; chmod 500 locked/in locked
        "$1" run rps "$2""#;
    let files = [
        ("p/solve", script),
        ("p/in", GUIDE),
        ("p/log", "old"),
        ("answers", "old"),
        ("far", "old"),
    ];
    let (home, scratch) = (folder(&files), folder(&[]));
    let path = |name| home.path().join(name);
    symlink(path("far"), path("p/out")).unwrap();
    symlink(path("p"), path("link")).unwrap();
    let mut compare = command("compare rps --cases 2 -- sh");
    compare.args([path("link/solve"), RUNNER.into(), path("link/in")]);
    let seen = finish(compare.current_dir(path("link")).env("TMPDIR", scratch.path()));
    assert_eq!(seen.code, Some(0), "{seen:?}");
    assert_eq!(["p/log", "answers", "far"].map(|name| fs::read(path(name)).unwrap()), [b"old"; 3]);
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}

#[test]
fn an_absolute_path_is_redirected_wherever_a_word_holds_it() {
    let project = folder(&[("log", "old")]);
    let log = project.path().join("log").display().to_string();
    let append = format!("printf a|tee -a\t{log}; (printf b>>{log}); printf c >> \"${{0#-o}}\"");
    let script = format!("{append}; cat log >&2; exit 1");
    let mut compare = command("compare rps -- sh -c");
    let seen = finish(compare.args([script, format!("-o{log}")]).current_dir(&project));
    assert!(seen.stdout.contains("oldabc"), "the copy did not get all three: {seen:?}");
    assert_eq!(fs::read_to_string(log).unwrap(), "old");
}

#[test]
fn an_error_names_the_users_own_path() {
    let project = folder(&[]);
    let seen = shell(project.path(), r#""$0" compare rps -- sh -c 'echo "in $PWD/a" >&2; exit 1'"#);
    let own = project.path().canonicalize().unwrap().join("a");
    assert!(seen.stdout.contains(&format!("in {}", own.display())), "{seen:?}");
}

#[test]
fn a_path_in_a_variable_is_redirected() {
    let project = folder(&[("data/log", "old")]);
    let data = format!("/nowhere:{}/data", project.path().display());
    let script = r#"echo new > "${DATA#*:}/log"; [ "$(cat data/log)" = new ]"#;
    let mut compare =
        after_script(project.path(), &format!(r#"{script}; [ "$URL" = "file://$PWD" ]"#));
    compare.env("DATA", data).env("URL", format!("file://{}", project.path().display()));
    assert_eq!(finish(&mut compare).code, Some(0));
    assert_eq!(fs::read_to_string(project.path().join("data/log")).unwrap(), "old");
}

#[test]
fn the_copy_of_an_editable_install_comes_first_on_pythons_path() {
    let finder = "MAPPING: dict[str, str] = {'day': 'ROOT/day'}\n";
    for (marker, file, content, folder_name) in [
        (".venv/pyvenv.cfg", "day.pth", "import os\nROOT/src\n", "/src"),
        (".venv/conda-meta/history", "day.pth", "ROOT/src\n", "/src"),
        (".venv/pyvenv.cfg", "__editable___day_finder.py", finder, ""),
    ] {
        let file = format!(".venv/lib/python3/site-packages/{file}");
        let project = folder(&[(marker, ""), (&file, ""), ("src/day.py", "")]);
        let root = project.path().display().to_string();
        fs::write(project.path().join(file), content.replace("ROOT", &root)).unwrap();
        let script = format!(r#"[ "$PYTHONPATH" = "$PWD{folder_name}:/own" ]; [ -L .ven? ]"#);
        let seen = finish(after_script(project.path(), &script).env("PYTHONPATH", "/own"));
        assert_eq!(seen.code, Some(0), "{seen:?}");
    }
}

#[test]
fn an_environment_that_holds_the_program_is_copied() {
    let tools = ["day/pyvenv.cfg", "day/CACHEDIR.TAG", "day/bin/python"].map(|name| (name, ""));
    let project = folder(&[&tools[..], &[("day/in", GUIDE)]].concat());
    let script = "cat day/in; [ ! -L day ]; [ -L day/bin ]; mkdir day/once";
    let seen = finish(&mut after_script(project.path(), script));
    assert!(seen.code == Some(0) && seen.stdout.contains("day/in"), "{seen:?}");
}

#[test]
fn the_rest_of_the_home_folder_is_linked_and_nothing_above_it_is_there() {
    // The script names no path, which would have it copied.
    let looks = "[ -L ../Documents ]; [ -L ../.netrc ]; [ ! -L ../notes ]; [ ! -e ../../other ]
        [ -f ../lib/helper ]; [ ! -L ../Cloud ]; [ -L ../Cloud/photo ]; [ ! -L ../Cloud/in ]; [ -f linked ]";
    for work_tree in ["me/aoc/.git/HEAD", "me/.git/HEAD", ".git/HEAD"] {
        let names =
            "me/Documents/tax me/.netrc me/notes me/lib/helper other/x me/Cloud/photo me/Cloud/in";
        let mut files: Vec<_> = names.split(' ').map(|name| (name, "")).collect();
        files.extend([("me/aoc/looks", looks), (work_tree, "")]);
        let homes = folder(&files);
        let home = homes.path().join("me");
        symlink("../Cloud/in", home.join("aoc/linked")).unwrap();
        let seen = finish(after_script(&home.join("aoc"), "sh -ex looks").env("HOME", &home));
        assert_eq!(seen.code, Some(0), "{work_tree}: {seen:?}");
    }
}

#[test]
fn nothing_is_written_through_a_link_that_the_program_has_made() {
    let (project, elsewhere) = (folder(&[("target/classes/in", GUIDE)]), folder(&[("in", "mine")]));
    let script =
        format!("rm -r target/classes; ln -s '{}' target/classes", elsewhere.path().display());
    fs::write(project.path().join("relink"), script).unwrap();
    // It is `compare` that would write there, so the sandbox must not be what stops it.
    let mut compare =
        command("compare rps --cases 0 --as target/classes/in --no-sandbox -- sh -ec");
    compare.args([r#"sh relink; "$0" run rps -"#, RUNNER]).current_dir(&project);
    assert_eq!(finish(&mut compare).code, Some(0));
    assert_eq!(fs::read_to_string(elsewhere.path().join("in")).unwrap(), "mine");
}

#[test]
fn the_environment_that_is_named_for_uv_is_searched_too() {
    let (project, environment) =
        (folder(&[("src/day.py", "")]), folder(&[("Lib/site-packages/day.pth", "")]));
    let source = project.path().join("src").display().to_string();
    fs::write(environment.path().join("Lib/site-packages/day.pth"), source).unwrap();
    let mut compare = after_script(project.path(), r#"[ "$PYTHONPATH" = "$PWD/src" ]"#);
    compare.env("UV_PROJECT_ENVIRONMENT", environment.path()).env_remove("PYTHONPATH");
    assert_eq!(finish(&mut compare).code, Some(0));
}

#[test]
fn caches_that_lead_to_the_real_project_are_left_out() {
    let looks =
        "[ ! -e .gradle/configuration-cache ]; [ -f .gradle/9/bin ]; [ ! -e target/debug/build ]";
    let names =
        ".gradle/configuration-cache/a .gradle/9/bin target/debug/build/a target/debug/.cargo-lock";
    let files: Vec<_> = names.split(' ').map(|name| (name, "")).chain([("looks", looks)]).collect();
    let project = folder(&files);
    let seen = finish(&mut after_script(project.path(), "sh -ex looks"));
    assert_eq!(seen.code, Some(0), "{seen:?}");
}

#[test]
fn in_the_home_folder_it_is_said_where_no_input_is_looked_for() {
    let home = folder(&[("inputs/day2.txt", GUIDE)]);
    let seen = finish(after_script(home.path(), "true").env("HOME", home.path()));
    assert!(seen.stderr.contains("are not searched"), "{seen:?}");
}

#[test]
fn uv_is_told_not_to_sync_only_in_a_project() {
    let inline = "# /// script\n# dependencies = []\n# ///\n";
    for (manifest, source, expected) in
        [("pyproject.toml", "", "1"), ("pyproject.toml", inline, ""), ("notes", "", "")]
    {
        let project = folder(&[(manifest, ""), ("day2.py", source)]);
        let script = format!(r#"[ -f day2.py ]; [ "$UV_NO_SYNC" = "{expected}" ]"#);
        let seen = finish(after_script(project.path(), &script).env_remove("UV_NO_SYNC"));
        assert_eq!(seen.code, Some(0), "{manifest}, {source}: {seen:?}");
    }
}

#[test]
fn a_file_that_cannot_be_copied_whole_stops_the_run() {
    let project = folder(&[("table", &"x".repeat(1 << 20))]);
    let seen = shell(project.path(), r#"trap '' XFSZ; ulimit -f 100; "$0" compare rps -- true"#);
    assert!(seen.code == Some(2) && seen.stderr.contains("cannot copy your project"), "{seen:?}");
}
