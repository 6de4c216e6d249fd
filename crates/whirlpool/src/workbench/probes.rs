//! The probes. Like a real input, each has a square grid, at least two instructions, and a flow that
//! executes only some of them in one pass.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Probe, Rule};

use super::shorthand::from_shorthand;

const SUMS: Rule = Rule {
    id: "sums",
    fault: "does not find the largest row or column sum",
    statement: "The answer is the largest sum of any one row or any one column.",
    hint: "The instructions here change nothing. Check that each cell is read as a whole number, that \
        you add up every row and every column, and that you compare the sums as numbers.",
};

const ARITHMETIC: Rule = Rule {
    id: "arithmetic",
    fault: "gets `ADD`, `SUB` or `MULTIPLY` wrong, or their order",
    statement: "`ADD`, `SUB` and `MULTIPLY` change each cell of a row, a column or the whole grid. \
        Rows and columns count from 1. Part 1 executes each instruction once, in the listed order, and \
        ignores the flow.",
    hint: "Print the grid after each instruction. Check which word is the amount and which the \
        index, that `ROW` and `COL` are not swapped, that no instruction is lost, and that \
        the modulus is 1073741824 (`2^30` is XOR in most languages). This grid is small, so also \
        look for a size such as 30 that is written into your code.",
};

const SHIFT: Rule = Rule {
    id: "shift",
    fault: "shifts a row or a column wrongly",
    statement: "`SHIFT` moves a row to the right or a column down. Cells that fall off the end come \
        back at the start.",
    hint: "Print the line before and after the shift. The cell at `i` goes to `(i + n) % length`. \
        Copy the line first, or you will read cells that you have already overwritten. Look \
        for a size such as 30 that is written into your code, too.",
};

const LARGE_SUMS: Rule = Rule {
    id: "large-sums",
    fault: "gets a large sum wrong",
    statement: "Only cells wrap around. The sum of a line does not, and it can pass 2^32.",
    hint: "No cell reaches 2^30 here. Add up in 64-bit integers, and look for a `%` on a sum or on \
        the answer. Also check that the modulus is not smaller than 1073741824, and that the \
        first row is added up.",
};

const WRAP: Rule = Rule {
    id: "wrap",
    fault: "does not wrap a cell around correctly",
    statement: "After each instruction, a cell is its remainder modulo 2^30 (1073741824), from 0 to \
        1073741823. So -1 becomes 1073741823, and 1073741824 becomes 0.",
    hint: "Check the constant, and that every operation reduces its result. In C, Java, JavaScript, \
        Go and Rust, `%` keeps the sign. A product can pass 32 bits before it is reduced.",
};

const TWO_DIGITS: Rule = Rule {
    id: "two-digits",
    fault: "goes wrong on numbers of two digits, or on a larger grid",
    statement: "An index or an amount can have two digits, and a grid can have more than nine lines.",
    hint: "Look for a character taken by its position, for `\\d` without `+`, or for a size that is \
        written into your code. Split the line into words, and parse each whole word.",
};

const FLOW: Rule = Rule {
    id: "flow",
    fault: "gets a wrong result from following the flow",
    statement: "The instructions form a queue. `TAKE` looks at the front one, `CYCLE` moves it to the \
        back, and `ACT` executes and removes it. Part 2 follows the flow once, from the original grid.",
    hint: "Print each instruction that you execute. Check that the grid is a fresh, deep copy, that \
        only `ACT` executes, and that what is left in the queue at the end is not executed. If \
        all that holds, the bug is in the arithmetic, the sums or a fixed size: run the probes of part 1.",
};

const REPEAT: Rule = Rule {
    id: "repeat",
    fault: "gets a wrong result from repeating the flow",
    statement: "Part 3 follows the flow again and again, from the original grid, until the queue is \
        empty. The queue keeps its order between passes, and can run out in the middle of one.",
    hint: "Print each instruction that you execute: each must appear exactly once. Check that the \
        grid and the queue are fresh copies, and that you stop only when the queue is empty. If \
        all that holds, the bug is in the arithmetic, the sums or a fixed size: run the probes of part 1.",
};

/// Adding and multiplying in turn, so that any other order gives another answer.
const ORDERED: &str = "ADD 1 ALL, MULTIPLY 2 ALL, ADD 3 ALL, MULTIPLY 5 ALL, ADD 7 ALL, \
    MULTIPLY 3 ALL, ADD 9 ALL";

