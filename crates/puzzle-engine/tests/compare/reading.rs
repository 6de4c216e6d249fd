//! Which number is taken for the answer.

use puzzle_engine::Part;
use puzzle_engine::compare::FindingKind;
use puzzle_engine::compare::Verdict::{Agree, Disagree, Failed, Missing, Unclear};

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
        "<1>\n<rounds>\n<2>",
        "part1-<1>\npart2-<2>",
        "<debug>\nfirst: <1>\n<debug>\nsecond: <2>",
        "best <word> has <1>\nbest <word> has <2>",
        "15\n12\n<1>\n<2>",
        "<stderr><1>\n<2>",
        "Part 1: <1>\nPart 2: this time the score is <2>",
        "<n> rounds<stderr>12:00:<?> Task one: <1>\n12:00:<?> Task two: <2>",
        "Part 1: <1>\nPart 1: <2>",
        "Solving part 1\nfirst round <first>\nScore <1>\nSolving part 2\nScore <2>",
        "Day 1 - Part 1: 70\nDay 2 - Part 1: <1>\nDay 2 - Part 2: <2>\nDay 3 - Part 2: 91",
        "<1> <list>\n<list> <2>",
        "Part 1\nElf score: <elf>\nMy score: <1>\nPart 2\nMy score: <2>",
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
    for template in ["Part 1: <1>\nPart 2: 0", "Part 1: <1>\n<2>\nPart 2: 0"] {
        let stub = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!((verdicts(&stub), named(&stub)), (vec![Agree, Disagree], vec![]), "{template}");
        assert_eq!(stub.finding.unwrap().kind, FindingKind::OnEveryCase);
    }
}

#[test]
fn a_program_for_one_part_is_not_blamed_for_the_other() {
    for template in [
        "<2>",
        "<n>\n<2>",
        "<debug>\nTotal: <2>",
        "<?> <2>",
        "<2> <list>",
        "Best possible: <n>0\nScore: <2>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(
            (verdicts(&compared), compared.verdict),
            (vec![Missing, Agree], Agree),
            "{template}"
        );
        assert_eq!(compared.finding, None);
    }
    assert_eq!(verdicts(&rps(|guide| Ok(fill("Part 1: <2>", guide, TWO)))), [Disagree, Missing]);
}

#[test]
fn a_lone_strange_number_needs_the_part_to_be_named() {
    let program = |guide: &str| Ok(format!("Total: {}", total(guide, STRANGE)));
    let compared = rps(program);
    assert_eq!(verdicts(&compared), [Unclear, Missing]);
    assert_eq!(compared.parts_to_name, [Part::One, Part::Two]);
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
    assert_eq!(verdicts(&rps(running)), [Missing, Unclear]);
    let overruled = rps(|guide| Ok(format!("{}\nPart 2: {}", both(guide), total(guide, MISTYPED))));
    assert_eq!(overruled.parts[1].verdict, Disagree);
    let far_off = rps(|guide| Ok(format!("{}\nPart 2 gives {}0", both(guide), total(guide, TWO))));
    assert_eq!(far_off.parts[1].verdict, Disagree);
}

#[test]
fn a_right_number_in_debug_output_does_not_count() {
    for template in [
        "Part 1: <1>\nPart 2: <2>1 points\ncheck <2>",
        "sums <1> <2>\nAnswer 1: <1>\nAnswer 2: <2>1",
        "Part 1: <1>\nPart 2: 14073<?>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(verdicts(&compared), [Agree, Disagree], "{template}");
    }
    let on_stderr = rps(|guide| Ok(fill("<1>1\n<2>1<stderr>DEBUG <1> <2>", guide, TWO)));
    assert_eq!(verdicts(&on_stderr), [Disagree, Disagree]);
}

#[test]
fn a_later_line_that_overflows_is_quoted_from_a_large_case() {
    let compared =
        rps(|guide| Ok(format!("{}\nanswer {}", both(guide), total(guide, TWO) % 10_000)));
    assert_eq!(compared.parts[1].verdict, Unclear);
    assert!(compared.parts[1].finding.as_ref().unwrap().input.lines().count() > 2000);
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
        let expected = if label == "Total" { Unclear } else { Disagree };
        assert_eq!(verdicts(&compared), [expected], "{label} {error}");
    }
}

#[test]
fn one_answer_that_is_printed_for_both_parts_is_wrong() {
    let compared = rps(|guide| Ok(fill("Part 1\n<1>\nPart 2\n<1>", guide, TWO)));
    assert_eq!(
        (verdicts(&compared), named(&compared)),
        (vec![Agree, Disagree], vec!["other-part"])
    );
}

#[test]
fn a_count_is_the_answer_only_if_nothing_else_is_printed() {
    for (template, verdict) in [("<n>0", Disagree), ("<1>\n<n> rounds", Agree)] {
        let program = |guide: &str| Ok(fill(template, guide, TWO));
        assert_eq!(verdicts(&run("rps", &own_input("rps"), Some(Part::One), program)), [verdict]);
    }
}

#[test]
fn a_line_that_is_worded_differently_on_the_users_input_is_followed() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    for (on_own, on_others) in [
        ("<1> True\n<2> False", "<1> False\n<2> False"),
        ("<1>\n<2>", "<1> (expected 99999)\n<2>"),
        ("got <1>\nthen <2>", "expected 99999, got <1>\nthen <2>"),
        ("<1> <2>", "<1> (not 99999) <2>"),
        ("[PASS] Part 1: <1>\n[FAIL] Part 2: <2>", "[FAIL] Part 1: <1>\n[FAIL] Part 2: <2>"),
        ("<running>\n<1> True\n<2> False", "<running>\n<1> False\n<2> False"),
    ] {
        for (two, verdict) in [(TWO, Agree), (MISTYPED, Disagree)] {
            let compared =
                rps(|guide| Ok(fill(if guide == own { on_own } else { on_others }, guide, two)));
            assert_eq!(verdicts(&compared), [Agree, verdict], "{on_own}");
            assert_eq!(compared.parts[0].right_on_file, Some(true), "{on_own}");
        }
    }
}

#[test]
fn a_run_that_is_cut_short_is_read_from_the_top() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = rps(|guide| {
        if guide == own {
            Err((fill("<1>", guide, TWO), "MemoryError".into()))
        } else {
            Ok(fill("<1>\n<2>", guide, TWO))
        }
    });
    assert_eq!(verdicts(&compared), [Agree, Failed]);
}

#[test]
fn an_error_on_stderr_does_not_take_the_place_of_an_answer_there() {
    let compared = rps(|guide| match guide.lines().count() {
        10 => Err((String::new(), "panicked at line 12".into())),
        _ => Ok(fill("<stderr><1>\n<2>", guide, TWO)),
    });
    assert_eq!(verdicts(&compared), [Failed, Failed]);
}
