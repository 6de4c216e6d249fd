//! Properties of reading and solving any input.

use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_testkit::forms;

fn clean_input() -> impl Strategy<Value = String> {
    let secret = prop_oneof![0..100u32, 0..1u32 << 24].prop_map(|secret| format!("{secret}\n"));
    vec(secret, 1..8).prop_map(|lines| lines.concat())
}

#[test]
#[cfg(feature = "workbench")]
fn solvers_follow_the_rules() {
    puzzle_testkit::workbench::solvers_follow_the_rules::<monkey_market::Market>(
        100,
        clean_input(),
    );
}

#[test]
fn untidy_input_gives_the_same_answers() {
    forms::untidy_input_gives_the_same_answers(monkey_market::parse_bytes, clean_input());
}

#[test]
fn damaged_input_is_solved_or_located() {
    forms::damaged_input_is_solved_or_located(monkey_market::parse_bytes, clean_input());
}
