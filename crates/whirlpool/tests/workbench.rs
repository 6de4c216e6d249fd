//! The mistakes, the generator and the shrinker.

#![cfg(feature = "workbench")]

use puzzle_kit::workbench::Workbench;
use puzzle_testkit::workbench;
use whirlpool::{Instruction, Operator};

#[test]
fn mistakes() {
    let sizes = [3, 6, 9, 12, 20, 40, 80, 200, 400];
    workbench::every_mistake_shows::<whirlpool::Program>(&sizes);
    insta::assert_snapshot!(workbench::describe_witnesses::<whirlpool::Program>(&sizes));
}

#[test]
fn probes() {
    insta::assert_snapshot!(workbench::describe_probes::<whirlpool::Program>(&[
        6, 12, 40, 200, 400
    ]));
}

#[test]
fn a_seed_keeps_its_meaning() {
    insta::assert_snapshot!(whirlpool::Program::GENERATOR.unwrap().generate(1, 6));
}

#[test]
fn cases_keep_the_promises_of_real_inputs() {
    workbench::check_cases::<whirlpool::Program>(|text| {
        let program = whirlpool::parse(text).unwrap();
        let (grid, listed) = (program.grid().view(), program.instructions());
        let in_range = |instruction: &Instruction| match *instruction {
            Instruction::Shift { by, .. } => (1..grid.nrows() as u64).contains(&by),
            Instruction::Arithmetic { operator: Operator::Multiply, amount, .. } => {
                (2..=5).contains(&amount)
            }
            Instruction::Arithmetic { amount, .. } => (1..=99).contains(&amount),
        };
        let flow = text.split("\n\n").nth(2).unwrap();
        grid.is_square()
            && grid.iter().all(|cell| (1..=99_999).contains(cell))
            && listed.iter().all(in_range)
            && flow.replace("TAKE\nCYCLE\n", "").replace("TAKE\nACT\n", "").is_empty()
            && (1..listed.len()).contains(&program.part2_order().unwrap().len())
    });
}

#[test]
fn an_input_that_is_unlike_real_ones_in_any_way_breaks_the_promises() {
    let keeps = |text: &str| whirlpool::Program::keeps_promises(&text.parse().unwrap());
    let like_real = "1 2\n3 4\nADD 9 ALL\nMULTIPLY 5 ALL\nSHIFT ROW 1 BY 1\nTAKE\nACT";
    assert!(keeps(like_real));
    for (old, new) in [
        ("3 4", "3 4\n5 6"),
        ("3 4", "3 100001"),
        ("ADD 9", "ADD 101"),
        ("MULTIPLY 5", "MULTIPLY 6"),
        ("BY 1", "BY 2"),
        ("TAKE\n", ""),
        ("ACT", "ACT\nTAKE"),
        ("ACT", "CYCLE"),
        ("ACT", "ACT\nTAKE\nACT\nTAKE\nACT"),
    ] {
        assert!(!keeps(&like_real.replace(old, new)), "{new}");
    }
}
