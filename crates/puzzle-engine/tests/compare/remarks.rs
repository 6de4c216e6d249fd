//! A report adds up.

use puzzle_engine::Part;
use puzzle_engine::compare::Verdict::{Failed, Unclear};
use puzzle_engine::compare::{Compared, FindingKind};

use crate::{MISTYPED, STRANGE, TWO, both, fill, own_input, rps, run, total};

fn summary(compared: Compared) -> String {
    compared.finding.unwrap().wrong.unwrap().summary
}

#[test]
fn a_mistake_that_explains_fewer_cases_than_were_run_says_so() {
    let compared = rps(|guide| match guide.lines().count() {
        2500 => Err((String::new(), "MemoryError".into())),
        _ => Ok(fill("<1>\n<2>", guide, MISTYPED)),
    });
    let explained = compared.cases - 2;
    assert_eq!(
        compared.on_file.as_deref(),
        Some("On your input it crashed with exit code 1 (`MemoryError`).")
    );
    let ending = format!("on all {explained} cases that it answered.");
    assert!(summary(compared).ends_with(&ending));
}

#[test]
fn a_pair_is_a_guess() {
    let compared = rps(|guide| {
        let (_, rest) = guide.split_once('\n').unwrap();
        Ok(format!(
            "Part 1: {}\nPart 2: {}",
            total(rest, crate::ONE.map(|score| score - 1)),
            total(guide, TWO)
        ))
    });
    let summary = summary(compared);
    assert!(
        summary.contains(" of known mistakes") && summary.contains("only a guess"),
        "{summary}"
    );
}

#[test]
fn evidence_from_another_input_says_so() {
    let broken =
        rps(|guide| Ok(fill("<1>\n<2>", guide, MISTYPED))).finding.unwrap().broken.unwrap();
    assert!(broken.evidence.starts_with("On another input, probe 3 ("), "{broken:?}");
}

#[test]
fn what_happened_on_the_users_input_is_told() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let silent = rps(|guide| Ok(if guide == own { String::new() } else { both(guide) }));
    assert!(silent.on_file.unwrap().contains("no answer to part 1"));
    let slow =
        rps(
            |guide| {
                if guide.lines().count() > 8 { Err(Default::default()) } else { Ok(both(guide)) }
            },
        );
    assert!(slow.on_file.unwrap().contains("was not tested"));
    assert_eq!(rps(|guide| Ok(both(guide))).on_file, None);
}

#[test]
fn an_answer_that_moves_on_the_users_input_is_in_doubt() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = rps(|guide| {
        Ok(fill(if guide == own { "<1>\n<2>" } else { "Part 1: <1>\nPart 2: <2>" }, guide, TWO))
    });
    assert!(compared.finding.unwrap().hint.unwrap().contains("may have been misread"));
}

#[test]
fn a_word_in_place_of_an_answer_is_quoted_and_no_label_is_asked_for() {
    for (template, line) in [
        ("Part 1: <1>\nPart 2: None", "Part 2: None"),
        ("Part 1: NaN, Part 2: NaN", "Part 1: NaN, Part 2: NaN"),
        ("Part 1: <1>\nPart 2:\nnull", "null"),
    ] {
        let part = rps(|guide| Ok(fill(template, guide, TWO))).parts.remove(1);
        let finding = part.finding.unwrap();
        assert_eq!((part.verdict, finding.candidates), (Unclear, vec![line.to_owned()]));
        assert!(!finding.hint.unwrap().contains("ANSWER"), "{template}");
    }
}

#[test]
fn a_part_that_a_constant_stands_for_could_not_be_tested() {
    let file = own_input("rps");
    let own = total(str::from_utf8(&file.bytes).unwrap(), TWO);
    for only in [None, Some(Part::Two)] {
        for (template, verdict, source) in [
            (format!("<1>\n{own}"), Unclear, "your own input"),
            (format!("<1>\nPart 2: {own}"), Unclear, "your own input"),
            ("<1>\nPart 2\n12".to_owned(), Unclear, "the example"),
            (format!("Part 2: {own}"), Failed, "your own input"),
        ] {
            let part = run("rps", &file, only, |guide| Ok(fill(&template, guide, TWO)))
                .parts
                .pop()
                .unwrap();
            let finding = part.finding.unwrap();
            assert_eq!(
                (part.verdict, finding.kind),
                (verdict, FindingKind::Untested),
                "{template}"
            );
            assert!(finding.hint.unwrap().contains(source), "{template}");
        }
    }
}

#[test]
fn a_wrong_answer_without_a_label_says_so() {
    for (template, has_label) in
        [("<1>\nB: <2>", false), ("<1>\nPart 2: <2>", true), ("<1>\nPart 2\n<2>", true)]
    {
        let finding = rps(|guide| Ok(fill(template, guide, STRANGE))).finding.unwrap();
        assert_eq!(finding.wrong.unwrap().has_label, has_label, "{template}");
    }
}

#[test]
fn a_crash_is_no_sign_of_the_users_own_input() {
    assert_eq!(rps(|_| Err(("Day 2 of 25".into(), "KeyError".into()))).caution, None);
    let unstarted = rps(|_| Ok("<stderr>sh: 1: pyton: not found".into()));
    assert_eq!((unstarted.caution, unstarted.finding.unwrap().kind), (None, FindingKind::Missing));
}
