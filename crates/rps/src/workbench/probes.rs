//! Four probes, from which a program's whole table of nine scores can be read.
//!
//! Each of the first three repeats three lines 1, 32 and 1,024 times, so their scores are the digits
//! of its answer in base 32. The fourth tells whether the program really adds up those scores.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Diagnosis, Probe, Rule};

use super::lines::{round, written};
use crate::guide::nine_lines;
use crate::rules::Line;

const SCORE_IN_PART_1: Rule = Rule {
    id: "score",
    fault: "gives a round the wrong score",
    statement: "A round scores your shape (rock 1, paper 2, scissors 3) plus its outcome (loss 0, \
        draw 3, win 6). A, B, C is the opponent's shape and X, Y, Z is yours, in that order.",
    hint: "Follow one wrong line through your code: which shapes it reads, who wins, and which \
        points it adds. If you compare shapes as numbers, remember that rock (1) beats scissors (3).",
};

const SCORE_IN_PART_2: Rule = Rule {
    id: "score",
    fault: "gives a round the wrong score",
    statement: "X means that you lose, Y that you draw, and Z that you win. The round scores that \
        outcome (0, 3, 6) plus the shape that you need for it (rock 1, paper 2, scissors 3).",
    hint: "Follow one wrong line through your code: which shape it picks, and which points it adds. \
        To lose against rock you need scissors, and to win against scissors you need rock.",
};

const TOTAL: Rule = Rule {
    id: "total",
    fault: "does not count every line once",
    statement: "Every line counts once, whatever stands before it and however often it is repeated.",
    hint: "Check that the first and the last line are read once, that lines do not go into a set or a \
        map, and that no variable keeps its value from the round before. If all that holds, print \
        each round's score.",
};

const BASE: usize = 32;
/// The digits are read as -8 to 23, since a wrong formula can give a negative score.
const LOWEST_SCORE: i128 = -8;

/// How often each line is in the fourth probe.
const COUNTS: [usize; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];

fn score_rule(part: Part) -> &'static Rule {
    if part == Part::One { &SCORE_IN_PART_1 } else { &SCORE_IN_PART_2 }
}

pub(super) fn all(part: Part) -> Vec<Probe> {
    let lines: Vec<_> = nine_lines().collect();
    let tests = [
        "the scores of `A X`, `A Y` and `A Z`",
        "the scores of `B X`, `B Y` and `B Z`",
        "the scores of `C X`, `C Y` and `C Z`",
    ];
    let mut probes = Vec::new();
    for (three, tests) in lines.chunks(3).zip(tests) {
        let input = repeated(three, &[1, BASE, BASE * BASE]);
        probes.push(Probe { rule: score_rule(part), tests, input });
    }
    let input = repeated(&lines, &COUNTS);
    probes.push(Probe { rule: &TOTAL, tests: "every line counts once", input });
    probes
}

fn repeated(lines: &[Line], counts: &[usize]) -> String {
    lines.iter().zip(counts).map(|(&line, &count)| (written(line) + "\n").repeat(count)).collect()
}

pub(super) fn diagnose(part: Part, answers: &[Answer]) -> Option<Diagnosis> {
    let [first, second, third, fourth] = answers else { return None };
    let scores =
        [digits(first.number()?), digits(second.number()?), digits(third.number()?)].concat();
    let add = |sum: i128, (&score, count): (&i128, usize)| {
        sum.saturating_add(score.saturating_mul(count as i128))
    };
    if scores.iter().zip(COUNTS).fold(0, add) != fourth.number()? {
        return Some(Diagnosis { is_inconsistent: true, ..Diagnosis::new(&TOTAL) });
    }
    let mut details = Vec::new();
    for (line, score) in nine_lines().zip(scores) {
        let worth = round(line, part).score();
        if score != worth.into() {
            details.push(format!("`{}` scored {score}; it is worth {worth}", written(line)));
        }
    }
    Some(Diagnosis { details, ..Diagnosis::new(score_rule(part)) })
}

/// The three scores behind a total, from the lowest digit.
fn digits(total: i128) -> [i128; 3] {
    let split = |number: i128| {
        let shifted = number.saturating_sub(LOWEST_SCORE);
        (shifted.div_euclid(BASE as i128), shifted.rem_euclid(BASE as i128) + LOWEST_SCORE)
    };
    let (rest, first) = split(total);
    let (third, second) = split(rest);
    [first, second, third]
}
