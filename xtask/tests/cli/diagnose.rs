//! `check`, `probes` and `trace`.

use crate::{RUNNER, assert_snapshots, command, finish, puzzles};

#[test]
fn check() {
    assert_snapshots(&[
        ("check-right", "check rps rps/example.txt --part 1 --answer 15"),
        ("check-one", "check whirlpool whirlpool/wraps-below-zero.txt --part 1 --answer 7"),
        ("check-table", "check rps rps/real-size.txt --part 2 --answer 13212"),
        ("check-pair", "check rps rps/real-size.txt --part 1 --answer 12658"),
        (
            "check-nothing",
            "check monkey-market monkey-market/example.txt --part 1 --answer 4,332,957,806",
        ),
        ("check-json", "check rps rps/real-size.txt --part 2 --answer 13212 --json"),
    ]);
}

#[test]
fn probes() {
    assert_snapshots(&[
        ("probes-list", "probes rps --part 2"),
        ("probes-input", "probes whirlpool --part 2 --number 2"),
        ("probes-so-far", "probes monkey-market --part 2 --answers 23 24"),
        ("probes-rule", "probes monkey-market --part 2 --answers 23 24 18 18 18 17"),
        ("probes-json", "probes whirlpool --part 3 --json --answers -1"),
        ("probes-list-cut", "probes whirlpool --part 3"),
        ("probes-grid", "probes whirlpool --part 2 --answers 16 99"),
        ("probes-mistyped", "probes rps --part 1 --answers 3332 9377 6215 512"),
        ("probes-unread", "probes whirlpool --part 3 --answers 21112660522"),
        ("probes-explained", "probes rps --part 2 --answers 11655 18754 13577 1067"),
        ("probes-passed", "probes rps --part 2 --answers 8323 9377 7362 546"),
        ("probes-first-crash", "probes whirlpool --part 1 --answers crash"),
        ("probes-later-crash", "probes monkey-market --part 1 --answers 1110806 CRASH"),
    ]);
}

#[test]
fn under_cargo_the_next_steps_use_it_except_for_compare() {
    let mut check = command("check whirlpool whirlpool/real-size.txt --part 1 --answer 77");
    let shown = finish(check.env("CARGO_PKG_NAME", "xtask")).stdout;
    let compare = shown.lines().find(|line| line.contains(" compare whirlpool")).unwrap();
    assert!(shown.contains("  cargo xtask probes") && compare.contains(RUNNER), "{shown}");
}

#[test]
fn trace() {
    assert_snapshots(&[
        ("trace-rps", "trace rps --example --part 2"),
        ("trace-secrets", "trace monkey-market --example --part 1 --json"),
        ("trace-sales", "trace monkey-market --example --part 2 --choice=-1,3,1,0"),
        ("trace-order", "trace whirlpool --example --part 3"),
        ("trace-grid", "trace whirlpool --example --part 3 --step 2 --json"),
    ]);
    let day = puzzles("trace monkey-market --example --part 2 --step 4").stdout;
    assert_eq!((day.lines().count(), day.lines().next()), (2001, Some("0\t2024\t4\t-")));
    assert!(day.lines().last().unwrap().starts_with("2000\t8667524\t4\t"));
}

#[test]
fn bad_values_are_told_the_valid_ones() {
    for (words, valid) in [
        ("check rps rps/example.txt --part 2 --answer 1.5", "whole number"),
        ("probes rps --part 1 --number 5", "from 1 to 4"),
        ("probes rps --part 1 --number -1", "from 1 to 4"),
        ("probes rps --part 1 --answers 1 2 3 4 5", "there are 4"),
        ("probes rps --part 1 --answers 1 NaN", "`NaN` is not a whole number"),
        ("probes whirlpool --part 1 --answers 110,120", "`110,120` is not a whole number"),
        ("probes rps --part 1 --answers", "there are 4"),
        ("check rps --part 1 --answer 15", "pass a FILE"),
        ("check whirlpool whirlpool/no-flow.txt --part 2 --answer 1", "no flow section"),
        ("trace whirlpool --example --part 1 --step 9", "from 1 to 8"),
        ("trace whirlpool --example --part 1 --step -1", "from 1 to 8"),
        ("trace whirlpool whirlpool/no-act.txt --part 2 --step 1", "takes no step"),
        ("trace rps --example --part 1 --step 1", "each row shows all"),
        ("trace monkey-market --example --part 2 --choice 1,2,3,10", "from -9 to 9"),
        ("trace monkey-market --example --part 1 --choice 1,2,3,4", "chooses nothing"),
    ] {
        let seen = puzzles(words);
        assert!(
            seen.code == Some(2) && seen.stdout.is_empty() && seen.stderr.contains(valid),
            "{seen:?}"
        );
    }
}

#[test]
fn a_trace_ends_with_the_answer() {
    for words in [
        "rps rps/real-size.txt --part 1",
        "monkey-market monkey-market/real-size.txt --part 2",
        "whirlpool whirlpool/real-size.txt --part 3",
        "whirlpool whirlpool/wide-grid-long-shift.txt --part 1",
    ] {
        let trace = puzzles(&format!("trace {words}")).stdout;
        assert_eq!(
            trace.rsplit('\t').next().unwrap(),
            puzzles(&format!("run {words} --quiet")).stdout
        );
    }
}
