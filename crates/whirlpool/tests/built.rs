//! Values that are built in code have the limits and the answers of parsed ones.

use std::fmt::{Debug, Display};
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use puzzle_testkit::for_all;
use whirlpool::ndarray::{Array2, Axis, ShapeBuilder, array, s};
use whirlpool::{
    Action, BuildError, ErrorKind, FlowError, Grid, Instruction, Line, Operator, ParseError,
    Program, Queue, Target,
};

const LARGEST_CELL: u32 = (1 << 30) - 1;

type Sections = (Array2<u32>, Vec<Instruction>, Vec<Action>);

/// About half of these are valid. The others are just past a limit.
fn sections() -> impl Strategy<Value = Sections> {
    (1..12usize, 1..12usize).prop_flat_map(|(rows, columns)| {
        let cell = prop_oneof![100 => 0..1000u32, 99 => 0..=LARGEST_CELL, 1 => Just(1 << 30)];
        let shape = move |cells| Array2::from_shape_vec((rows, columns), cells).unwrap();
        let number = |last: usize| prop_oneof![30 => 1..=last, 1 => select(vec![0, last + 1])];
        let line =
            prop_oneof![number(rows).prop_map(Line::Row), number(columns).prop_map(Line::Column)];
        let target = prop_oneof![Just(Target::All), line.clone().prop_map(Target::Line)];
        let operator = select(&[Operator::Add, Operator::Subtract, Operator::Multiply]);
        let instruction = prop_oneof![
            (line, any::<u64>()).prop_map(|(line, by)| Instruction::Shift { line, by }),
            (operator, any::<u64>(), target).prop_map(|(operator, amount, target)| {
                Instruction::Arithmetic { operator, amount, target }
            }),
        ];
        let action = select(&[Action::Take, Action::Cycle, Action::Act]);
        (vec(cell, rows * columns).prop_map(shape), vec(instruction, 0..16), vec(action, 0..8))
    })
}

fn build((cells, instructions, flow): Sections) -> Result<Program, BuildError> {
    Program::new(Grid::new(cells)?, instructions, flow)
}

fn write((cells, instructions, flow): &Sections) -> String {
    let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let mut lines: Vec<_> = cells.rows().into_iter().map(|cells| row(&cells.to_vec())).collect();
    lines.extend(instructions.iter().map(Instruction::to_string));
    lines.extend(flow.iter().map(Action::to_string));
    lines.join("\n")
}

fn answers(program: &Program) -> [Result<u64, FlowError>; 3] {
    [Ok(program.part1()), program.part2(), program.part3()]
}

/// The same cells in column order, backwards, and as a part of a larger array.
fn other_layouts(cells: &Array2<u32>) -> [Array2<u32>; 3] {
    let (rows, columns) = cells.dim();
    let mut backwards = Array2::zeros((rows, columns));
    backwards.invert_axis(Axis(0));
    backwards.invert_axis(Axis(1));
    let cut = Array2::from_elem((rows + 1, 2 * columns), u32::MAX).slice_move(s![1.., ..;2]);
    [Array2::zeros((rows, columns).f()), backwards, cut].map(|mut layout| {
        layout.assign(cells);
        layout
    })
}

fn assert_parses_back<T: FromStr<Err = ParseError> + Display + Debug + PartialEq>(value: &T) {
    assert_eq!(value.to_string().parse::<T>().as_ref(), Ok(value));
}

#[test]
fn building_in_any_layout_is_like_parsing() {
    for_all(500, sections(), |sections| {
        let parsed = whirlpool::parse(&write(&sections)).ok();
        let (cells, instructions, flow) = sections;
        for cells in other_layouts(&cells).into_iter().chain([cells]) {
            let built = build((cells, instructions.clone(), flow.clone())).ok();
            assert_eq!(built, parsed);
            assert_eq!(built.as_ref().map(answers), parsed.as_ref().map(answers));
        }
    });
}

/// Every call that a hasher gets. Values that make the same calls hash alike with any hasher.
fn hasher_calls(value: &impl Hash) -> Vec<Vec<u8>> {
    struct Calls(Vec<Vec<u8>>);
    impl Hasher for Calls {
        fn write(&mut self, bytes: &[u8]) {
            self.0.push(bytes.into());
        }
        fn finish(&self) -> u64 {
            0
        }
    }
    let mut calls = Calls(Vec::new());
    value.hash(&mut calls);
    calls.0
}

