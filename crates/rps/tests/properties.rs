//! Properties of reading and solving any input.

use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_testkit::forms;

fn clean_input() -> impl Strategy<Value = String> {
    vec("[ABC] [XYZ]\n", 1..100).prop_map(|lines| lines.concat())
}

#[test]
#[cfg(feature = "workbench")]
fn solvers_follow_the_rules() {
    puzzle_testkit::workbench::solvers_follow_the_rules::<rps::Guide>(200, clean_input());
}

#[test]
fn untidy_input_gives_the_same_answers() {
    forms::untidy_input_gives_the_same_answers(rps::parse_bytes, clean_input());
}

#[test]
fn damaged_input_is_solved_or_located() {
    forms::damaged_input_is_solved_or_located(rps::parse_bytes, clean_input());
}

#[test]
fn shapes_and_outcomes_are_displayed_by_name() {
    assert_eq!(format!("{} {:>5}", rps::Shape::Rock, rps::Outcome::Win), "Rock   Win");
}
