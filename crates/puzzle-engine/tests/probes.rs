//! `probes`, on programs that are closures and whose bugs are no known mistake.

use std::collections::HashSet;

use puzzle_engine::probes::{Probed, Verdict, judge, list};
use puzzle_engine::{Part, find};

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
