//! The mistakes, the generator and the shrinker.

#![cfg(feature = "workbench")]

use std::collections::HashSet;

use monkey_market::Market;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::Workbench;
use puzzle_testkit::workbench;

#[test]
fn mistakes() {
    let sizes = [2, 3, 5, 8, 40, 600];
    workbench::every_mistake_shows::<Market>(&sizes);
    insta::assert_snapshot!(workbench::describe_witnesses::<Market>(&sizes));
}

#[test]
fn probes() {
    insta::assert_snapshot!(workbench::describe_probes::<Market>(&[2, 3, 5, 8, 40]));
}

#[test]
fn a_market_too_large_to_keep_its_prices_gets_the_same_answer() {
    let text = Market::GENERATOR.unwrap().generate(1, 6000);
    let plain = Market::parse_plainly(&text).unwrap();
    let answer =
        Market::answer(&plain, Part::Two, &<Market as Workbench>::Settings::default()).unwrap();
    assert_eq!(answer, monkey_market::parse(&text).unwrap().part2().into());
}

#[test]
fn a_seed_keeps_its_meaning() {
    insta::assert_snapshot!(Market::GENERATOR.unwrap().generate(1, 6));
}

#[test]
fn cases_keep_the_promises_of_real_inputs() {
    workbench::check_cases::<Market>(|text| {
        let market = monkey_market::parse(text).unwrap();
        let distinct: HashSet<_> = market.secrets().iter().map(|secret| secret.get()).collect();
        distinct.len() == text.lines().count() && !distinct.contains(&0)
    });
}
