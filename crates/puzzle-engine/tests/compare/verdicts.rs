//! What counts against a part, and what the report says about it.

use std::sync::atomic::{AtomicUsize, Ordering};

use puzzle_engine::Part;
use puzzle_engine::compare::FindingKind;
use puzzle_engine::compare::Verdict::{Agree, Disagree, Failed, Missing, Timeout};

use crate::{MISTYPED, ONE, STRANGE, TWO, both, fill, named, own_input, rps, run, total, verdicts};

#[test]
fn a_crash_is_reported_even_for_a_part_that_is_never_printed() {
    let compared = rps(|guide| match (total(guide, ONE).to_string(), guide.len()) {
        (printed, ..2000) => Ok(printed),
        (printed, _) => Err((printed, "RecursionError".into())),
    });
    assert_eq!(verdicts(&compared), [Agree, Failed]);
}

#[test]
fn a_program_that_ignores_its_input_is_told_so_after_a_few_runs() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    for template in ["<1>\n<2>\n<?> ms", "<1>\nid 1000<?>", "<stderr><1>", "7"] {
        let runs = AtomicUsize::new(0);
        let compared = rps(|_| {
            runs.fetch_add(1, Ordering::Relaxed);
            Ok(fill(template, &own, TWO))
        });
        // Three of the runs try other line ends.
        assert_eq!((compared.verdict, runs.into_inner()), (Failed, 9), "{template}");
        let finding = compared.finding.unwrap();
        assert!(finding.reason.contains("every input") && finding.kind == FindingKind::Untested);
        assert_eq!(finding.hint.unwrap().contains("own input"), template.contains("<1>"));
    }
}

#[test]
fn a_program_that_needs_the_real_size_is_judged_there() {
    let crashing = |two| {
        rps(move |guide| match guide.lines().count() {
            2500 => Ok(fill("<1>\n<2>", guide, two)),
            _ => Err((String::new(), "IndexError".into())),
        })
    };
    let padding =
        rps(|guide| Ok(both(&(guide.to_owned() + &"A X\n".repeat(2500 - guide.lines().count())))));
    assert!(padding.note.as_ref().unwrap().contains("gave a wrong answer to part "));
    for right in [crashing(TWO), padding] {
        assert_eq!(right.verdict, Agree);
        assert!(right.note.unwrap().contains("A size seems to be written into it"));
    }
    assert!(crashing(TWO).note.unwrap().contains("(`IndexError`)"));
    assert_eq!(named(&crashing(MISTYPED)), ["table-entry"]);
}

#[test]
fn a_crash_shows_its_error_and_hides_no_other_part() {
    let stack =
        format!("noise\nTypeError: no such shape\n{}", "    at onError (day2.js:1)\n".repeat(40));
    let compared = rps(|guide| Err((total(guide, ONE).to_string(), stack.clone())));
    assert_eq!(verdicts(&compared), [Agree, Failed]);
    assert!(compared.finding.unwrap().stderr.starts_with("TypeError: no such shape"));
    assert_eq!(
        compared.on_file.unwrap(),
        "On your input it crashed with exit code 1 (`TypeError: no such shape`)."
    );

    let rare = rps(|guide| {
        if (20..200).contains(&guide.lines().count()) {
            Err(Default::default())
        } else {
            Ok(both(guide))
        }
    });
    assert!(rare.verdict == Timeout && !rare.note.unwrap().contains("skipped"));
}

#[test]
fn a_timeout_that_does_not_repeat_is_excused_without_a_word() {
    let runs = AtomicUsize::new(0);
    let compared = rps(|guide| match runs.fetch_add(1, Ordering::Relaxed) {
        2 => Err(Default::default()),
        _ => Ok(both(guide)),
    });
    assert_eq!((compared.verdict, compared.note, compared.warnings), (Agree, None, vec![]));
}

#[test]
fn a_wrong_answer_counts_although_it_does_not_repeat() {
    for wrong_run in [0, 2, 9] {
        let runs = AtomicUsize::new(0);
        let compared = rps(|guide| {
            let is_wrong = runs.fetch_add(1, Ordering::Relaxed) == wrong_run;
            Ok(format!("{}\n{}", total(guide, ONE), total(guide, TWO) + u64::from(is_wrong)))
        });
        assert_eq!(verdicts(&compared), [Agree, Disagree], "{wrong_run}");
        let finding = compared.finding.unwrap();
        assert!(
            finding.hint.unwrap().starts_with("One input gave two answers")
                && finding.broken.is_none()
        );
    }
}

#[test]
fn a_wrong_answer_counts_although_its_case_then_crashes() {
    let runs = AtomicUsize::new(0);
    let compared = rps(|guide| {
        match (guide == "A Y\nB X\nC Z\n").then(|| runs.fetch_add(1, Ordering::Relaxed)) {
            Some(0) => Ok("15\n13".to_owned()),
            Some(2) => Err((String::new(), "Killed".into())),
            _ => Ok(both(guide)),
        }
    });
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
}

