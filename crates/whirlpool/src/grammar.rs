//! What a valid input is. A line's first word tells its section, so blank lines mean nothing.

use ndarray::Array2;
use nom::Parser;
use nom::combinator::opt;
use puzzle_kit::ErrorKind;
use puzzle_kit::grammar::{
    Input, LineReader, Parsed, Separator, expect, expect_line_end, fold_lines, keyword, line_end,
    number, refusal, separator, unexpected,
};

use crate::flow::Action;
use crate::plain::MODULUS;
use crate::{Grid, Instruction, Line, Operator, Program, Target};

/// The most cell updates that the listed instructions may add up to.
const MAX_WORK: u64 = 10_000_000_000;

const GRID_HINT: &str = "the input opens with the grid: rows of numbers, such as `222 267 922`";
const INSTRUCTION_HINT: &str =
    "instructions read `ADD 5 ROW 1`, `SUB 5 COL 1`, `MULTIPLY 5 ALL` or `SHIFT ROW 1 BY 5`";
const LINE_HINT: &str = "rows and columns count from 1, up to the size of the grid";
const FLOW_HINT: &str = "each line of the flow is one action";
const ORDER_HINT: &str = "an input holds the grid, then the instructions, then the flow";

pub(crate) fn program(input: Input<'_>, shortcut: impl LineReader<Draft>) -> Parsed<'_, Program> {
    let (rest, draft) = fold_lines(input, Draft::default(), shortcut, Draft::line)?;
    draft.finish(rest)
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

    fn line<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        let misplaced = |cause| Err(refusal(input, ErrorKind::Layout, cause, ORDER_HINT));
        let is_word = input.first().is_some_and(u8::is_ascii_alphabetic);
        let is_number = input.first().is_some_and(u8::is_ascii_digit);
        let (rest, verb) = opt(verb).parse(input)?;
        match (self.section(), verb) {
            (Section::Start, Some(_)) => misplaced("there is no grid before this line"),
            (Section::Grid, Some(Verb::Flow(_))) => {
                misplaced("there are no instructions before the flow")
            }
            (_, Some(Verb::Flow(action))) => {
                self.flow.push(action);
                expect_line_end(FLOW_HINT)(rest)
            }
            (Section::Flow, Some(_)) => misplaced("this instruction comes after the flow began"),
            (_, Some(Verb::Calculate(operator))) => {
                self.instruction(input, arithmetic(rest, operator, self.size)?)
            }
            (_, Some(Verb::Shift)) => self.instruction(input, shift(rest, self.size)?),
            (Section::Grid, None) if is_word => {
                Err(unexpected(input, "a grid row or an instruction", INSTRUCTION_HINT))
            }
            (Section::Start | Section::Grid, None) => self.row(input),
            (_, None) if is_number => misplaced("this grid row comes after the instructions"),
            (Section::Instructions, None) => {
                Err(unexpected(input, "an instruction or a flow action", INSTRUCTION_HINT))
            }
            (Section::Flow, None) => Err(unexpected(input, "`TAKE`, `CYCLE` or `ACT`", FLOW_HINT)),
        }
    }

    fn row<'a>(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        let start = self.cells.len();
        let (rest, ()) = cells(input, &mut self.cells)?;
        let (found, expected) = (self.cells.len() - start, self.size.columns);
        if self.size.rows > 0 && found != expected {
            let cause = format!("expected {expected} cells, as in the first row, found {found}");
            let hint = "every row of the grid has the same length; was a line cut or wrapped?";
            return Err(refusal(input, ErrorKind::Layout, cause, hint));
        }
        self.size = Size { rows: self.size.rows + 1, columns: found };
        Ok((rest, ()))
    }

    fn instruction<'a>(
        &mut self,
        line_start: Input<'a>,
        (rest, instruction): (Input<'a>, Instruction),
    ) -> Parsed<'a, ()> {
        let (rest, ()) = expect_line_end(INSTRUCTION_HINT)(rest)?;
        self.admit(line_start, instruction).map(|_| (rest, ()))
    }

    /// Adds an instruction that fits the grid, unless it is one too many.
    #[inline]
    pub fn admit<'a>(&mut self, at: Input<'a>, instruction: Instruction) -> Parsed<'a, ()> {
        self.work += match instruction.target() {
            Target::All => self.cells.len(),
            Target::Line(Line::Row(_)) => self.size.columns,
            Target::Line(Line::Column(_)) => self.size.rows,
        } as u64;
        if self.work > MAX_WORK {
            let cause = "the instructions up to here pass the limit of 10^10 cell updates";
            let hint = "use a smaller grid or fewer instructions";
            return Err(refusal(at, ErrorKind::TooLarge, cause, hint));
        }
        self.instructions.push(instruction);
        Ok((at, ()))
    }

    fn finish(self, end: Input<'_>) -> Parsed<'_, Program> {
        let Self { cells, size, instructions, flow, .. } = self;
        match Array2::from_shape_vec((size.rows, size.columns), cells) {
            Ok(cells) if !instructions.is_empty() => {
                Ok((end, Program { grid: Grid { cells }, instructions, flow }))
            }
            _ => {
                let cause = "there are no instructions after the grid";
                Err(refusal(end, ErrorKind::Layout, cause, ORDER_HINT))
            }
        }
    }
}