#[test]
fn a_grid_converts_and_hashes_alike_in_any_layout() -> Result<(), Box<dyn std::error::Error>> {
    let cells = Array2::from_shape_vec((2, 3), vec![1, 2, 3, 4, 5, 6])?;
    let hashed = hasher_calls(&Grid::new(cells.clone())?);
    for layout in other_layouts(&cells) {
        let grid = Grid::try_from(layout)?;
        assert_eq!(hasher_calls(&grid), hashed);
        assert_eq!(Array2::from(grid), cells);
    }
    assert_ne!(hasher_calls(&Grid::new(cells.into_shape_with_order((3, 2))?)?), hashed);
    Ok(())
}

#[test]
fn a_value_of_one_line_fills_a_width() {
    let (line, all) = (Line::Row(3), Target::All);
    let shift = Instruction::Shift { line, by: 1 };
    assert_eq!(
        format!("{shift:>17}|{line:6}|{all:^5}|{:6}|{:>4}", Target::from(line), Operator::Add),
        " SHIFT ROW 3 BY 1|ROW 3 | ALL |ROW 3 | ADD"
    );
}

#[test]
fn what_is_displayed_parses_back() {
    for_all(300, sections().prop_filter_map("valid", |all| build(all).ok()), |program| {
        assert_parses_back(&program);
        assert_parses_back(program.grid());
        program.instructions().iter().for_each(assert_parses_back);
        program.flow().iter().for_each(assert_parses_back);
    });
}

#[test]
fn a_queue_that_is_stepped_by_hand_gives_part_3() {
    let programs = sections().prop_filter_map("has a part 3", |(cells, instructions, flow)| {
        let [in_column_order, ..] = other_layouts(&cells);
        build((in_column_order, instructions, flow)).ok().filter(|built| built.part3().is_ok())
    });
    for_all(200, programs, |program| {
        let mut grid = program.grid().clone();
        let mut queue: Queue = program.instructions().iter().copied().collect();
        let mut actions = program.flow().iter().cycle();
        while !queue.is_empty() {
            if let Some(instruction) = queue.apply(*actions.next().unwrap()) {
                grid.execute(instruction).unwrap();
            }
        }
        assert_eq!(Ok(grid.largest_line().1), program.part3());
    });
}

#[test]
fn a_queue_shows_what_is_left() {
    let [a, b, c] = [1, 2, 3].map(|by| Instruction::Shift { line: Line::Row(1), by });
    let mut queue = Queue::from_iter([a, b, c]);
    let flow = [Action::Take, Action::Cycle, Action::Act];
    assert_eq!(flow.map(|action| queue.apply(action)), [None, None, Some(b)]);
    assert_eq!((queue.iter().collect::<Vec<_>>(), queue.len()), (vec![&c, &a], 2));
    queue.extend([b]);
    assert_eq!(Vec::from_iter(queue), [c, a, b]);
    assert_eq!(flow.map(|action| Queue::default().apply(action)), [None; 3]);
}

#[test]
fn the_work_limit_is_exact() {
    let grid = Grid::new(Array2::zeros((1, 100_000))).unwrap();
    let mut instructions = vec!["ADD 1 ALL".parse().unwrap(); 100_000];
    let at_limit = Program::new(grid.clone(), instructions.clone(), Vec::new());
    assert_eq!(at_limit.map(|program| program.part1()), Ok(10_000_000_000));
    instructions.push("SHIFT COL 1 BY 1".parse().unwrap());
    assert_eq!(Program::new(grid, instructions, Vec::new()).err(), Some(BuildError::TooMuchWork));
}

#[test]
fn a_build_error_names_its_cause() {
    let shift = |row| Instruction::Shift { line: Line::Row(row), by: 1 };
    let errors = [
        (Array2::zeros((3, 0)), vec![shift(1)]),
        (array![[1, LARGEST_CELL], [LARGEST_CELL + 1, 4]], vec![shift(1)]),
        (array![[1]], vec![]),
        (array![[1]], vec![shift(1), shift(0)]),
    ]
    .map(|(cells, instructions)| build((cells, instructions, vec![])).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_value_on_its_own_is_refused_with_its_place() {
    let instructions = [
        "",
        "TAKE",
        "ADD 1 ROW 0",
        "ADD 1 COL 99999999999999999999",
        "ADD 1 ALL 2",
        "ADD 1 ALL\nADD 2 ALL",
    ];
    let mut errors = instructions.map(|text| text.parse::<Instruction>().unwrap_err()).to_vec();
    errors.extend(["ADD 1 ALL", "ACT ACT"].map(|text| text.parse::<Action>().unwrap_err()));
    errors.extend(["1 2\n3", "1\nADD 1 ALL", ""].map(|text| text.parse::<Grid>().unwrap_err()));
    insta::assert_snapshot!(
        errors.iter().map(ParseError::to_string).collect::<Vec<_>>().join("\n")
    );
    assert_eq!("".parse::<Grid>().unwrap_err().kind(), ErrorKind::Empty);
}
