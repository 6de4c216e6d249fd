//! A report adds up.

use puzzle_engine::Part;
use puzzle_engine::compare::{Compared, FindingKind, PartVerdict};

use crate::{MISTYPED, STRANGE, TWO, both, fill, own_input, rps, run, total};

fn summary(compared: Compared) -> String {
    compared.finding.unwrap().wrong.unwrap().summary
}

#[test]
fn a_mistake_that_explains_fewer_cases_than_were_run_says_why() {
    let compared = rps(|guide| match guide.lines().count() {
        2500 => Err((String::new(), "MemoryError".into())),
        _ => Ok(fill("<1>\n<2>", guide, MISTYPED)),
    });
    let explained = compared.cases - 2;
    assert_eq!(
        compared.on_file.as_deref(),
        Some("On your input it crashed with exit code 1 (`MemoryError`).")
    );
    let ending = format!("on {explained} cases. On the other 2 it crashed with exit code 1.");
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
    assert!(slow.on_file.unwrap().contains("was not run"));
    assert_eq!(rps(|guide| Ok(both(guide))).on_file, None);
}

#[test]
fn a_label_is_not_asked_for_where_it_would_not_help() {
    for (template, why) in [
        ("Part 1: <1>\nPart 2: None", "for it: `Part 2: None`"),
        ("Part 1: <1>, Part 2: None", "for it: `Part 1: 15, Part 2: None`"),
        ("Part 1: NaN, Part 2: NaN", "for it: `Part 1: NaN, Part 2: NaN`"),
        ("Part 1: <1>\nPart 2:\nnull", "for it: `null`"),
        ("<stderr>Part 1: <1>\nPart 2: None", "for it: `Part 2: None`"),
        ("Part 2: <1>", "holds another part's answer"),
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        let PartVerdict { why_missing, finding, .. } = &compared.parts[1];
        assert!(why_missing.as_ref().is_some_and(|own| own.ends_with(why)), "{template}");
        assert!(!finding.as_ref().unwrap().hint.as_ref().unwrap().contains("ANSWER"), "{template}");
    }
    let other_part = rps(|guide| Ok(fill("Part 1: None", guide, TWO)));
    assert_eq!(other_part.parts[1].why_missing, None);
}

#[test]
fn a_part_whose_answer_is_written_into_the_program_is_untested() {
    let file = own_input("rps");
    let own = total(str::from_utf8(&file.bytes).unwrap(), TWO);
    let kind = |template: &str, only| {
        let compared = run("rps", &file, only, |guide| Ok(fill(template, guide, TWO)));
        compared.parts.last().unwrap().finding.as_ref().unwrap().kind
    };
    for only in [None, Some(Part::Two)] {
        for template in
            [format!("<1>\n{own}"), format!("{own}\n<1>"), format!("<1>\nPart 2: {own}")]
        {
            assert_eq!(kind(&template, only), FindingKind::Untested, "{template}");
        }
        let self_check = format!("<1>\nexpected {own}, got <2>00");
        assert_ne!(kind(&self_check, only), FindingKind::Untested);
    }
}

#[test]
fn an_answer_that_moves_on_the_users_input_is_in_doubt() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = rps(|guide| {
        Ok(fill(if guide == own { "<1>\n<2>" } else { "expected 7\nactual <1>\n<2>" }, guide, TWO))
    });
    assert!(compared.finding.unwrap().hint.unwrap().contains("may have been misread"));
}

#[test]
fn an_answer_that_was_taken_for_its_place_alone_says_so() {
    for (template, is_said) in [("A: <1>\nB: <2>", true), ("A: <1>\nPart 2: <2>", false)] {
        let hint = rps(|guide| Ok(fill(template, guide, STRANGE))).finding.unwrap().hint;
        assert_eq!(hint.is_some_and(|hint| hint.contains("because of its place")), is_said);
    }
}
