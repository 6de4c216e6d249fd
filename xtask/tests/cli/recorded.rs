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
fn a_line_that_cannot_be_an_answer_is_refused_with_its_number() {
    for (record, cause) in [
        ("15\nPart 2: \x0712\n", r"rps.answers:2: `Part 2: \u{7}12` is not a whole number"),
        ("15\n12\n\n7\n", "rps.answers:4: rps has no part 4"),
    ] {
        let seen = run(record, "run rps");
        assert!(seen.code == Some(2) && seen.stderr.contains(cause), "{seen:?}");
    }
}
