//! The mistakes, the generator and the shrinker.

#![cfg(feature = "workbench")]

use std::collections::HashSet;

use puzzle_kit::workbench::Workbench;
use puzzle_testkit::workbench;

#[test]
fn mistakes() {
    let sizes = [2, 3, 5, 8, 40, 600];
    workbench::every_mistake_shows::<monkey_market::Market>(&sizes);
    insta::assert_snapshot!(workbench::describe_witnesses::<monkey_market::Market>(&sizes));
}

#[test]
fn probes() {
    insta::assert_snapshot!(workbench::describe_probes::<monkey_market::Market>(&[2, 3, 5, 8, 40]));
}

#[test]
fn a_seed_keeps_its_meaning() {
    insta::assert_snapshot!(monkey_market::Market::GENERATOR.unwrap().generate(1, 6));
}

#[test]
fn cases_keep_the_promises_of_real_inputs() {
    workbench::check_cases::<monkey_market::Market>(|text| {
        let market = monkey_market::parse(text).unwrap();
        let distinct: HashSet<_> = market.secrets().iter().map(|secret| secret.get()).collect();
        distinct.len() == text.lines().count() && !distinct.contains(&0)
    });
}
