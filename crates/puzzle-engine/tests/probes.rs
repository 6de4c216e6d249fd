//! `probes`, on programs that are closures and whose bugs are no known mistake.

mod common;

use std::collections::HashSet;

use puzzle_engine::probes::{Probed, judge, list};
use puzzle_engine::{Part, Verdict};

use common::find;

/// Judges a program's answers to the first `count` probes.
fn probed(puzzle: &str, part: Part, count: usize, program: impl Fn(&str) -> i64) -> Probed {
    let puzzle = find(puzzle).unwrap();
    let probes = list(puzzle, part).unwrap().into_iter().take(count);
    let answers: Vec<_> = probes.map(|probe| program(&probe.input).to_string()).collect();
    judge(puzzle, part, &answers).unwrap()
}

fn total<'a>(lines: impl IntoIterator<Item = &'a str>, scores: [i64; 9]) -> i64 {
    let kind = |line: &[u8]| usize::from(3 * (line[0] - b'A') + line[2] - b'X');
    lines.into_iter().map(|line| scores[kind(line.as_bytes())]).sum()
}

const SCORES: [i64; 9] = [4, 8, 3, 1, 5, 9, 7, 2, 6];

#[test]
fn the_whole_table_of_scores_is_recovered() {
    let program = |guide: &str| total(guide.lines(), [4, 8, 23, -8, 5, 9, 7, 2, -1]);
    let broken = probed("rps", Part::One, 4, program).broken.unwrap();
    assert_eq!(broken.rule.id, "score");
    assert_eq!(
        broken.details,
        [
            "`A Z` scored 23; it is worth 3",
            "`B X` scored -8; it is worth 1",
            "`C Z` scored -1; it is worth 6"
        ]
    );
    let early = probed("rps", Part::One, 3, program);
    assert!(early.wants_more && early.broken.unwrap().details.is_empty());
}

#[test]
fn answers_that_fit_no_table_break_the_total() {
    let program = |guide: &str| total(guide.lines().collect::<HashSet<_>>(), SCORES);
    let probed = probed("rps", Part::One, 4, program);
    assert_eq!((probed.broken.unwrap().rule.id, probed.mistakes.len()), ("total", 0));
}

#[test]
fn answers_may_stop_early() {
    let part1 = |text: &str| i64::try_from(whirlpool::parse(text).unwrap().part1()).unwrap();
    let so_far = probed("whirlpool", Part::One, 3, part1);
    assert!(so_far.verdict == Verdict::Right && so_far.wants_more);
    assert!(so_far.headline.contains("11 left"), "{so_far:?}");

    let ignoring_sub = probed("whirlpool", Part::One, 5, |text| part1(&text.replace("SUB", "ADD")));
    assert!(!ignoring_sub.wants_more);
    let broken = ignoring_sub.broken.unwrap();
    assert_eq!((broken.rule.id, broken.probe), ("arithmetic", 5));
}

#[test]
fn an_answer_of_any_size_is_judged() {
    for answer in [i128::MIN.to_string(), i128::MAX.to_string(), "9".repeat(50)] {
        let probed = judge(find("rps").unwrap(), Part::Two, &vec![answer; 4]).unwrap();
        assert_eq!(probed.verdict, Verdict::Wrong);
    }
}

#[test]
fn a_crash_ends_the_probes_and_an_earlier_wrong_answer_comes_first() {
    let rps = find("rps").unwrap();
    let right = list(rps, Part::One).unwrap()[0].answer.to_string();
    for (answers, probe) in
        [(&["crash"][..], None), (&[&right, "crash"], Some(2)), (&["7", "crash"], Some(1))]
    {
        let answers: Vec<_> = answers.iter().map(ToString::to_string).collect();
        let probed = judge(rps, Part::One, &answers).unwrap();
        assert!(
            probed.verdict == Verdict::Wrong && !probed.wants_more && probed.mistakes.is_empty()
        );
        assert_eq!(probed.broken.map(|broken| broken.probe), probe);
    }
}

#[test]
fn a_part_1_that_follows_the_flow_is_caught() {
    let part3 = |text: &str| whirlpool::parse(text).unwrap().part3().unwrap().cast_signed();
    let probed = probed("whirlpool", Part::One, 14, part3);
    assert_eq!(
        (probed.broken.unwrap().rule.id, probed.mistakes[0].id),
        ("arithmetic", "other-part")
    );
}