/// A rule, what is tested, the grid, the instructions, and the flow's moves.
type Row = (&'static Rule, &'static str, &'static str, &'static str, &'static str);

const OF_PART_1: &[Row] = &[
    // These shift lines whose cells are all the same, which even a wrong shift cannot change.
    (
        &SUMS,
        "the last row is the largest",
        "5 5 5 5, 5 5 5 5, 5 5 6 7, 5 5 40 60",
        "SHIFT ROW 1 BY 1, SHIFT ROW 1 BY 1",
        "ACT",
    ),
    (
        &SUMS,
        "the last column is the largest",
        "5 5 5 5, 5 5 5 5, 5 5 6 30, 5 5 7 80",
        "SHIFT COL 1 BY 1, SHIFT COL 1 BY 1",
        "ACT",
    ),
    (
        &SUMS,
        "the first column is the largest",
        "70 6 5 5, 50 7 5 5, 5 5 5 5, 5 5 5 5",
        "SHIFT COL 3 BY 1, SHIFT COL 3 BY 1",
        "ACT",
    ),
    (
        &ARITHMETIC,
        "`ADD` on a row, a column and the grid",
        "1 2 3, 40 50 60, 7 8 9",
        "ADD 7 ROW 2, ADD 5 COL 1, ADD 1 ALL",
        "ACT",
    ),
    (
        &ARITHMETIC,
        "`SUB` on a row, a column and the grid",
        "20 90 21, 22 80 23, 24 70 25",
        "SUB 7 COL 2, SUB 5 ROW 1, SUB 1 ALL",
        "ACT",
    ),
    // This flow would give another order.
    (
        &ARITHMETIC,
        "`MULTIPLY` on a row, a column and the grid, in the listed order",
        "1 2 3, 4 5 6, 70 80 91",
        "MULTIPLY 5 ROW 3, MULTIPLY 3 COL 3, MULTIPLY 2 ALL, ADD 4 COL 1, MULTIPLY 2 ALL",
        "CYCLE ACT",
    ),
    // The answer's last digits are the three cells that land in the line with the 4000s. On their way,
    // they leave and enter both ends of their lines.
    (
        &SHIFT,
        "rows move right",
        "1 1 4000 1 1, 1 2 3 4 5, 10 20 30 40 50, 100 200 300 400 500, 1 1 4000 1 1",
        "SHIFT ROW 2 BY 1, SHIFT ROW 2 BY 2, SHIFT ROW 3 BY 3, SHIFT ROW 3 BY 3, SHIFT ROW 4 BY 2",
        "ACT",
    ),
    (
        &SHIFT,
        "columns move down",
        "1 1 10 100 1, 1 2 20 200 1, 4000 3 30 300 4000, 1 4 40 400 1, 1 5 50 500 1",
        "SHIFT COL 2 BY 2, SHIFT COL 3 BY 1, SHIFT COL 3 BY 2, SHIFT COL 4 BY 1, SHIFT COL 4 BY 3",
        "ACT",
    ),
    (
        &LARGE_SUMS,
        "a sum above 2^32",
        "99999 99997 99995 99993 99991, 1 1 1 1 1, 1 1 1 1 1, 1 1 1 1 1, 1 1 1 1 1",
        "MULTIPLY 5 ALL, MULTIPLY 5 ALL, MULTIPLY 5 ALL, MULTIPLY 5 ALL, MULTIPLY 5 ALL, MULTIPLY 3 ALL",
        "ACT",
    ),
    // In each of these, some cell ends at exactly 0, where a comparison can be off by one.
    (&WRAP, "cells at 0 and below", "4 5, 12 30", "SUB 5 ALL, SUB 9 ROW 2", "ACT"),
    (
        &WRAP,
        "`ADD` reaches 2^30, and passes it",
        "5 1 7, 4 4 3, 2 3 4",
        "SUB 9 ALL, ADD 5 ALL, ADD 3 ROW 1, ADD 2 COL 1, SUB 6 COL 3",
        "ACT",
    ),
    (
        &WRAP,
        "`MULTIPLY` reaches 2^30, and passes it several times",
        "65545 9 2, 3 9 5, 2 5 9",
        "SUB 9 ALL, MULTIPLY 4 ALL, MULTIPLY 4 ALL, MULTIPLY 4 ALL, MULTIPLY 4 ALL, MULTIPLY 4 ALL, \
        MULTIPLY 4 ROW 1, MULTIPLY 4 COL 1, MULTIPLY 5 ROW 3",
        "ACT ACT",
    ),
    (
        &TWO_DIGITS,
        "amounts of two digits",
        "500 600, 1 2",
        "ADD 47 ALL, ADD 25 ROW 1, SUB 13 COL 2",
        "ACT",
    ),
];

// In these grids, the rows have the same sums as the columns.
const OF_PART_2: &[Row] = &[
    (&FLOW, "`ACT`, from the original grid", "1 2, 2 4", ORDERED, "ACT ACT"),
    (&FLOW, "`CYCLE` skips an instruction", "1 2, 2 4", ORDERED, "CYCLE ACT ACT"),
    (&FLOW, "a longer flow", "1 2, 2 4", ORDERED, "ACT CYCLE CYCLE ACT ACT CYCLE"),
];

const OF_PART_3: &[Row] = &[
    (
        &REPEAT,
        "several passes, from the original grid",
        "1 2, 2 4",
        "ADD 1 ALL, MULTIPLY 2 ALL, ADD 3 ALL",
        "ACT",
    ),
    (&REPEAT, "the queue runs out in the middle of a pass", "1 2, 2 4", ORDERED, "ACT ACT ACT"),
    (&REPEAT, "cycled instructions come round again", "1 2, 2 4", ORDERED, "CYCLE ACT ACT CYCLE"),
    (&REPEAT, "a flow that ends with `ACT`", "1 2, 2 4", ORDERED, "ACT CYCLE CYCLE ACT"),
];

/// A bug in shared code can leave part 1 of a real input right: later multiplications erase most early
/// errors, and the largest line may be a row in one part and a column in the next. So the later parts
/// get these probes of part 1 too, in its order, so that each rests only on those before it.
///
/// Each has its number there, and an instruction to leave in the queue, as the promises require. Part 3
/// executes that one, so it must hide no error, and a shift must give the same answer either way.
const SHARED: [(usize, &str); 11] = [
    (1, "SHIFT ROW 1 BY 1"),
    (2, "SHIFT COL 1 BY 1"),
    (3, "SHIFT COL 3 BY 1"),
    (4, "ADD 1 ALL"),
    (5, "ADD 1 ALL"),
    (7, "ADD 1 ALL"),
    (8, "ADD 1 ALL"),
    (9, "ADD 1 ALL"),
    (10, "SHIFT ROW 1 BY 1"),
    (11, "SHIFT ROW 3 BY 1"),
    (12, "ADD 1 ROW 3"),
];

/// A part has at most 14 probes, so part 3 has no room for this one. Its own already use `ADD`.
const NOT_IN_PART_3: usize = 4;

pub(super) fn all(part: Part) -> Vec<Probe> {
    let probe = |&(rule, tests, grid, instructions, moves): &Row| Probe {
        rule,
        tests,
        input: from_shorthand(grid, instructions, moves),
    };
    let own = match part {
        Part::One => return OF_PART_1.iter().map(probe).chain([two_digit_indexes()]).collect(),
        Part::Two => OF_PART_2,
        Part::Three => OF_PART_3,
    };
    let shared =
        SHARED.into_iter().filter(|&(number, _)| part == Part::Two || number != NOT_IN_PART_3);
    own.iter().map(probe).chain(shared.map(through_the_flow)).collect()
}

/// A probe of part 1 for a later part. One pass of the flow executes its instructions.
fn through_the_flow((number, left): (usize, &str)) -> Probe {
    let (rule, tests, grid, instructions, _) = OF_PART_1[number - 1];
    let moves = vec!["ACT"; instructions.split(", ").count()].join(" ");
    Probe { rule, tests, input: from_shorthand(grid, &format!("{instructions}, {left}"), &moves) }
}

/// The cells count up from 1 to 169, so each one that lands in the wrong place changes a sum.
fn two_digit_indexes() -> Probe {
    const SIDE: usize = 13;
    let row = |row: usize| {
        (1..=SIDE).map(|at| (row * SIDE + at).to_string()).collect::<Vec<_>>().join(" ")
    };
    let grid = (0..SIDE).map(row).collect::<Vec<_>>().join(", ");
    let instructions =
        "SHIFT ROW 12 BY 10, SHIFT COL 11 BY 12, MULTIPLY 3 COL 10, MULTIPLY 5 ROW 12";
    let input = from_shorthand(&grid, instructions, "ACT");
    Probe { rule: &TWO_DIGITS, tests: "indexes and shifts of two digits", input }
}
