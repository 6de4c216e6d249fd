//! Which lines get a warning.

use puzzle_engine::Part;
use puzzle_engine::compare::Verdict::{Agree, Disagree, Missing};

use crate::{MISTYPED, ONE, STRANGE, TWO, fill, own_input, rps, run, total, verdicts};

#[test]
fn a_right_program_gets_no_warning() {
    for template in [
        "<1>\n<2>",
        "<1>\n<2>\nBoth: <1> <2>",
        "Score: <1>\n<running>\nScore: <2>",
        "Part 1: <1>\nPart 2: <2>\nOpponent: <elf>",
        "Part 1: <1> (<first> first)\nPart 2: <2> (<n> rounds)",
        "<1> (part 1)\n<2> (part 2)",
        "<1>\n<2>\nRead <n> rounds\n0.<?>\ntook 3 ms",
        "<1>\n<running>\nwins <first>\n<2>",
        "<1>\n<2>\nAnswer: <2>",
        "<1>\n<2>\nExecution time (ms): 0\ndone in 0.00",
        "Part 1: <1>\nPart 2: <2>\nTime for part 2: 0.<first>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!((compared.verdict, compared.warnings), (Agree, vec![]), "{template}");
    }
}

#[test]
fn a_wrong_last_line_overrules_right_running_totals() {
    let compared = rps(|guide| {
        Ok(format!("{}\nTotal: {}", fill("<running>", guide, TWO), total(guide, TWO) + 7))
    });
    assert_eq!(verdicts(&compared), [Missing, Disagree]);
    assert!(compared.warnings[0].starts_with("`so far 12` is right"), "{:?}", compared.warnings);
}

#[test]
fn a_later_line_that_could_be_the_answer_is_quoted() {
    for (template, line) in [
        ("<1>\n<2>\nAnswer: <elf>", "`Answer: "),
        ("Part 1 (slow): <1>\nPart 1 (fast): <1>0\nPart 2: <2>", "`Part 1 (fast): 150`"),
        ("Part 1: <1>\n<running>\nPart 2: None", "`Part 2: None`"),
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        let is_quoted = compared.warnings.iter().any(|warning| warning.starts_with(line));
        assert!(compared.verdict == Agree && is_quoted, "{template}: {:?}", compared.warnings);
    }
}

#[test]
fn with_the_part_named_no_later_answer_goes_unmentioned() {
    for template in ["check <2>\nTotal: <elf>", "<running>\nTotal: <2>00", "<running>\nTotal: 0"] {
        let program = |guide: &str| Ok(fill(template, guide, TWO));
        let compared = run("rps", &own_input("rps"), Some(Part::Two), program);
        assert!(compared.warnings.concat().starts_with("`Total: "), "{template}");
    }
    let off = |guide: &str| {
        Ok(format!("check {0}\nTotal: {1}", total(guide, ONE), total(guide, STRANGE)))
    };
    let compared = run("rps", &own_input("rps"), Some(Part::One), off);
    assert!(compared.warnings.concat().starts_with("`Total: "));
}

#[test]
fn the_last_free_line_is_quoted_whatever_the_verdict() {
    for (template, line) in [
        ("<1>\n<2>\nAnswer: 0", "`Answer: 0`"),
        ("<1>\n<2>\nNone", "`None`"),
        ("<1>\n<2>\nmean 0.5\nScore: NaN\n<n> rounds\n0.<?>\nbest (1, 2)\nDone", "`Score: NaN`"),
        ("Part 1: <1>\nPart 2: <2>\nPart 2 again: <first>\nOpponent: <elf>", "`Part 2 again: 8`"),
    ] {
        for (two, verdict) in [(TWO, Agree), (MISTYPED, Disagree)] {
            let compared = rps(|guide| Ok(fill(template, guide, two)));
            assert_eq!(verdicts(&compared), [Agree, verdict], "{template}");
            let is_quoted = matches!(&compared.warnings[..], [only] if only.starts_with(line));
            assert!(is_quoted, "{template}: {:?}", compared.warnings);
        }
    }
}

#[test]
fn a_right_line_is_quoted_if_its_label_is_printed_again() {
    let compared = rps(|guide| Ok(fill("Part 1: <1>\nPart 1: <2>", guide, STRANGE)));
    assert!(compared.warnings[0].starts_with("`Part 1: 15` is right"), "{:?}", compared.warnings);
}