#[test]
fn cases_end_their_lines_as_the_users_input_does() {
    let mut file = own_input("rps");
    file.bytes = String::from_utf8(file.bytes).unwrap().trim().replace('\n', "\r\n").into();
    let strict = |guide: &str| {
        let is_as_mine = guide.split("\r\n").all(|line| line.len() == 3);
        if is_as_mine { Ok(both(guide)) } else { Err((String::new(), "KeyError".into())) }
    };
    let compared = run("rps", &file, None, strict);
    assert_eq!((compared.verdict, compared.note), (Agree, None));
}

#[test]
fn a_mistake_that_fits_only_the_shrunk_input_is_not_named() {
    let two_entries = rps(|guide| Ok(fill("<1>\n<2>", guide, [3, 4, 8, 1, 5, 9, 2, 5, 9])));
    assert_eq!(two_entries.finding.as_ref().unwrap().input.len(), "C Z\n".len());
    assert!(named(&two_entries).is_empty());
    let broken = two_entries.finding.unwrap().broken.unwrap();
    assert_eq!(broken.details, ["`C Y` scored 5; it is worth 6", "`C Z` scored 9; it is worth 7"]);
}

#[test]
fn a_real_grid_shrinks_to_a_few_small_cells() {
    // Only the user's input has this cell, so that is where shrinking starts.
    let mut file = own_input("whirlpool");
    file.bytes.splice(..0, *b"9999");
    let program = |text: &str| {
        let program = whirlpool::parse(text).unwrap();
        let is_large = program.grid().view().iter().any(|&cell| cell > 99_999);
        Ok(format!("{}", program.part1() + u64::from(is_large)))
    };
    let input = run("whirlpool", &file, Some(Part::One), program).finding.unwrap().input;
    assert!(input.lines().count() <= 10 && input.len() < 70, "{input}");
}

#[test]
fn a_part_is_searched_and_shrunk_although_the_next_one_fails() {
    for (stderr, verdict) in [("ZeroDivisionError", Failed), ("", Timeout)] {
        let program = |guide: &str| {
            let wrong = total(guide, ONE) + u64::from(guide.matches("A Z").count() > 2);
            Err((format!("Part 1: {wrong}"), stderr.to_owned()))
        };
        let compared = rps(program);
        assert_eq!(verdicts(&compared), [Disagree, verdict]);
        assert_eq!(&*compared.finding.unwrap().input, "A Z\nA Z\nA Z\n");
        let first = run("rps", &own_input("rps"), Some(Part::One), |guide| {
            Err((total(guide, ONE).to_string(), stderr.to_owned()))
        });
        assert_eq!((first.verdict, first.warnings.len()), (Agree, 1));
    }
}

#[test]
fn a_crash_that_does_not_repeat_is_mentioned_and_hides_nothing() {
    let runs = AtomicUsize::new(0);
    let compared = rps(|guide| match runs.fetch_add(1, Ordering::Relaxed) {
        0 => Err((String::new(), "database is locked".into())),
        _ => Ok(fill("<1>\n<2>", guide, MISTYPED)),
    });
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
    assert!(compared.warnings[0].contains("crashed with exit code 1 on the example"));
}

#[test]
fn faults_that_go_away_are_counted() {
    let crashed = std::sync::Mutex::new(std::collections::HashSet::new());
    let compared = rps(|guide| {
        let is_first_try =
            guide.lines().count() == 10 && crashed.lock().unwrap().insert(guide.to_owned());
        if is_first_try { Err((String::new(), "locked".into())) } else { Ok(both(guide)) }
    });
    let count = crashed.into_inner().unwrap().len();
    assert!(count > 1 && compared.verdict == Agree);
    assert!(
        matches!(&compared.warnings[..], [only] if only.contains(&format!("({count} in all)")))
    );
}

#[test]
fn the_answer_to_the_users_input_is_marked_as_a_spoiler() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = rps(|guide| {
        Ok(format!("{}\n{}", total(guide, ONE), total(guide, TWO) + u64::from(guide == own)))
    });
    assert_eq!(compared.parts[1].line.as_deref(), Some("12"));
    let finding = compared.finding.unwrap();
    assert!(finding.is_spoiler && finding.wrong.unwrap().working.is_none());
}

/// Part 2 of monkey-market, for prices from this step on.
fn bananas(market: &str, first_step: usize) -> u32 {
    let mut totals = std::collections::HashMap::<_, u32>::new();
    for &secret in monkey_market::parse(market).unwrap().secrets() {
        let secrets = std::iter::successors(Some(secret), |secret| Some(secret.next()));
        let prices: Vec<_> =
            secrets.take(2001).skip(first_step).map(monkey_market::Secret::price).collect();
        let mut seen = std::collections::HashSet::new();
        for window in prices.windows(5) {
            let pattern = [0, 1, 2, 3].map(|at| window[at + 1].wrapping_sub(window[at]));
            if seen.insert(pattern) {
                *totals.entry(pattern).or_default() += u32::from(window[4]);
            }
        }
    }
    totals.into_values().max().unwrap()
}

