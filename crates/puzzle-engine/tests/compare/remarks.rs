//! A report adds up.

use puzzle_engine::compare::Compared;

use crate::{MISTYPED, TWO, both, fill, own_input, rps, total};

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
    let own = total(&String::from_utf8(own_input("rps").bytes).unwrap(), TWO);
    for (template, why) in [
        ("Part 1: <1>\nPart 2: None".to_owned(), "`Part 2: None` holds no number"),
        ("Part 2: <1>".to_owned(), "its label stands before"),
        (format!("<1>\n{own}"), "it could not be tested"),
    ] {
        let compared = rps(|guide| Ok(fill(&template, guide, TWO)));
        assert!(compared.parts[1].why_missing.as_ref().unwrap().starts_with(why), "{template}");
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
