//! The puzzle, as plainly as it can be put.
//!
//! An input is a grid of numbers, a list of instructions, and a flow of actions. An instruction adds
//! to, subtracts from or multiplies the cells of a row, a column or the whole grid, modulo 2^30; or
//! it rotates a row to the right or a column down. Each part starts from the original grid, and its
//! answer is the largest sum of a row or a column.
//!
//! Part 1 executes the instructions as listed. In part 2 they form a queue, and the flow is gone
//! through once: `CYCLE` moves the front one to the back, `ACT` executes and removes it, and `TAKE`
//! changes nothing. Part 3 repeats the flow until the queue is empty.

use ndarray::{Array2, ArrayView2, ArrayViewMut1, Axis};
use puzzle_kit::puzzle::Part;
use puzzle_kit::slips::SumType;

use crate::flow::{Action, FlowError};
use crate::instruction::{Instruction, Line, Operator, Target};
use crate::queue::Queue;

/// Cells are kept below this.
pub(crate) const MODULUS: u32 = 1 << 30;

/// The points at which solvers go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mistake of its own")]
pub struct Rules {
    pub(crate) resets_grid: bool,
    pub(crate) cycle: Cycle,
    pub(crate) sorts_between_passes: bool,
    pub(crate) executes_last: bool,
    pub(crate) wrap: Wrap,
    pub(crate) shift_digits: Digits,
    pub(crate) shifted_backwards: Lines,
    pub(crate) summed: Lines,
    pub(crate) sum_type: SumType,
    pub(crate) wraps_sums: bool,
}

pub(crate) const RIGHT: Rules = Rules {
    resets_grid: true,
    cycle: Cycle::ToBack,
    sorts_between_passes: false,
    executes_last: true,
    wrap: Wrap::Modulo,
    shift_digits: Digits::All,
    shifted_backwards: Lines::Neither,
    summed: Lines::Both,
    sum_type: SumType::Exact,
    wraps_sums: false,
};

/// An input.
#[derive(Clone, Copy)]
pub struct Sections<'a> {
    pub grid: ArrayView2<'a, u32>,
    pub instructions: &'a [Instruction],
    pub flow: &'a [Action],
}

/// An instruction's turn: its position in the list, and how many were cycled since the last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub position: usize,
    pub cycled: usize,
}

/// What an observer sees: the cells before and after each instruction.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Before(Turn, &'a Array2<i64>),
    After(Turn, &'a Array2<i64>),
}

impl Rules {
    /// The answer to a part.
    pub fn answer(&self, input: Sections<'_>, part: Part) -> Result<i128, FlowError> {
        Ok(self.largest_line(&self.final_grid(input, part, |_| ())?).1)
    }

