//! What a valid input is. A line's first word tells its section, so blank lines mean nothing.

use std::ops::Bound::{Included, Unbounded};

use ndarray::Array2;
use nom::Parser;
use nom::combinator::opt;
use puzzle_kit::ErrorKind;
use puzzle_kit::grammar::{
    LineReader, Parsed, Syntax, Unread, check_width, expect, expect_line_end, fold_lines, keyword,
    next_word, no_shortcut, number, refuse, row, unexpected,
};

use crate::flow::Action;
use crate::instruction::{Instruction, Line, MAX_WORK, Operator, Target};
use crate::rules::MODULUS;

pub(crate) const SYNTAX: Syntax = Syntax::LENIENT;

const ACTIONS: &str = "`TAKE`, `CYCLE` or `ACT`";
pub(crate) const GRID_HINT: &str =
    "a grid is rows of numbers, such as `222 267 922`, and an input starts with one";
pub(crate) const INSTRUCTION_HINT: &str =
    "instructions read `ADD 5 ROW 1`, `SUB 5 COL 1`, `MULTIPLY 5 ALL` or `SHIFT ROW 1 BY 5`";
const LINE_HINT: &str = "rows and columns count from 1, up to the size of the grid";
pub(crate) const FLOW_HINT: &str = "each line of the flow is one action";
const ORDER_HINT: &str = "an input holds the grid, then the instructions, then the flow";

/// A whole input.
#[derive(Debug, PartialEq)]
pub(crate) struct Sections {
    pub cells: Array2<u32>,
    pub instructions: Vec<Instruction>,
    pub flow: Vec<Action>,
}

pub(crate) fn program(input: Unread<'_>, shortcut: impl LineReader<Draft>) -> Parsed<'_, Sections> {
    let (rest, draft) = fold_lines(SYNTAX, input, Draft::default(), shortcut, Draft::line)?;
    draft.finish(rest)
}

/// A grid on its own.
pub(crate) fn grid(input: Unread<'_>) -> Parsed<'_, Array2<u32>> {
    let (rest, draft) = fold_lines(SYNTAX, input, Draft::default(), no_shortcut, Draft::row)?;
    Ok((rest, draft.size.arrange(draft.cells)))
}

/// An instruction on its own. With no grid to fit, it may name any line from 1 on.
pub(crate) fn instruction(input: Unread<'_>) -> Parsed<'_, Instruction> {
    match verb(input) {
        Ok((rest, Verb::Calculate(operator))) => arithmetic(rest, operator, None),
        Ok((rest, Verb::Shift)) => shift(rest, None),
        _ => Err(unexpected(input, "an instruction", INSTRUCTION_HINT)),
    }
}

/// An action on its own.
pub(crate) fn action(input: Unread<'_>) -> Parsed<'_, Action> {
    match verb(input) {
        Ok((rest, Verb::Flow(action))) => Ok((rest, action)),
        _ => Err(unexpected(input, ACTIONS, FLOW_HINT)),
    }
}

/// The input as far as it has been read.
#[derive(Default)]
pub(crate) struct Draft {
    pub cells: Vec<u32>,
    pub size: Size,
    pub instructions: Vec<Instruction>,
    pub work: u64,
    pub flow: Vec<Action>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    fn arrange(self, cells: Vec<u32>) -> Array2<u32> {
        Array2::from_shape_vec((self.rows, self.columns), cells).expect("all rows have one width")
    }
}

/// The section of the last line read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Start,
    Grid,
    Instructions,
    Flow,
}

/// A line's first word, unless it is a cell.
#[derive(Clone, Copy)]
enum Verb {
    Calculate(Operator),
    Shift,
    Flow(Action),
}

impl Draft {
    pub fn section(&self) -> Section {
        if !self.flow.is_empty() {
            Section::Flow
        } else if !self.instructions.is_empty() {
            Section::Instructions
        } else if self.size.rows > 0 {
            Section::Grid
        } else {
            Section::Start
        }
    }

    fn line<'a>(&mut self, input: Unread<'a>) -> Parsed<'a, ()> {
        let misplaced = |cause| Err(refuse(input, ErrorKind::Layout, cause, ORDER_HINT));
        let first = input.strip_prefix(b"\"").unwrap_or(input).first();
        let is_word = first.is_some_and(u8::is_ascii_alphabetic);
        let is_number = first.is_some_and(u8::is_ascii_digit);
        let (rest, verb) = opt(verb).parse(input)?;
        match (self.section(), verb) {
            (Section::Start, Some(_)) => misplaced("there is no grid before this line"),
            (Section::Grid, Some(Verb::Flow(_))) => {
                misplaced("there are no instructions before the flow")
            }
            (_, Some(Verb::Flow(action))) => {
                self.flow.push(action);
                expect_line_end(SYNTAX, FLOW_HINT)(rest)
            }
            (Section::Flow, Some(_)) => misplaced("this instruction comes after the flow began"),
            (_, Some(Verb::Calculate(operator))) => {
                self.instruction(input, arithmetic(rest, operator, Some(self.size))?)
            }
            (_, Some(Verb::Shift)) => self.instruction(input, shift(rest, Some(self.size))?),
            (Section::Grid, None) if is_word => {
                Err(unexpected(input, "a grid row or an instruction", INSTRUCTION_HINT))
            }
            (Section::Start | Section::Grid, None) => self.row(input),
            (_, None) if is_number => misplaced("this grid row comes after the instructions"),
            (Section::Instructions, None) => {
                Err(unexpected(input, "an instruction or a flow action", INSTRUCTION_HINT))
            }
            (Section::Flow, None) => Err(unexpected(input, ACTIONS, FLOW_HINT)),
        }
    }

    fn row<'a>(&mut self, input: Unread<'a>) -> Parsed<'a, ()> {
        let start = self.cells.len();
        let largest = MODULUS - 1;
        let cell = number(SYNTAX, "a cell", 0..=largest, GRID_HINT);
        let (rest, ()) = row(SYNTAX, input, cell, &mut self.cells)?;
        let found = self.cells.len() - start;
        if self.size.rows > 0 {
            check_width(input, self.size.columns, found)?;
        }
        self.size = Size { rows: self.size.rows + 1, columns: found };
        Ok((rest, ()))
    }

    fn instruction<'a>(
        &mut self,
        line_start: Unread<'a>,
        (rest, instruction): (Unread<'a>, Instruction),
    ) -> Parsed<'a, ()> {
        let (rest, ()) = expect_line_end(SYNTAX, INSTRUCTION_HINT)(rest)?;
        self.admit(line_start, instruction).map(|_| (rest, ()))
    }

    /// Adds an instruction that fits the grid, unless it is one too many.
    #[inline]
    pub fn admit<'a>(&mut self, at: Unread<'a>, instruction: Instruction) -> Parsed<'a, ()> {
        self.work += instruction.cell_updates(self.size.rows, self.size.columns);
        if self.work > MAX_WORK {
            let cause = "the instructions up to here pass the limit of 10^10 cell updates";
            let hint = "use a smaller grid or fewer instructions";
            return Err(refuse(at, ErrorKind::TooLarge, cause, hint));
        }
        self.instructions.push(instruction);
        Ok((at, ()))
    }

    fn finish(self, end: Unread<'_>) -> Parsed<'_, Sections> {
        let Self { cells, size, instructions, flow, .. } = self;
        if instructions.is_empty() {
            let cause = "there are no instructions after the grid";
            return Err(refuse(end, ErrorKind::Layout, cause, ORDER_HINT));
        }
        Ok((end, Sections { cells: size.arrange(cells), instructions, flow }))
    }
}

