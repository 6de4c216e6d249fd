//! Properties of reading and solving any input.

use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_testkit::forms;

fn clean_input() -> impl Strategy<Value = String> {
    let row = "[1-9][0-9]{0,8}( [1-9][0-9]{0,8}){3}\n";
    let instruction = prop_oneof![
        "(ADD|SUB|MULTIPLY) [0-9]{1,19} (ALL|ROW [1-3]|COL [1-4])\n",
        "SHIFT (ROW [1-3]|COL [1-4]) BY [0-9]{1,19}\n",
    ];
    (vec(row, 3), vec(instruction, 1..12), vec("(TAKE|CYCLE|ACT)\n", 0..12))
        .prop_map(|sections| <[_; 3]>::from(sections).map(|lines| lines.concat()).join("\n"))
}

#[test]
#[cfg(feature = "workbench")]
fn solvers_follow_the_rules() {
    puzzle_testkit::workbench::solvers_follow_the_rules::<whirlpool::Program>(500, clean_input());
}

#[test]
fn untidy_input_gives_the_same_answers() {
    forms::untidy_input_gives_the_same_answers(whirlpool::parse_bytes, clean_input());
}

#[test]
fn damaged_input_is_solved_or_located() {
    forms::damaged_input_is_solved_or_located(whirlpool::parse_bytes, clean_input());
}

#[test]
fn the_work_limit_is_exact() {
    let at_limit = "0 ".repeat(100_000) + "\n" + &"ADD 1 ALL\n".repeat(100_000);
    assert_eq!(whirlpool::parse(&at_limit).unwrap().part1(), 10_000_000_000);
    let error = whirlpool::parse(&(at_limit + "SHIFT COL 1 BY 1\n")).unwrap_err();
    assert_eq!((error.kind(), error.line()), (whirlpool::ErrorKind::TooLarge, 100_002));
}

#[test]
fn each_part_has_its_order() {
    let text = "1\nADD 1 ALL\nADD 2 ALL\nADD 3 ALL\nADD 4 ALL\nTAKE\nCYCLE\nTAKE\nACT\nTAKE\nCYCLE";
    let program = whirlpool::parse(text).unwrap();
    let listed =
        |positions: &[usize]| Ok(positions.iter().map(|&at| program.instructions()[at]).collect());
    assert_eq!(program.part2_order(), listed(&[1]));
    assert_eq!(program.part3_order(), listed(&[1, 0, 2, 3]));
}
