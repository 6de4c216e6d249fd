use std::fs::{self, File};
use std::io;

use crate::{assert_transcript, command, finish, puzzles};

#[test]
fn answers() {
    assert_transcript(
        "run",
        &[
            "run rps",
            "run Monkey_Market monkey-market/real-size.txt",
            "run whirlpool --example --part 3",
            "run whirlpool --example --quiet",
            "run rps rps/utf-16.txt --json",
            "run whirlpool whirlpool/no-flow.txt",
            "run whirlpool whirlpool/no-act.txt --json",
        ],
    );
}

#[test]
fn refusals() {
    let invalid = [
        "rps empty",
        "rps bad-letter",
        "rps truncated",
        "rps long-line",
        "rps escape-sequence",
        "rps column-after-mark",
        "rps login-notice",
        "rps git-crypt",
        "monkey-market too-large",
        "monkey-market grouped-digits",
        "whirlpool ragged",
        "whirlpool row-zero",
        "whirlpool no-instructions",
    ];
    let run = |(puzzle, name)| format!("run {puzzle} {puzzle}/invalid/{name}.txt");
    let mut commands = invalid.map(|case| run(case.split_once(' ').unwrap())).to_vec();
    commands.extend(
        ["run whirlpool rps/example.txt", "run rps rps", "run rps --quiet", "run rps --part 3"]
            .map(String::from),
    );
    assert_transcript("refusals", &commands);
}

#[test]
fn all_puzzles_run_at_once() {
    let session = puzzles("run --example --json");
    assert_eq!(session.stdout.lines().count(), puzzles("list").stdout.lines().count());
    assert_eq!(session.code, Some(0));
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let session = puzzles("run whirpool");
    assert!(session.stderr.contains("similar value exists: 'whirlpool'"), "{session}");
    assert_eq!(session.code, Some(2));
}

#[test]
fn arguments_are_shown_escaped() {
    for words in ["run rps no\x07where.txt", "run no\x07where"] {
        let session = puzzles(words);
        assert!(session.code == Some(2) && session.stderr.contains(r"no\u{7}where"), "{session}");
    }
}

#[test]
fn standard_input_is_read_only_for_a_dash() {
    let piped =
        |words| finish(command(words).stdin(File::open("../fixtures/rps/one-round.txt").unwrap()));
    assert_eq!(piped("run rps - --quiet").to_string(), "7\n2\nexit 0");
    assert!(piped("run rps").stderr.contains("standard input was not read"));
}

#[test]
fn the_default_file_is_read_although_others_are_missing() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("inputs")).unwrap();
    fs::write(home.path().join("inputs/rps.txt"), "A Y").unwrap();
    let session = finish(command("run --quiet").current_dir(&home));
    assert_eq!((session.code, &*session.stdout), (Some(2), "8\n4\n"));
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((256 << 20) + 1).unwrap();
    let session = finish(command("run rps").arg(huge.path()));
    assert!(session.code == Some(2) && session.stderr.contains("256 MiB"), "{session}");
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_exit_code() {
    let wrong = "check rps rps/example.txt --part 1 --answer 12";
    for (words, ending) in [("run --example", "exit 0"), ("gen rps", "exit 0"), (wrong, "exit 1")] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_eq!(finish(command(words).stdout(writer)).to_string(), ending);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn one_thread_does_the_work_if_no_other_can_start() {
    let words = "run monkey-market monkey-market/real-size.txt --quiet";
    let impossible_stack = (1u64 << 60).to_string();
    let alone = finish(command(words).env("RUST_MIN_STACK", impossible_stack));
    assert_eq!(alone.to_string(), puzzles(words).to_string());
}
