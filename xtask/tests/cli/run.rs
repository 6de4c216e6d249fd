use std::fs::File;
use std::io;

use crate::{assert_snapshot, assert_snapshots, command, finish, folder, outside, puzzles};

#[test]
fn answers() {
    assert_snapshot("run-example", outside("run rps"));
    assert_snapshots(&[
        ("run-file", "run Monkey_Market monkey-market/real-size.txt"),
        ("run-comments", "run monkey-market monkey-market/comments-like-errors.txt --quiet"),
        ("run-no-flow", "run whirlpool whirlpool/no-flow.txt"),
        ("run-json", "run whirlpool whirlpool/no-act.txt --json"),
    ]);
}

#[test]
fn refusals() {
    assert_snapshots(&[
        ("refuse-empty", "run rps rps/invalid/empty.txt"),
        ("refuse-truncated", "run rps rps/invalid/truncated.txt"),
        ("refuse-long-line", "run rps rps/invalid/long-line.txt"),
        ("refuse-escape-sequence", "run rps rps/invalid/escape-sequence.txt"),
        ("refuse-after-mark", "run rps rps/invalid/column-after-mark.txt"),
        ("refuse-other-puzzle", "run whirlpool rps/example.txt"),
    ]);
    for (words, cause) in [
        ("run rps rps", "is a folder"),
        ("run rps --part 3", "no part 3"),
        ("run rps हिंदी.txt", "cannot read हिंदी.txt"),
    ] {
        let seen = puzzles(words);
        assert!(seen.code == Some(2) && seen.stderr.contains(cause), "{seen:?}");
    }
}

#[test]
fn all_puzzles_run_at_once() {
    let seen = finish(&mut outside("run --example --json"));
    assert_eq!(seen.stdout.lines().count(), finish(&mut outside("list")).stdout.lines().count());
    // An added puzzle may have a part that its example does not answer.
    assert_eq!(seen.code, Some(if seen.stdout.contains(r#","error":"#) { 2 } else { 0 }));
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let seen = puzzles("run whirpool");
    assert!(seen.stderr.contains("similar value exists: 'whirlpool'"), "{seen:?}");
    assert_eq!(seen.code, Some(2));
}

#[test]
fn arguments_are_shown_escaped() {
    for words in ["run rps no\x07where.txt", "run no\x07where"] {
        let seen = puzzles(words);
        assert!(seen.code == Some(2) && seen.stderr.contains(r"no\u{7}where"), "{seen:?}");
    }
}

#[test]
fn standard_input_is_read_only_for_a_dash() {
    let piped =
        |words| finish(command(words).stdin(File::open("../fixtures/rps/one-round.txt").unwrap()));
    assert_eq!(piped("run rps - --quiet").stdout, "7\n2\n");
    assert!(piped("run rps").stderr.contains("standard input was not read"));
}

#[test]
fn the_default_file_is_read_although_others_are_missing() {
    let home = folder(&[("inputs/rps.txt", "A Y")]);
    let seen = finish(command("run --quiet").current_dir(&home));
    assert_eq!((seen.code, &*seen.stdout), (Some(2), "8\n4\n"));
    assert!(seen.stderr.contains("no input"), "{seen:?}");
}

#[test]
fn the_default_file_is_the_checkouts_unless_the_folder_has_its_own() {
    let checkout = folder(&[
        ("crates/puzzle-table/src/lib.rs", ""),
        ("crates/puzzle-kit/Cargo.toml", ""),
        ("inputs/rps.txt", "A Y"),
        ("inputs/rps.answers", "1"),
        ("crates/inputs/rps.txt", "A X"),
    ]);
    for (here, code, answer) in [("crates/puzzle-kit", 1, "8\n"), ("crates", 0, "4\n")] {
        let here = checkout.path().join(here);
        let seen = finish(command("run rps --part 1 --quiet").current_dir(here));
        assert_eq!((seen.code, &*seen.stdout), (Some(code), answer));
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((256 << 20) + 1).unwrap();
    let seen = finish(command("run rps").arg(huge.path()));
    assert!(seen.code == Some(2) && seen.stderr.contains("256 MiB"), "{seen:?}");
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_exit_code() {
    let wrong = "check rps rps/real-size.txt --part 1 --answer 12";
    let trace = "trace rps rps/real-size.txt --part 1 --json";
    for (words, code) in [("run rps --example", 0), ("gen rps", 0), (trace, 0), (wrong, 1)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let seen = finish(command(words).stdout(writer));
        assert_eq!((seen.code, &*seen.stderr), (Some(code), ""));
    }
}
