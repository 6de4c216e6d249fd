//! Which number is taken for the answer.

use puzzle_engine::Part;
use puzzle_engine::compare::FindingKind;
use puzzle_engine::compare::Verdict::{Agree, Disagree, Failed, Missing};

use crate::{
    MISTYPED, ONE, STRANGE, TWO, both, fill, named, own_input, rps, run, scores, total, verdicts,
};

#[test]
fn answers_are_found_however_they_are_printed() {
    for template in [
        "<1>\n<2>",
        "<1> <2>",
        "<1>,<2>",
        "(<1>n, (0, -1)) (<2>n, (1, 2))",
        "Part 2: <2,>\nPart 1: <1,>",
        "Ergebnis: <1.>\nErgebnis: <2.>",
        "score <1 >\nscore <2 >",
        "--- Part One ---\n<1>.0\n\n--- Part Two ---\n<2>.0",
        "Day 2 [Part 1] <1> (<?> ms)\nPart 2 (after 2000 steps): <2>\nPart 2 took <?>",
        "<n> rounds\nTotal<1>\nReal total<2>\nrun <?>",
        "<debug>\n<1>\n<2>",
        "<1>\n<debug>\n<2>",
        "<1>\n<rounds>\n<2>",
        "part1-<1>\npart2-<2>",
        "<debug>\nfirst: <1>\n<debug>\nsecond: <2>\n<debug>",
        "best <word> has <1>\nbest <word> has <2>",
        "<list>\n<1>\n<list>\n<2>",
        "15\n12\n<1>\n<2>",
        "Score this time: <1>\nand now <2>",
        "<stderr><1>\n<2>",
        "<n> rounds<stderr>12:00:<?> Task one: <1>\n12:00:<?> Task two: <2>",
        "Part 1: <1>\nPart 1: <2>",
        "<1> (part 1) <2> (part 2)",
        "Part 1: <1>\nPart 1 first round: <first>\nPart 2: <2> (first: <first>)",
        "Solving part 1\nfirst round <first>\nScore <1>\nSolving part 2\nScore <2>",
        "Day 1 - Part 1: 70\nDay 2 - Part 1: <1>\nDay 2 - Part 2: <2>\nDay 3 - Part 2: 91",
        "<1> <list>\n<list> <2>",
        "Test part 1: 15\nTest part 2: 12\nPart 1: <1> points\nFinally <2>",
        "Part 1\nElf score: <elf>\nMy score: <1>\nPart 2\nMy score: <2>",
        "Part 1: <1>\nPart 1 opponent: <elf>\nPart 2: <2>\nPart 1 + Part 2 = <elf>",
    ] {
        let with = |two| rps(|guide| Ok(fill(template, guide, two)));
        assert_eq!(verdicts(&with(TWO)), [Agree, Agree], "{template}");
        let wrong = with(MISTYPED);
        assert_eq!(
            (verdicts(&wrong), named(&wrong)),
            (vec![Agree, Disagree], vec!["table-entry"]),
            "{template}"
        );
        assert_eq!(&*wrong.finding.unwrap().input, "C Z\n", "{template}");
    }
}

#[test]
fn an_answer_that_is_never_right_is_told_by_its_label_or_order() {
    for template in
        ["Part 1: <1>\nPart 2: <2> in <n> rounds", "<1>\n<2>", "<1> <2>", "A: <1>\nB: <2>\nid <?>"]
    {
        let wrong = rps(|guide| Ok(fill(template, guide, STRANGE)));
        assert_eq!(
            (verdicts(&wrong), named(&wrong)),
            (vec![Agree, Disagree], vec![]),
            "{template}"
        );
    }
}

#[test]
fn an_answer_that_never_changes_is_called_that() {
    for template in
        ["Part 1: <1>\nPart 2: 0", "Part 1: <1>\n<2>\nPart 2: 0", "<1>\n<2>\npart two answer is 0"]
    {
        let stub = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!((verdicts(&stub), named(&stub)), (vec![Agree, Disagree], vec![]), "{template}");
        assert_eq!(stub.finding.unwrap().kind, FindingKind::Unchanging);
    }
}

#[test]
fn a_program_for_one_part_is_not_blamed_for_the_other() {
    for template in [
        "<2>",
        "Part 1: <2>",
        "<n>\n<2>",
        "<debug>\nTotal: <2>",
        "<?> <2>",
        "<list>\n<2>",
        "<2> <list>",
        "Best possible: <n>0\nScore: <2>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(
            (verdicts(&compared), compared.verdict),
            (vec![Missing, Agree], Failed),
            "{template}"
        );
        assert_eq!(compared.found, [Part::Two]);
        assert_eq!(compared.finding.unwrap().kind, FindingKind::Missing);
    }
    let opponent = [4, 1, 7, 8, 5, 2, 3, 9, 6];
    let players =
        rps(|guide| Ok(format!("p1: {}\np2: {}", total(guide, opponent), total(guide, ONE))));
    assert_eq!(verdicts(&players), [Agree, Missing]);
}

