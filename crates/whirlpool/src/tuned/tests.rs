use fearless_simd::dispatch;
use ndarray::Array2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::Part;
use puzzle_kit::text::parse;
use puzzle_testkit::forms::nearly_clean;
use puzzle_testkit::{for_all, vector_levels};

use super::execute::execute;
use super::order::CYCLES_PER_SKIP;
use crate::flow::Action;
use crate::grammar::{self, SYNTAX};
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::rules::{self, MODULUS, check_flow};

fn instruction(rows: usize, columns: usize) -> impl Strategy<Value = Instruction> {
    let line = prop_oneof![(1..=rows).prop_map(Line::Row), (1..=columns).prop_map(Line::Column)];
    let target = prop_oneof![Just(Target::All), line.clone().prop_map(Target::Line)];
    let operator = select(&[Operator::Add, Operator::Subtract, Operator::Multiply]);
    let amount = prop_oneof![0..100u64, any::<u64>()];
    prop_oneof![
        (line, amount.clone()).prop_map(|(line, by)| Instruction::Shift { line, by }),
        (operator, amount, target).prop_map(|(operator, amount, target)| {
            Instruction::Arithmetic { operator, amount, target }
        }),
    ]
}

#[test]
fn programs_and_errors_are_the_grammars() {
    let row = "[0-9]{1,9} [0-9]{1,8} [0-9]{1,3}\n";
    let listed = prop_oneof![
        20 => "(ADD|SUB|MULTIPLY) [0-9]{1,9} (ALL|ROW [12]|COL [1-3])\n",
        20 => "SHIFT (ROW [12]|COL [1-3]) BY [0-9]{1,9}\n",
        1 => "(ADD 1 (ROW [03]|COL [04])|SHIFT ALL BY 1|ACT|1 2 3)\n",
    ];
    let clean = (vec(row, 2), vec(listed, 0..8), vec("(TAKE|CYCLE|ACT)\n", 0..8))
        .prop_map(|sections| <[_; 3]>::from(sections).map(|lines| lines.concat()).join("\n"));
    for_all(2000, nearly_clean(clean), |text| {
        let expected = parse(&text, SYNTAX, |input| grammar::program(input, no_shortcut));
        assert_eq!(parse(&text, SYNTAX, super::parse), expected);
    });
}

#[test]
fn the_order_is_the_plain_one_for_short_and_long_runs_of_cycles() {
    let cycles = prop_oneof![0..3usize, 0..3 * CYCLES_PER_SKIP];
    let run = (cycles, select(&[Action::Take, Action::Act]))
        .prop_map(|(cycles, last)| [vec![Action::Cycle; cycles], vec![last]].concat());
    for_all(500, (vec(run, 1..6), 1..70usize), |(runs, count)| {
        let flow = runs.concat();
        let numbered = |at: usize| Instruction::Shift { line: Line::Row(1), by: at as u64 };
        let listed: Vec<_> = (0..count).map(numbered).collect();
        for part in [Part::Two, Part::Three] {
            if check_flow(&flow, part).is_ok() {
                let order: Vec<_> =
                    super::order(&flow, part, count).into_iter().map(numbered).collect();
                assert_eq!(order, rules::order(&listed, &flow, part));
            }
        }
    });
}

#[test]
fn the_grid_and_its_largest_sum_are_the_plain_ones() {
    let side = || prop_oneof![1..6usize, 1..40usize];
    let case = (side(), side()).prop_flat_map(|(rows, columns)| {
        let cells = vec(0..MODULUS, rows * columns);
        let shape = move |cells| Array2::from_shape_vec((rows, columns), cells).unwrap();
        (cells.prop_map(shape), vec(instruction(rows, columns), 0..30))
    });
    for_all(300, case, |(cells, instructions)| {
        let mut expected = cells.clone();
        for &instruction in &instructions {
            rules::execute(&mut expected, instruction);
        }
        let (_, sum) = rules::largest_line(&expected);
        for level in vector_levels() {
            let grid =
                dispatch!(level, simd => execute(simd, &cells, instructions.iter()).to_grid());
            assert_eq!(grid, expected);
            assert_eq!(super::largest_sum_after(level, &cells, instructions.iter()), sum);
        }
    });
}
