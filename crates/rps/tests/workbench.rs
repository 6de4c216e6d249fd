//! The mistakes, the generator and the shrinker.

#![cfg(feature = "workbench")]

use puzzle_kit::workbench::Workbench;
use puzzle_testkit::workbench;

#[test]
fn mistakes() {
    let sizes = [1, 2, 5, 20, 300];
    workbench::every_mistake_shows::<rps::Guide>(&sizes);
    insta::assert_snapshot!(workbench::describe_witnesses::<rps::Guide>(&sizes));
}

#[test]
fn probes() {
    insta::assert_snapshot!(workbench::describe_probes::<rps::Guide>(&[1, 2, 5, 20, 300]));
}

#[test]
fn a_seed_keeps_its_meaning() {
    insta::assert_snapshot!(rps::Guide::GENERATOR.unwrap().generate(1, 6));
}

#[test]
fn cases_keep_the_promises_of_real_inputs() {
    workbench::check_cases::<rps::Guide>(|text| {
        text.parse::<rps::Guide>().is_ok() && text.split_inclusive('\n').all(|line| line.len() == 4)
    });
}