/// Appends the cells of one row, which are all separated in the same way.
fn cells<'a>(mut input: Input<'a>, cells: &mut Vec<u32>) -> Parsed<'a, ()> {
    let mut style: Option<Separator> = None;
    loop {
        let (rest, cell) = number("a cell", 0..=MODULUS - 1, GRID_HINT)(input)?;
        cells.push(cell);
        if let Ok(end) = line_end(rest) {
            return Ok(end);
        }
        let (next, between) = separator(rest)?;
        if *style.get_or_insert(between) != between {
            let cause = "this row is ambiguous: it mixes separators, so a comma could be part of \
                         a number";
            let hint = "separate all cells in the same way, with nothing between a cell's digits";
            return Err(refusal(next, ErrorKind::Ambiguous, cause, hint));
        }
        input = next;
    }
}

fn verb(input: Input<'_>) -> Parsed<'_, Verb> {
    keyword([
        ("ADD", Verb::Calculate(Operator::Add)),
        ("SUB", Verb::Calculate(Operator::Subtract)),
        ("MULTIPLY", Verb::Calculate(Operator::Multiply)),
        ("SHIFT", Verb::Shift),
        ("TAKE", Verb::Flow(Action::Take)),
        ("CYCLE", Verb::Flow(Action::Cycle)),
        ("ACT", Verb::Flow(Action::Act)),
    ])(input)
}

fn arithmetic(input: Input<'_>, operator: Operator, size: Size) -> Parsed<'_, Instruction> {
    let line = (|input| line(input, size)).map(Target::Line);
    let target = keyword([("ALL", Target::All)]).or(line);
    (amount, expect("`ALL`, `ROW` or `COL`", INSTRUCTION_HINT, target))
        .map(|(amount, target)| Instruction::Arithmetic { operator, amount, target })
        .parse(input)
}

fn shift(input: Input<'_>, size: Size) -> Parsed<'_, Instruction> {
    let line = expect("`ROW` or `COL`", INSTRUCTION_HINT, |input| line(input, size));
    (line, expect("`BY`", INSTRUCTION_HINT, keyword([("BY", ())])), amount)
        .map(|(line, (), by)| Instruction::Shift { line, by })
        .parse(input)
}

fn amount(input: Input<'_>) -> Parsed<'_, u64> {
    number("an amount", 0..=u64::MAX, INSTRUCTION_HINT)(input)
}

fn line(input: Input<'_>, size: Size) -> Parsed<'_, Line> {
    let row = (keyword([("ROW", ())]), number("a row", 1..=size.rows, LINE_HINT));
    let column = (keyword([("COL", ())]), number("a column", 1..=size.columns, LINE_HINT));
    row.map(|((), row)| Line::Row(row))
        .or(column.map(|((), column)| Line::Column(column)))
        .parse(input)
}