#[test]
fn a_lone_strange_number_needs_the_part_to_be_named() {
    let program = |guide: &str| Ok(format!("Total: {}", total(guide, STRANGE)));
    let compared = rps(program);
    assert_eq!(verdicts(&compared), [Missing, Missing]);
    assert_eq!(compared.finding.unwrap().candidates, ["Total: 17"]);
    assert_eq!(verdicts(&run("rps", &own_input("rps"), Some(Part::Two), program)), [Disagree]);
}

#[test]
fn a_right_number_on_the_way_to_a_wrong_one_does_not_count() {
    let running = |guide: &str| {
        let mut sum = 0;
        let totals = scores(guide, TWO).chain(scores(guide, TWO).last()).map(|score| {
            sum += score;
            sum.to_string()
        });
        Ok(totals.collect::<Vec<_>>().join("\n"))
    };
    assert_eq!(named(&rps(running)), ["last-line-twice"]);
    let overruled = rps(|guide| Ok(format!("{}\nPart 2: {}", both(guide), total(guide, MISTYPED))));
    assert_eq!(verdicts(&overruled), [Agree, Disagree]);
    let far_off = rps(|guide| Ok(format!("{}\nPart 2 gives {}0", both(guide), total(guide, TWO))));
    assert_eq!(verdicts(&far_off), [Agree, Disagree]);
}

#[test]
fn a_right_number_in_debug_output_does_not_count() {
    for template in [
        "Part 1: <1>\nPart 2: <2>1\npart2 check <2>",
        "sums <1> <2>\nAnswer 1: <1>\nAnswer 2: <2>1",
        "<1>\n<2>1<stderr>DEBUG <1> <2>",
        "Part 1: <1>\nPart 2: 14073<?>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(verdicts(&compared), [Agree, Disagree], "{template}");
    }
    let on_stderr = rps(|guide| Ok(fill("<1>1\n<2>1<stderr>DEBUG <1> <2>", guide, TWO)));
    assert_eq!(verdicts(&on_stderr), [Disagree, Disagree]);
}

#[test]
fn a_right_program_gets_no_warning() {
    for template in [
        "<1>\n<2>",
        "<1>\n<2>\nBoth: <1> <2>",
        "Score: <1>\n<running>\nScore: <2>",
        "Part 1: <1>\nPart 2: <2>\nOpponent: <elf>",
        "Part 1: <1> (<first> first)\nPart 2: <2> (<n> rounds)",
        "<1> (part 1)\n<2> (part 2)",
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
fn a_later_line_that_overflows_is_the_answer() {
    let compared =
        rps(|guide| Ok(format!("{}\nanswer {}", both(guide), total(guide, TWO) % 10_000)));
    assert_eq!((verdicts(&compared), compared.warnings), (vec![Agree, Disagree], vec![]));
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
fn a_fraction_under_a_label_is_wrong() {
    let compared = rps(|guide| Ok(fill("Part 1: <1>\nsum <2>\nPart 2: <2>.5", guide, TWO)));
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
    assert!(compared.finding.unwrap().wrong.unwrap().got.to_string().ends_with(".5"));
}

#[test]
fn with_the_part_named_the_last_single_number_is_the_answer_however_far_off() {
    for template in [
        "first <first>, elf <elf>0\nTotal: <2>00\ntook <?> ms\n<n> rounds",
        "Score: <1>\nResult: <2>00",
        "Best possible: <n>0\nResult: <2>00",
    ] {
        let program = |guide: &str| Ok(fill(template, guide, TWO));
        let compared = run("rps", &own_input("rps"), Some(Part::Two), program);
        let wrong = compared.finding.unwrap().wrong.expect(template);
        assert_eq!(wrong.got.to_string(), format!("{}00", wrong.expected), "{template}");
    }
}

#[test]
fn what_comes_before_a_crash_is_not_taken_for_a_far_off_answer() {
    for template in ["Read <n> rounds", "checksum <elf>00"] {
        let program = |guide: &str| Err((fill(template, guide, TWO), "ValueError".into()));
        assert_eq!(verdicts(&run("rps", &own_input("rps"), Some(Part::Two), program)), [Failed]);
    }
}

#[test]
fn a_few_chance_matches_with_another_part_do_not_hide_an_error_of_one() {
    for (label, part, table, error) in
        [("Total", Part::One, ONE, 1), ("Part 1", Part::One, ONE, 2), ("Total", Part::Two, TWO, -1)]
    {
        let compared = run("rps", &own_input("rps"), Some(part), |guide| {
            let wrong = total(guide, table).saturating_add_signed(error);
            Ok(format!("{}\n{label}: {wrong}", fill("<running>", guide, table)))
        });
        assert_eq!(verdicts(&compared), [Disagree], "{label} {error}");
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
fn one_answer_that_is_printed_for_both_parts_is_wrong() {
    let compared = rps(|guide| Ok(fill("<1>\n<1>", guide, TWO)));
    assert_eq!(
        (verdicts(&compared), named(&compared)),
        (vec![Agree, Disagree], vec!["other-part"])
    );
}

#[test]
fn a_count_is_the_answer_only_if_nothing_else_is_printed() {
    for (template, verdict) in [("<n>0", Disagree), ("rounds <n>\nscore 0", Missing)] {
        let program = |guide: &str| Ok(fill(template, guide, TWO));
        assert_eq!(verdicts(&run("rps", &own_input("rps"), Some(Part::One), program)), [verdict]);
    }
}
