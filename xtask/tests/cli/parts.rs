//! An input for each part: `inputs/PUZZLE.partN.txt`.

use crate::{Seen, command, finish, folder};

/// `A Y` gives 8 and 4, and `C Z` gives 6 and 7.
fn run(files: &[(&str, &str)], words: &str) -> Seen {
    let files: Vec<_> =
        files.iter().map(|(end, text)| (format!("inputs/rps.{end}"), *text)).collect();
    let home = folder(&files.iter().map(|(name, text)| (&**name, *text)).collect::<Vec<_>>());
    finish(command(words).current_dir(&home))
}

#[test]
fn a_part_reads_its_own_input_and_keeps_its_line() {
    for (files, code, lines, error) in [
        (&[("part1.txt", "A Y"), ("part2.txt", "C Z")][..], 0, "8\n7\n", ""),
        (&[("txt", "C Z"), ("part1.txt", "A Y")], 0, "8\n7\n", ""),
        (&[("part1.txt", "A Y")], 2, "8\n\n", "save it as inputs"),
        (&[("part2.txt", "C Z")], 2, "\n7\n", "rps.part1.txt"),
        (&[("txt", "C Z"), ("part1.txt", "A Y\nA Q")], 2, "\n7\n", "rps.part1.txt:2:3"),
        (&[("part1.txt", "Q")], 2, "", "rps.part2.txt"),
    ] {
        let seen = run(files, "run rps --quiet");
        assert_eq!((seen.code, &*seen.stdout), (Some(code), lines), "{files:?}");
        assert!(seen.stderr.contains(error), "{seen:?}");
    }
}

#[test]
fn every_command_finds_and_names_it() {
    let files = [("txt", "A Y"), ("part2.txt", "C Z")];
    for (words, shown) in [
        ("run rps", "rps.part2.txt\n"),
        ("run rps --json", r#"{"part":1,"answer":"8""#),
        ("run rps --json", r#"rps.part2.txt","answer":"7""#),
        ("explain rps", "part 1: 8"),
        ("explain rps", "part 2: 7"),
        ("trace rps --part 2", "C Z"),
        ("check rps --part 2 --answer 7", "7 is right"),
    ] {
        let seen = run(&files, words);
        assert!(seen.code == Some(0) && seen.stdout.contains(shown), "{words}: {seen:?}");
    }
}

#[test]
fn a_named_file_is_held_only_to_the_record_of_its_own_part() {
    let files = [("txt", "A Y"), ("part2.txt", "C Z"), ("answers", "8\n1\n")];
    for (arguments, code, lines) in [
        ("inputs/rps.part2.txt", 1, "7\n"),
        ("inputs/rps.part2.txt --part 1", 0, "6\n"),
        ("inputs/rps.txt", 0, "8\n4\n"),
    ] {
        let seen = run(&files, &format!("run rps {arguments} --quiet"));
        assert_eq!((seen.code, &*seen.stdout), (Some(code), lines), "{arguments}");
    }
}

#[test]
fn a_run_of_all_puzzles_ends_with_those_that_failed() {
    for (record, last) in [("8", " failed"), ("9", " failed: rps")] {
        let seen = run(&[("txt", "A Y"), ("answers", record)], "run");
        assert!(seen.stderr.trim_end().ends_with(last), "{seen:?}");
    }
}