#[test]
fn a_cell_of_2_to_the_30_in_place_of_0_is_caught_after_each_operation() {
    for operator in ["ADD", "SUB", "MULTIPLY"] {
        let program = |text: &str| {
            let program = whirlpool::parse(text).unwrap();
            let (mut grid, mut made_zero) = (program.grid().clone(), false);
            for &instruction in program.instructions() {
                let before = grid.view().to_owned();
                grid.execute(instruction).unwrap();
                let is_zero =
                    before.iter().zip(grid.view()).any(|(&old, &new)| old > 0 && new == 0);
                made_zero |= is_zero && instruction.to_string().starts_with(operator);
            }
            let cells =
                grid.view().mapv(|cell| if cell == 0 && made_zero { 1 << 30 } else { cell.into() });
            let lines = cells.rows().into_iter().chain(cells.columns());
            lines.map(|line| line.sum()).max().unwrap()
        };
        assert_eq!(probed("whirlpool", Part::One, 14, program).broken.unwrap().rule.id, "wrap");
    }
}

#[test]
fn skipping_patterns_that_fall_is_caught() {
    let skips: [fn([i8; 4]) -> bool; 2] =
        [|changes| changes[3] < 0, |changes| changes.iter().sum::<i8>() <= 0];
    for is_skipped in skips {
        let program = |text: &str| {
            let sales = monkey_market::parse(text).unwrap().sales();
            sales
                .iter()
                .find(|sale| !is_skipped(sale.pattern.changes()))
                .unwrap()
                .bananas
                .cast_signed()
        };
        assert_eq!(
            probed("monkey-market", Part::Two, 14, program).broken.unwrap().rule.id,
            "all-patterns"
        );
    }
}

#[test]
fn a_bug_in_shared_code_breaks_its_rule_in_the_later_parts() {
    for part in [Part::Two, Part::Three] {
        let rows_only = |text: &str| {
            let program = whirlpool::parse(text).unwrap();
            let order =
                if part == Part::Two { program.part2_order() } else { program.part3_order() };
            let mut grid = program.grid().clone();
            for instruction in order.unwrap() {
                grid.execute(instruction).unwrap();
            }
            grid.view().mapv(i64::from).rows().into_iter().map(|row| row.sum()).max().unwrap()
        };
        assert_eq!(probed("whirlpool", part, 14, rows_only).broken.unwrap().rule.id, "sums");
    }
}

#[test]
fn a_later_part_that_passes_leads_to_part_1() {
    for (part, next) in [(Part::One, None), (Part::Two, Some(Part::One))] {
        let right = |text: &str| {
            let guide = rps::parse(text).unwrap();
            [guide.part1(), guide.part2()][part.index()].cast_signed()
        };
        assert_eq!(probed("rps", part, 4, right).next_part, next);
        assert_eq!(probed("rps", part, 3, right).next_part, None);
    }
}

#[test]
fn answers_like_those_to_one_real_input_put_the_reading_in_doubt() {
    for (puzzle, count, answer, is_in_doubt) in [
        ("rps", 1, 14_379, false),
        ("rps", 2, 14_379, true),
        ("rps", 4, 14_379, true),
        ("whirlpool", 1, 16 * 50, false),
        ("whirlpool", 1, 16 * 50 + 1, true),
    ] {
        let headline = probed(puzzle, Part::Two, count, |_| answer).headline;
        assert_eq!(headline.contains("your own input"), is_in_doubt, "{headline}");
    }
}

#[test]
fn a_known_mistake_comes_first_once_all_probes_are_answered() {
    let carried = |text: &str| {
        let guide = rps::parse(text).unwrap();
        (guide.part1() + guide.part2()).cast_signed()
    };
    let all = probed("rps", Part::Two, 4, carried);
    assert!(all.is_explained && all.headline.starts_with("One known mistake"), "{all:?}");
    assert_eq!(all.mistakes[0].id, "total-not-reset");
    assert!(!probed("rps", Part::Two, 3, carried).is_explained);
}
