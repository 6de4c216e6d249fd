//! Reads clean lines a word at a time. Any line that the grammar might refuse is left to it.

#![expect(clippy::inline_always, reason = "a call costs more than reading a word")]

use puzzle_kit::as_served::{line_end, number, space, word};
use puzzle_kit::grammar::{Parsed, Unread, mismatch};

use crate::flow::Action;
use crate::grammar::{self, Draft, Section, Sections, Size};
use crate::instruction::{Instruction, Line, Operator, Target};

pub(crate) fn parse(input: Unread<'_>) -> Parsed<'_, Sections> {
    grammar::program(input, clean_lines)
}

/// Reads on in the current section. The grammar reads the first line of the next one.
fn clean_lines<'a>(draft: &mut Draft, input: Unread<'a>) -> Parsed<'a, ()> {
    if draft.section() == Section::Start {
        // Room for a real input, which saves growing each vector several times.
        draft.cells.reserve(1024);
        draft.instructions.reserve(512);
        draft.flow.reserve(512);
    }
    let mut rest = input;
    match draft.section() {
        Section::Start | Section::Grid => {
            while let Ok((next, ())) = row(draft, rest) {
                rest = next;
            }
        }
        Section::Instructions => {
            while let Ok((next, instruction)) = instruction(rest, draft.size) {
                draft.admit(rest, instruction)?;
                rest = next;
            }
        }
        Section::Flow => {
            while let Ok((next, action)) = action(rest) {
                draft.flow.push(action);
                rest = next;
            }
        }
    }
    if rest.len() < input.len() { Ok((rest, ())) } else { Err(mismatch(input)) }
}

/// Eight digits are always a valid cell.
fn row<'a>(draft: &mut Draft, input: Unread<'a>) -> Parsed<'a, ()> {
    let start = draft.cells.len();
    let mut rest = input;
    while let Ok((after, cell)) = number(rest) {
        draft.cells.push(cell);
        if let Ok((next, ())) = space(after) {
            rest = next;
            continue;
        }
        let columns = draft.cells.len() - start;
        if let Ok(end) = line_end(after)
            && (start == 0 || columns == draft.size.columns)
        {
            draft.size = Size { rows: draft.size.rows + 1, columns };
            return Ok(end);
        }
        break;
    }
    draft.cells.truncate(start);
    Err(mismatch(input))
}

#[inline(always)]
fn instruction(input: Unread<'_>, size: Size) -> Parsed<'_, Instruction> {
    let (rest, instruction) = if let Some(rest) = input.strip_prefix(b"SHIFT ") {
        let (rest, line) = line(rest, size)?;
        let (rest, ()) = word([(" BY ", ())])(rest)?;
        let (rest, by) = number(rest)?;
        (rest, Instruction::Shift { line, by: by.into() })
    } else {
        let operators =
            [("ADD", Operator::Add), ("SUB", Operator::Subtract), ("MULTIPLY", Operator::Multiply)];
        let (rest, operator) = word(operators)(input)?;
        let (rest, ()) = space(rest)?;
        let (rest, amount) = number(rest)?;
        let (rest, ()) = space(rest)?;
        let (rest, target) = match rest.strip_prefix(b"ALL") {
            Some(rest) => (rest, Target::All),
            None => line(rest, size).map(|(rest, line)| (rest, line.into()))?,
        };
        (rest, Instruction::Arithmetic { operator, amount: amount.into(), target })
    };
    line_end(rest).map(|(rest, ())| (rest, instruction))
}

#[inline(always)]
fn action(input: Unread<'_>) -> Parsed<'_, Action> {
    let actions = [("TAKE", Action::Take), ("CYCLE", Action::Cycle), ("ACT", Action::Act)];
    let (rest, action) = word(actions)(input)?;
    line_end(rest).map(|(rest, ())| (rest, action))
}

#[inline(always)]
fn line(input: Unread<'_>, size: Size) -> Parsed<'_, Line> {
    let (rest, is_row) = word([("ROW ", true), ("COL ", false)])(input)?;
    let (rest, number) = number(rest).map(|(rest, number)| (rest, number as usize))?;
    let (line, last) =
        if is_row { (Line::Row(number), size.rows) } else { (Line::Column(number), size.columns) };
    if (1..=last).contains(&number) { Ok((rest, line)) } else { Err(mismatch(input)) }
}