fn verb(input: Unread<'_>) -> Parsed<'_, Verb> {
    keyword(
        SYNTAX,
        [
            ("ADD", Verb::Calculate(Operator::Add)),
            ("SUB", Verb::Calculate(Operator::Subtract)),
            ("MULTIPLY", Verb::Calculate(Operator::Multiply)),
            ("SHIFT", Verb::Shift),
            ("TAKE", Verb::Flow(Action::Take)),
            ("CYCLE", Verb::Flow(Action::Cycle)),
            ("ACT", Verb::Flow(Action::Act)),
        ],
    )(input)
}

fn arithmetic(
    input: Unread<'_>,
    operator: Operator,
    size: Option<Size>,
) -> Parsed<'_, Instruction> {
    let line = (|input| line(input, size)).map(Target::Line);
    let target = keyword(SYNTAX, [("ALL", Target::All)]).or(line);
    (amount, next_word(SYNTAX, expect("`ALL`, `ROW` or `COL`", INSTRUCTION_HINT, target)))
        .map(|(amount, target)| Instruction::Arithmetic { operator, amount, target })
        .parse(input)
}

fn shift(input: Unread<'_>, size: Option<Size>) -> Parsed<'_, Instruction> {
    let line = expect("`ROW` or `COL`", INSTRUCTION_HINT, |input| line(input, size));
    let by = expect("`BY`", INSTRUCTION_HINT, keyword(SYNTAX, [("BY", ())]));
    (next_word(SYNTAX, line), next_word(SYNTAX, by), amount)
        .map(|(line, (), by)| Instruction::Shift { line, by })
        .parse(input)
}

fn amount(input: Unread<'_>) -> Parsed<'_, u64> {
    next_word(SYNTAX, number(SYNTAX, "an amount", 0..=u64::MAX, INSTRUCTION_HINT))(input)
}

fn line(input: Unread<'_>, size: Option<Size>) -> Parsed<'_, Line> {
    let numbered = |word, what, last| {
        let number = number(SYNTAX, what, (Included(1), last), LINE_HINT);
        (keyword(SYNTAX, [(word, ())]), next_word(SYNTAX, number))
    };
    let (last_row, last_column) = match size {
        Some(size) => (Included(size.rows), Included(size.columns)),
        None => (Unbounded, Unbounded),
    };
    let row = numbered("ROW", "a row", last_row).map(|((), row)| Line::Row(row));
    let column = numbered("COL", "a column", last_column).map(|((), column)| Line::Column(column));
    row.or(column).parse(input)
}
