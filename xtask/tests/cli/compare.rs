//! The runner itself stands in for the user's program, since it runs everywhere.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{RUNNER, command, finish, folder};

pub const GUIDE: &str = include_str!("../../../fixtures/rps/real-size.txt");

fn compare(here: &Path, options: &str, arguments: &str) -> Command {
    let mut compare = command(&format!("compare {options} --cases 3 --"));
    compare.arg(RUNNER).args(arguments.split(' ')).current_dir(here);
    compare
}

#[test]
fn a_right_program_agrees_however_it_reads() {
    let project = folder(&[("inputs/rps.txt", GUIDE), ("src/small.txt", "A X\n")]);
    for (here, options, arguments) in [
        ("", "rps", "run rps --quiet"),
        ("", "rps", "run rps -"),
        ("", "rps --part 2", "run rps {} --quiet"),
        ("src", "rps", "run rps ../inputs/rps.txt"),
        ("src", "rps small.txt", "run rps small.txt"),
        ("src", "rps --as ../new/in.txt", "run rps ../new/in.txt"),
    ] {
        let seen = finish(&mut compare(&project.path().join(here), options, arguments));
        assert!(
            seen.code == Some(0) && seen.stdout.contains("part 2: right"),
            "{options}: {seen:?}"
        );
    }
    assert_eq!(fs::read_dir(&project).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(project.path().join("inputs/rps.txt")).unwrap(), GUIDE);
}

#[test]
fn findings() {
    let project = folder(&[("input.txt", GUIDE), ("example.txt", "A Y\n")]);
    for (name, options, arguments) in [
        ("compare-wrong", "rps --part 1", "trace rps - --part 2"),
        ("compare-other-part", "rps --part 1", "run rps - --part 2 --quiet"),
        ("compare-missing", "rps", "run rps - --part 2 --quiet"),
        ("compare-json", "rps --json", "run rps - --part 2 --quiet"),
        ("compare-ignoring", "rps", "run rps example.txt --quiet"),
        ("compare-crash", "rps", "run whirlpool -"),
    ] {
        // With this flag, the report is the same on every system.
        let options = &format!("{options} --no-sandbox");
        let seen = finish(&mut compare(project.path(), options, arguments));
        // A snapshot of the command would hold the runner's path.
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, seen.stdout.replace(RUNNER, "puzzles"));
        });
        let is_right = name == "compare-missing" || name == "compare-json";
        assert_eq!(seen.code, Some(i32::from(!is_right)), "{name}");
    }
}

#[test]
fn without_an_input_file_unchanging_numbers_lead_to_the_probes() {
    let seen = finish(&mut compare(folder(&[]).path(), "rps", "run rps --example --quiet"));
    let has = |text| seen.stdout.contains(text);
    assert!(has("written into the source") && has(" probes rps --part 1"), "{seen:?}");
}

#[test]
fn the_text_hides_the_answer_to_the_users_input() {
    let (project, elsewhere) = (folder(&[("input.txt", GUIDE)]), folder(&[("a/b/c/in", GUIDE)]));
    let mut compare = compare(project.path(), "rps", "run rps --quiet");
    let seen = finish(compare.arg(elsewhere.path().join("a/b/c/in")));
    let answers = crate::puzzles("run rps rps/real-size.txt --quiet").stdout;
    assert!(!answers.lines().any(|answer| seen.stdout.contains(answer)), "{seen:?}");
    assert_eq!(seen.stdout.matches("[hidden").count(), 2, "{seen:?}");
}

#[test]
fn an_input_in_a_build_folder_is_the_users_only_if_there_is_no_other() {
    for (other, expected) in [("a/b/in", "a/b/in"), ("a/b/in.md", "target/in")] {
        let text = if other == expected { GUIDE } else { "" };
        let project = folder(&[("target/in", GUIDE), (other, text)]);
        let seen = finish(&mut compare(project.path(), "rps --json", "run rps target/in"));
        let report: serde_json::Value = serde_json::from_str(&seen.stdout).unwrap();
        assert_eq!(Path::new(report["file"].as_str().unwrap()), Path::new(expected));
        assert_eq!(seen.code, Some(0), "{seen:?}");
    }
}

#[test]
fn the_nearest_input_is_the_users_and_a_tie_is_not_guessed() {
    let other = GUIDE.replacen('X', "Y", 1);
    let project = folder(&[(".git/HEAD", ""), ("a/in", GUIDE), ("b/in", &other), ("b/c/x", "")]);
    let seen = finish(&mut compare(&project.path().join("b/c"), "rps --json", "run rps -"));
    let report: serde_json::Value = serde_json::from_str(&seen.stdout).unwrap();
    assert_eq!(Path::new(report["file"].as_str().unwrap()), Path::new("../in"));
    let seen = finish(&mut compare(project.path(), "rps", "run rps -"));
    assert!(seen.code == Some(0) && seen.stderr.contains("could both be"), "{seen:?}");
}

#[test]
fn save_keeps_the_case_and_replaces_nothing() {
    let project = folder(&[]);
    let save =
        || finish(&mut compare(project.path(), "rps --part 1 --save kept", "trace rps - --part 2"));
    assert_eq!(save().code, Some(1));
    assert_eq!(fs::read_to_string(project.path().join("kept")).unwrap().len(), "A X\n".len());
    assert_eq!(save().code, Some(2));
    let seen = finish(&mut compare(project.path(), "rps --save no/such/folder", "run rps -"));
    assert!(seen.code == Some(2) && !seen.stderr.contains("will be run"), "{seen:?}");
}

#[test]
fn cargo_builds_each_case_in_and_leaves_the_users_build_alone() {
    let source = format!(
        r#"fn main() {{
            let case = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/input.txt"));
            std::fs::write("seen.txt", case).unwrap();
            std::process::Command::new({RUNNER:?}).args(["run", "rps", "seen.txt"]).status().unwrap();
        }}"#
    );
    let manifest = "[package]\nname = 'day'\nedition = '2024'\n[workspace]\n";
    let project =
        folder(&[("Cargo.toml", manifest), ("src/main.rs", &source), ("input.txt", GUIDE)]);
    let in_project = |command: &mut Command| {
        command.args(["run", "--quiet"]).env("CARGO_TARGET_DIR", project.path().join("target"));
        finish(command.current_dir(&project))
    };
    assert_eq!(in_project(&mut Command::new(env!("CARGO"))).code, Some(0));
    let seen =
        in_project(command("compare rps --part 1 --cases 0 --timeout 300 --").arg(env!("CARGO")));
    assert_eq!(seen.code, Some(0), "{seen:?}");
    in_project(&mut Command::new(env!("CARGO")));
    assert_eq!(fs::read_to_string(project.path().join("seen.txt")).unwrap(), GUIDE);
}
