//! `inputs/PUZZLE.answers`.

use std::fs;

use tempfile::TempDir;

use crate::{Seen, assert_snapshot, command, finish, folder};

/// An input whose answers are 15 and 12, with a record.
fn home(record: impl AsRef<[u8]>) -> TempDir {
    let guide = "A Y\nB X\nC Z\n";
    let home = folder(&[("inputs/rps.txt", guide), ("other/rps.txt", guide)]);
    fs::write(home.path().join("inputs/rps.answers"), record).unwrap();
    home
}

fn run(record: impl AsRef<[u8]>, words: &str) -> Seen {
    let home = home(record);
    finish(command(words).current_dir(&home))
}

#[test]
fn the_table_marks_each_recorded_answer() {
    let home = home("15\n13\n");
    let mut run = command("run rps");
    run.current_dir(&home);
    assert_snapshot("run-recorded", run);
}

#[test]
fn a_record_is_read_however_it_was_saved() {
    let utf_16 = "\u{feff}15\r\n12\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for record in [b"15\n12".to_vec(), b" +15 \r012\r\r\r".to_vec(), utf_16] {
        let seen = run(record, "run rps");
        assert_eq!(
            (seen.code, seen.stdout.matches("as recorded").count()),
            (Some(0), 2),
            "{seen:?}"
        );
    }
}

#[test]
fn the_json_has_what_is_recorded() {
    let seen = run("\n1,200\n", "run rps --json");
    let report: serde_json::Value = serde_json::from_str(&seen.stdout).unwrap();
    let recorded = [0, 1].map(|at| report["parts"][at].get("recorded").map(ToString::to_string));
    assert_eq!((seen.code, recorded), (Some(1), [None, Some(r#""1200""#.to_owned())]));
}

#[test]
fn only_the_solved_parts_of_the_users_own_file_are_checked() {
    for (here, words, code) in [
        ("", "run rps other/../inputs/rps.txt", 1),
        ("other", "run rps ../inputs/rps.txt", 1),
        ("inputs", "run rps rps.txt", 1),
        ("", "run rps --part 2", 0),
        ("", "run rps --example", 0),
        ("", "run rps other/rps.txt", 0),
    ] {
        let home = home("1\n12\n");
        let seen = finish(command(words).current_dir(home.path().join(here)));
        assert_eq!(seen.code, Some(code), "{words}: {seen:?}");
    }
}

#[test]
fn a_bad_record_is_named_by_its_line_and_hides_no_answer() {
    for (record, code, cause) in [
        (
            &b"15\nPart 2: \x0712\n"[..],
            2,
            r"rps.answers:2: `Part 2: \u{7}12` is not a whole number",
        ),
        (b"15\n12\n\n7\n", 2, "rps.answers:4: line N is for part N, and rps has no part 4"),
        (b"15\n\n12\n", 2, "rps.answers:2: this empty line has moved an answer down"),
        (b"\n15\n", 1, "whose line 1 is empty"),
        (b"15\n12\xa0\n", 2, "save it as UTF-8"),
    ] {
        let seen = run(record, "run rps --quiet");
        assert_eq!((seen.code, &*seen.stdout), (Some(code), "15\n12\n"));
        assert!(seen.stderr.contains(cause) && !seen.stderr.contains("delete"), "{seen:?}");
    }
}

#[test]
fn a_record_without_its_input_gets_a_warning() {
    let home = folder(&[("inputs/rps.answers", "1")]);
    let seen = finish(command("run rps").current_dir(&home));
    assert!(seen.stderr.contains("rps.answers is not checked"), "{seen:?}");
}

#[test]
fn check_gives_no_verdict_against_the_record() {
    let seen = run("16\n12\n", "check rps --part 1 --answer 16");
    assert_eq!((seen.code, &*seen.stdout), (Some(2), ""));
    assert!(seen.stderr.contains("rps.answers:1") && !seen.stderr.contains("15"), "{seen:?}");
    assert_eq!(run("16\n12\n", "check rps --part 2 --answer 12").code, Some(0));
}