#[test]
fn cases_below_the_size_that_a_program_needs_are_skipped_and_hide_no_bug() {
    let program = |text: &str| {
        let market = monkey_market::parse(text).unwrap();
        match market.secrets().len() {
            1 => Err((String::new(), "iteration over a 0-d array".into())),
            2..10 => Ok(format!("{} {}", market.part1(), bananas(text, 1))),
            _ => Ok(format!("{} {}", market.part1(), market.part2())),
        }
    };
    let compared = run("monkey-market", &own_input("monkey-market"), None, program);
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
    assert!(named(&compared).contains(&"first-window-lost"));
    assert!(compared.note.unwrap().contains("up to size 1,"));
}

#[test]
fn an_exit_code_after_the_answers_gets_one_warning_and_no_blame() {
    for (two, verdict) in [(TWO, Agree), (MISTYPED, Disagree), (STRANGE, Disagree)] {
        let compared = rps(|guide| Err((fill("<1>\n<2>", guide, two), "EOFError".into())));
        assert_eq!(verdicts(&compared), [Agree, verdict]);
        assert!(matches!(&compared.warnings[..], [only] if only.contains("exit code 1")));
    }
    assert_eq!(verdicts(&rps(|guide| Err((both(guide), String::new())))), [Agree, Timeout]);
}

#[test]
fn a_crash_before_the_only_answer_counts_against_that_part_alone() {
    let compared = rps(|guide| match guide.lines().count() {
        10 => Err((String::new(), "KeyError".into())),
        _ => Ok(total(guide, TWO).to_string()),
    });
    assert_eq!(verdicts(&compared), [Missing, Failed]);
}

#[test]
fn a_slow_program_is_judged_on_the_cases_that_it_can_finish() {
    for (first_step, verdict) in [(1, Disagree), (0, Timeout)] {
        let compared = run("monkey-market", &own_input("monkey-market"), None, |text| {
            assert!(text.lines().count() <= 10, "a larger case was run");
            let is_slow = text.lines().count() > 8;
            if is_slow {
                Err(Default::default())
            } else {
                Ok(bananas(text, first_step).to_string())
            }
        });
        assert_eq!(verdicts(&compared), [Missing, verdict]);
        assert!(compared.note.unwrap().ends_with("had already timed out."));
    }
}

#[test]
fn a_program_that_is_too_slow_for_the_example_gets_smaller_cases() {
    let compared = rps(|guide| match guide.lines().count() {
        1 | 2 => Ok(fill("Part 1: <1>0\nPart 2: <2>", guide, TWO)),
        _ => Err(Default::default()),
    });
    assert_eq!(verdicts(&compared), [Disagree, Timeout]);
}

#[test]
fn a_hang_on_the_smallest_case_is_not_skipped_as_too_small() {
    let compared = rps(|guide| match guide.lines().count() {
        1 => Err(Default::default()),
        2500 => Ok(fill("<1>\n<2>", guide, MISTYPED)),
        _ => Ok(both(guide)),
    });
    assert_eq!(verdicts(&compared), [Timeout, Timeout]);
}

#[test]
fn a_program_that_checks_its_own_answer_is_told_so() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = rps(|guide| {
        let error = fill("AssertionError: <1>", guide, TWO);
        if guide == own { Ok(both(guide)) } else { Err((String::new(), error)) }
    });
    assert_eq!(compared.note, None);
    assert!(compared.finding.unwrap().hint.unwrap().contains("checks its own answer"));
}

#[test]
fn a_crash_names_any_probe_but_the_first_with_its_error() {
    for (line, probe) in [("B Z", Some(2)), ("A Z", None)] {
        let compared = rps(|guide| {
            if guide.contains(line) {
                Err((String::new(), "KeyError".into()))
            } else {
                Ok(both(guide))
            }
        });
        let broken = compared.finding.unwrap().broken;
        assert_eq!(broken.as_ref().map(|broken| broken.probe), probe);
        assert!(
            broken.is_none_or(|broken| broken.is_crash && broken.headline.contains("`KeyError`"))
        );
    }
}

#[test]
fn the_answers_to_the_users_input_are_hidden_however_they_are_grouped() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = run("rps", &own_input("rps"), Some(Part::One), |guide| Ok(both(guide)));
    let hidden = compared.without_spoilers(&fill("<1> <2,> <1.> <2 >, not <n>", &own, TWO));
    assert_eq!(hidden.matches(|c: char| c.is_ascii_digit()).collect::<String>(), "2500");
}
