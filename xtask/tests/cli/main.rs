//! The runner, started as a user starts it. No snapshot lists all the puzzles, so that adding one
//! breaks none.

mod compare;
#[cfg(unix)]
mod copy;
mod diagnose;
mod explain;
#[cfg(target_os = "linux")]
mod guards;
mod parts;
mod recorded;
mod run;
mod sandbox;
#[cfg(unix)]
mod unix;

use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// What a user sees.
#[derive(Debug)]
struct Seen {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

const RUNNER: &str = env!("CARGO_BIN_EXE_puzzles");

/// The runner in `fixtures/`, with `words` split at spaces. `compare` has a sandbox if it can.
fn command(words: &str) -> Command {
    command_as_typed(&sandbox::if_possible(words))
}

fn command_as_typed(words: &str) -> Command {
    let mut command = Command::new(RUNNER);
    command.args(words.split(' ')).current_dir(Path::new("..").join("fixtures"));
    command.stdin(Stdio::null()).env_remove("CLICOLOR_FORCE").env_remove("CARGO_PKG_NAME");
    command
}

fn finish(command: &mut Command) -> Seen {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
    Seen { code: output.status.code(), stdout, stderr }
}

fn puzzles(words: &str) -> Seen {
    finish(&mut command(words))
}

/// The runner outside the checkout, where it finds neither your inputs nor your own puzzles.
fn outside(words: &str) -> Command {
    let mut command = command(words);
    command.current_dir(std::env::temp_dir());
    command
}

/// A new folder with these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }
    folder
}

/// Snapshots what a command prints, less the timings.
fn assert_snapshot(name: &str, mut command: Command) {
    let filters = [
        (r" +[0-9.]+[nµm]?s(\n|  )", "  [time]$1"),
        (r#"ns":\d+"#, r#"ns":0"#),
        (r"\[possible values: .*\]", "[puzzles]"),
        // A suggested command starts as the runner was started.
        (r"(?m)^  .*[/\\]puzzles(\.exe)?['\x22]? ", "  puzzles "),
    ];
    insta::with_settings!({filters => filters, prepend_module_to_snapshot => false}, {
        insta_cmd::assert_cmd_snapshot!(name, command);
    });
}

fn assert_snapshots(commands: &[(&str, &str)]) {
    for (name, words) in commands {
        assert_snapshot(name, command(words));
    }
}

#[test]
fn help() {
    assert_snapshots(&[("help", "--help"), ("help-compare", "compare --help")]);
}

#[test]
fn list_names_each_puzzle_with_its_source() {
    let list = puzzles("list").stdout;
    let row = list.lines().find(|row| row.starts_with("whirlpool ")).unwrap();
    assert!(row.ends_with(" 3 parts  Codyssi 2025, problem 12"), "{list}");
    assert!(row.contains(" 2025/12 "), "{list}");
}

#[test]
fn a_year_and_a_number_name_a_puzzle() {
    for (alias, answer) in [("2022/2", "15\n"), ("2024/22", "37990510\n"), ("2025/12", "18938\n")] {
        assert_eq!(puzzles(&format!("run {alias} --example --part 1 --quiet")).stdout, answer);
    }
}

#[test]
fn gen_is_of_real_size_by_default() {
    assert_eq!(puzzles("gen rps").stdout.lines().count(), 2500);
    assert_snapshots(&[("gen", "gen rps --seed 7 --size 3"), ("gen-nothing", "gen rps --size 0")]);
}