    /// The cells are `i64`s, since a mistake can take them out of range.
    pub fn final_grid(
        &self,
        input: Sections<'_>,
        part: Part,
        mut observe: impl FnMut(Event<'_>),
    ) -> Result<Array2<i64>, FlowError> {
        let mut cells = input.grid.mapv(i64::from);
        let first = if self.resets_grid { part } else { Part::One };
        for &part in &Part::ALL[first.index()..=part.index()] {
            check_flow(input.flow, part)?;
            let mut take = |turn: Turn| {
                observe(Event::Before(turn, &cells));
                self.execute(&mut cells, input.instructions[turn.position], |cell| cell);
                observe(Event::After(turn, &cells));
            };
            // Each turn waits for the next, so that the last one can be left out.
            let mut waiting = None;
            self.order(input.flow, input.instructions.len(), part, |turn| {
                waiting.replace(turn).map(&mut take);
            });
            waiting.filter(|_| self.executes_last).map(take);
        }
        Ok(cells)
    }

    /// Gives each of `count` instructions that the part executes its turn.
    pub(crate) fn order(
        &self,
        flow: &[Action],
        count: usize,
        part: Part,
        mut act: impl FnMut(Turn),
    ) {
        if part == Part::One {
            return (0..count).for_each(|position| act(Turn { position, cycled: 0 }));
        }
        // The `CYCLE`s before each `ACT`, and those after the last, as counts.
        let length = |run: &[Action]| run.iter().filter(|&&action| action == Action::Cycle).count();
        let runs: Vec<_> = flow.split(|&action| action == Action::Act).map(length).collect();
        let (mut queue, mut cycled) = (Queue::new(count), 0);
        while !queue.is_empty() {
            for (at, &times) in runs.iter().enumerate() {
                match self.cycle {
                    Cycle::ToBack => queue.cycle(times),
                    Cycle::Discards => _ = (0..times).map_while(|_| queue.pop_front()).count(),
                    Cycle::Ignored => (),
                }
                cycled += times;
                let ends_in_act = at + 1 < runs.len();
                if ends_in_act && let Some(position) = queue.pop_front() {
                    act(Turn { position, cycled });
                    cycled = 0;
                }
            }
            if part == Part::Two {
                break;
            }
            if self.sorts_between_passes {
                queue.sort();
            }
        }
    }

    /// Executes an instruction whose line is in the grid. `store` makes a cell of a wrapped value.
    pub(crate) fn execute<T: Copy + Into<i128>>(
        &self,
        cells: &mut Array2<T>,
        instruction: Instruction,
        store: impl Fn(i64) -> T,
    ) {
        match instruction {
            // The right way to wrap is named apart, which lets the compiler make vector code of it.
            Instruction::Arithmetic { operator, amount, target } => match self.wrap {
                Wrap::Modulo => calculate(cells, operator, amount, target, |exact| {
                    store(Wrap::Modulo.apply(exact))
                }),
                wrap => {
                    calculate(cells, operator, amount, target, |exact| store(wrap.apply(exact)));
                }
            },
            Instruction::Shift { line, by } => {
                let mut moved = cells_of(cells, line);
                if self.shifted_backwards.include(line) {
                    moved.invert_axis(Axis(0));
                }
                rotate(moved, self.shift_digits.of(by));
            }
        }
    }

    /// The line with the largest sum, and that sum. Of equals, it is the first.
    pub(crate) fn largest_line<T: Copy + Into<i128>>(&self, cells: &Array2<T>) -> (Line, i128) {
        let rows = (1..).map(Line::Row).zip(cells.rows());
        let columns = (1..).map(Line::Column).zip(cells.columns());
        let summed = rows.chain(columns).filter(|&(line, _)| self.summed.include(line));
        let sums = summed.map(|(line, cells)| {
            let sum = self.sum_type.hold(cells.iter().map(|&cell| cell.into()).sum());
            (line, if self.wraps_sums { sum.rem_euclid(MODULUS.into()) } else { sum })
        });
        let largest = sums.reduce(|largest, next| if next.1 > largest.1 { next } else { largest });
        largest.expect("a grid has a row and a column")
    }
}

/// Checks that the flow gives a part an order.
pub(crate) fn check_flow(flow: &[Action], part: Part) -> Result<(), FlowError> {
    match part {
        Part::Two | Part::Three if flow.is_empty() => Err(FlowError::Missing),
        Part::Three if !flow.contains(&Action::Act) => Err(FlowError::NoAct),
        _ => Ok(()),
    }
}

fn calculate<T: Copy + Into<i128>>(
    cells: &mut Array2<T>,
    operator: Operator,
    amount: u64,
    target: Target,
    wrap: impl Fn(i128) -> T,
) {
    let change = |cell: T| {
        wrap(match operator {
            Operator::Add => cell.into() + i128::from(amount),
            Operator::Subtract => cell.into() - i128::from(amount),
            Operator::Multiply => cell.into() * i128::from(amount),
        })
    };
    match target {
        Target::All => cells.mapv_inplace(change),
        Target::Line(line) => cells_of(cells, line).mapv_inplace(change),
    }
}

fn cells_of<T>(cells: &mut Array2<T>, line: Line) -> ArrayViewMut1<'_, T> {
    match line {
        Line::Row(number) => cells.row_mut(number - 1),
        Line::Column(number) => cells.column_mut(number - 1),
    }
}

/// Rotates towards the end. Three reversals do it, and need no copy of a line that may be huge.
fn rotate<T>(mut line: ArrayViewMut1<'_, T>, by: u64) {
    let reverse = |mut cells: ArrayViewMut1<'_, T>| {
        let length = cells.len();
        (0..length / 2).for_each(|at| cells.swap(at, length - 1 - at));
    };
    reverse(line.view_mut());
    let places = places(by, line.len());
    let (wrapped, moved) = line.split_at(Axis(0), places);
    reverse(wrapped);
    reverse(moved);
}

/// How far a shift moves the cells of a line, less any whole turns.
#[expect(clippy::cast_possible_truncation, reason = "the remainder is less than `length`")]
pub(crate) fn places(by: u64, length: usize) -> usize {
    (by % length as u64) as usize
}

/// What `CYCLE` does with the front instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycle {
    ToBack,
    Ignored,
    Discards,
}

/// How the exact result of arithmetic is brought into range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    Modulo,
    Never,
    SignedRemainder,
    ModuloOneLess,
    /// By adding or taking away the modulus once.
    Once,
}

impl Wrap {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a solver's `i64` wraps in just this way")]
    fn apply(self, exact: i128) -> i64 {
        let modulus = i128::from(MODULUS);
        (match self {
            Self::Modulo => exact.rem_euclid(modulus),
            Self::SignedRemainder => exact % modulus,
            Self::ModuloOneLess => exact.rem_euclid(modulus - 1),
            Self::Once if exact < 0 => exact + modulus,
            Self::Once if exact >= modulus => exact - modulus,
            Self::Once | Self::Never => exact,
        }) as i64
    }
}

/// Which digits of a shift's amount are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    All,
    First,
    Last,
}

impl Digits {
    fn of(self, amount: u64) -> u64 {
        match self {
            Self::All => amount,
            Self::First => amount / 10u64.pow(amount.max(1).ilog10()),
            Self::Last => amount % 10,
        }
    }
}

/// Some kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Neither,
    Rows,
    Columns,
    Both,
}

impl Lines {
    fn include(self, line: Line) -> bool {
        matches!(
            (self, line),
            (Self::Both, _) | (Self::Rows, Line::Row(_)) | (Self::Columns, Line::Column(_))
        )
    }
}

impl Default for Rules {
    fn default() -> Self {
        RIGHT
    }
}
