//! When a part is unclear.

use puzzle_engine::Part;
use puzzle_engine::compare::Verdict::{self, Agree, Disagree, Failed, Missing, Unclear};

use crate::{MISTYPED, TWO, fill, own_input, rps, run, total, verdicts};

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
        "<1>\n<2>\nAnswer: <2>",
        "<1>\n<2>\nExecution time (ms): 0\ndone in 0.00",
        "Part 1: <1>\nPart 2: <2>\nTime for part 2: 0.<first>",
        "<1>\n<2>\n0.0",
        "<1>\n<2>\nDay 1: 70\nDay 2 took 0:00",
        "<1>\n<2>\nDay 3: 7553",
        "Done in 3 ms<stderr><1>\n<2>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!((compared.verdict, compared.warnings), (Agree, vec![]), "{template}");
    }
}

/// The verdict on part 1 of a program that is said to solve only that, and the lines in question.
fn part_one(template: &str) -> (Verdict, Vec<String>) {
    let compared =
        run("rps", &own_input("rps"), Some(Part::One), |guide| Ok(fill(template, guide, TWO)));
    assert_eq!(compared.warnings, [""; 0], "{template}");
    (compared.verdict, compared.finding.map(|finding| finding.candidates).unwrap_or_default())
}

#[test]
fn a_later_line_that_could_be_the_answer_makes_a_part_unclear() {
    for (template, lines) in [
        ("subtotal <1>\nAnswer: <1>0", ["subtotal 15", "Answer: 150"]),
        ("subtotal <1>\nAnswer: <1>0 (<?> ms)", ["subtotal 15", "Answer: 150 ("]),
        ("check <1>\nPart 1: 77", ["check 15", "Part 1: 77"]),
        ("total <1>\nAnswer: 0", ["total 15", "Answer: 0"]),
        ("total <1>\nDay 2 answer: 0", ["total 15", "Day 2 answer: 0"]),
        ("total <1>\nAfter <n> rounds: None", ["total 15", "After 3 rounds: None"]),
        ("total <1>\nNone", ["total 15", "None"]),
        ("me <1>\nelf <elf>", ["me ", "elf "]),
        ("Part 1 (slow): <1>\nPart 1 (fast): <1>0", ["Part 1 (slow): 15", "Part 1 (fast): 150"]),
        ("Part 1: <1>\nPart 1 first round: <first>", ["Part 1: 15", "Part 1 first round: 8"]),
        ("first: <1>\n<debug>", ["first: 15", "6"]),
    ] {
        let (verdict, quoted) = part_one(template);
        assert_eq!((verdict, quoted.len()), (Unclear, 2), "{template}");
        assert!(
            quoted.iter().zip(lines).all(|(line, start)| line.starts_with(start)),
            "{quoted:?}"
        );
    }
}

#[test]
fn a_label_on_stdout_stands_against_stderr() {
    for (printed, verdict) in [
        ("Part 1: 0", Disagree),
        ("Part 1: 0.0", Disagree),
        ("Part 1: 77", Unclear),
        ("Part 1: None", Unclear),
    ] {
        for logged in ["total <1>", "Part 1: <1>"] {
            assert_eq!(
                part_one(&format!("{printed}<stderr>{logged}")).0,
                verdict,
                "{printed}, {logged}"
            );
        }
    }
    let mixed = rps(|guide| Ok(fill("Part 1: None\nPart 2: <2><stderr>Part 1: <1>", guide, TWO)));
    assert_eq!(verdicts(&mixed), [Unclear, Agree]);
}

#[test]
fn a_part_that_is_wrong_anyway_has_the_later_line_in_a_warning() {
    let template = "Part 1: <1>\nPart 2: <2>\nPart 2 again: <first>\nOpponent: <elf>";
    let compared = rps(|guide| Ok(fill(template, guide, MISTYPED)));
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
    let is_quoted =
        matches!(&compared.warnings[..], [only] if only.starts_with("`Part 2 again: 8`"));
    assert!(is_quoted, "{:?}", compared.warnings);
}

#[test]
fn a_missing_part_is_unclear_if_it_may_have_been_printed() {
    for (template, second, whole) in [
        ("Part 1: <1>", Missing, Agree),
        ("Part 1: <1>\n<n> rounds\ntook <?> ms\n<debug>", Missing, Agree),
        ("Part 1: <1>\nPart 2: -Infinity", Unclear, Unclear),
        ("Part 1: <1>\nand <2>00", Unclear, Unclear),
        ("Part 1: <1>\nand after <n> rounds <2>00", Unclear, Unclear),
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(
            (verdicts(&compared), compared.verdict),
            (vec![Agree, second], whole),
            "{template}"
        );
    }
    assert_eq!(part_one("Part 2: <2>").0, Failed);
}

#[test]
fn a_part_that_few_runs_print_is_not_missing() {
    let compared = rps(|guide| {
        let is_printed = total(guide, TWO).is_multiple_of(4);
        Ok(fill(if is_printed { "Part 1: <1>\nPart 2: <2>1" } else { "Part 1: <1>" }, guide, TWO))
    });
    assert_eq!(verdicts(&compared), [Agree, Unclear]);
}

#[test]
fn an_error_counts_although_the_exit_code_is_0() {
    for (template, expected) in [
        ("<1><stderr>ZeroDivisionError: division by zero", [Agree, Failed]),
        ("<1>\n<2><stderr>a.c:3:5: error: expected `;`", [Unclear, Unclear]),
        ("<1>\n<2><stderr>warning: unused\n10 | eprintln!(\"error: {e}\");", [Agree, Agree]),
        ("<1>\n<2><stderr>sh: log: Permission denied\n  error: indented", [Agree, Agree]),
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(verdicts(&compared), expected, "{template}");
        let (_, error) = template.split_once("<stderr>").unwrap();
        assert!(compared.finding.is_none_or(|finding| finding.reason.contains(error)));
    }
    for (line, second) in
        [("KeyError: 'C'", Failed), ("Segmentation fault", Failed), ("error: not yet", Missing)]
    {
        let merged = rps(|guide| Ok(format!("Part 1: {}\n{line}", fill("<1>", guide, TWO))));
        assert_eq!(verdicts(&merged), [Agree, second], "{line}");
    }
    let mostly = rps(|guide| {
        let is_printed = guide.lines().count() == 2;
        Ok(fill(if is_printed { "<1>\n<2>" } else { "<1><stderr>KeyError: 'C'" }, guide, TWO))
    });
    assert_eq!(verdicts(&mostly), [Agree, Failed]);
}
