//! The runner, started as a user starts it. No snapshot lists all the puzzles, so that adding one
//! breaks none.

mod compare;
mod explain;
mod run;

use std::fmt;
use std::path::Path;
use std::process::{Command, Stdio};

/// What a user sees.
struct Session {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// The runner in `fixtures/`, with `words` split at spaces.
fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
    command.args(words.split(' ')).current_dir(Path::new("..").join("fixtures"));
    command.stdin(Stdio::null()).env_remove("CLICOLOR_FORCE");
    command
}

fn finish(command: &mut Command) -> Session {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|out| String::from_utf8(out).unwrap());
    Session { code: output.status.code(), stdout, stderr }
}

fn puzzles(words: &str) -> Session {
    finish(&mut command(words))
}

impl fmt::Display for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stdout)?;
        self.stderr.lines().try_for_each(|line| writeln!(f, "stderr| {line}"))?;
        write!(f, "exit {}", self.code.unwrap_or(-1))
    }
}

/// Snapshots what each command prints, less the timings.
#[track_caller]
fn assert_transcript(name: &str, commands: &[impl AsRef<str>]) {
    let run = |words: &str| format!("$ puzzles {words}\n{}", puzzles(words));
    let transcript: Vec<_> = commands.iter().map(|words| run(words.as_ref())).collect();
    let filters = [
        (r" +[0-9.]+[nµm]?s\n", "  [time]\n"),
        (r#"ns":\d+"#, r#"ns":0"#),
        (r"\[possible values: .*\]", "[puzzles]"),
    ];
    insta::with_settings!({filters => filters, omit_expression => true}, {
        insta::assert_snapshot!(name, transcript.join("\n\n"));
    });
}

#[test]
fn help() {
    assert_transcript("help", &["--help", "run --help", "compare --help"]);
}

#[test]
fn list_names_each_puzzle_with_its_source() {
    let list = puzzles("list").stdout;
    let row = list.lines().find(|row| row.starts_with("whirlpool ")).unwrap();
    assert!(row.ends_with(" 3 parts  Codyssi 2025, problem 12"), "{list}");
}

#[test]
fn check() {
    let on_example = |rest| format!("check rps rps/example.txt {rest}");
    let commands = [
        "check monkey-market monkey-market/real-size.txt --part 1 --answer 16,898,601,371"
            .to_owned(),
        "check monkey-market monkey-market/real-size.txt --part 1 --answer -281267813".to_owned(),
        "check whirlpool whirlpool/wraps-below-zero.txt --part 1 --answer 7".to_owned(),
        "check whirlpool whirlpool/no-flow.txt --part 2 --answer 1".to_owned(),
        "check rps rps/real-size.txt --part 2 --answer 12 --json".to_owned(),
        "check rps --part 1 --answer 15".to_owned(),
        on_example("--part 1 --answer 12"),
        on_example(&format!("--part 2 --answer {}", "9".repeat(50))),
        on_example("--part 2 --answer 1.5"),
    ];
    assert_transcript("check", &commands);
}

#[test]
fn gen_is_of_real_size_by_default() {
    assert_eq!(puzzles("gen rps").stdout.lines().count(), 2500);
    assert_transcript("gen", &["gen rps --seed 7 --size 3", "gen rps --size 0"]);
}

#[test]
fn completions_know_the_puzzles() {
    assert!(puzzles("completions bash").stdout.contains("whirlpool"));
}

#[test]
fn chores_need_a_checkout() {
    let elsewhere = tempfile::tempdir().unwrap();
    for chore in ["ci", "snapshots", "bench", "new demo"] {
        let session = finish(command(chore).current_dir(&elsewhere));
        assert!(session.code == Some(2) && session.stderr.contains("checkout"), "{session}");
    }
}
