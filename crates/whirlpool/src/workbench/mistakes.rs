//! The known mistakes, each a variation on the wrapping, the instructions or the sums.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Attempt, Mistake, Witness};

use super::order;
use crate::plain::{self, MODULUS};
use crate::{Instruction, Line, Program};

const BELOW_ZERO: Witness = Witness::Text("1 2\n3 4\n\nSUB 9 ALL\nADD 1 ROW 1\n\nTAKE\nACT\n");
const COLUMN_WINS: Witness = Witness::Text("1 2\n3 4\n\nADD 9 COL 2\nADD 1 ALL\n\nTAKE\nACT\n");
const ROW_WINS: Witness = Witness::Text("1 2\n3 4\n\nADD 9 ROW 2\nADD 1 ALL\n\nTAKE\nACT\n");
const SHIFT_MEETS: Witness =
    Witness::Text("9 1 1\n1 8 1\n1 1 1\n\nSHIFT ROW 1 BY 1\nADD 1 ALL\n\nTAKE\nACT\n");

pub(super) const ALL: &[Mistake<Program>] = &[
    Mistake {
        id: "no-modulo",
        hint: "Cells are never reduced. After each instruction, take them modulo 2^30.",
        witness: BELOW_ZERO,
        answers: |attempt| Rules { wrap: |exact| exact, ..RIGHT }.answer(&attempt),
    },
    Mistake {
        id: "negative-remainder",
        hint: "`%` keeps the sign in many languages. Use a Euclidean remainder, or add 2^30 to a \
               negative one.",
        witness: BELOW_ZERO,
        answers: |attempt| Rules { wrap: |exact| exact % WRAP, ..RIGHT }.answer(&attempt),
    },
    Mistake {
        id: "modulus-off-by-one",
        hint: "The modulus is one too small. 1073741823 is the largest cell, so reduce modulo \
               1073741824.",
        witness: BELOW_ZERO,
        answers: |attempt| {
            Rules { wrap: |exact| exact.rem_euclid(WRAP - 1), ..RIGHT }.answer(&attempt)
        },
    },
    Mistake {
        id: "sums-reduced",
        hint: "The sums are reduced too. Only cells wrap: add them up in 64 bits and leave the sum.",
        witness: BELOW_ZERO,
        answers: |attempt| Rules { counted: |_, sum| Some(sum % WRAP), ..RIGHT }.answer(&attempt),
    },
    Mistake {
        id: "shift-reversed",
        hint: "Shifts go the wrong way. A row moves right and a column moves down.",
        witness: SHIFT_MEETS,
        answers: |attempt| Rules { reverses_shifts: true, ..RIGHT }.answer(&attempt),
    },
    Mistake {
        id: "rows-only",
        hint: "Only rows are summed. The answer is the largest sum of any row or column.",
        witness: COLUMN_WINS,
        answers: |attempt| {
            let counted = |line, sum| matches!(line, Line::Row(_)).then_some(sum);
            Rules { counted, ..RIGHT }.answer(&attempt)
        },
    },
    Mistake {
        id: "columns-only",
        hint: "Only columns are summed. The answer is the largest sum of any row or column.",
        witness: ROW_WINS,
        answers: |attempt| {
            let counted = |line, sum| matches!(line, Line::Column(_)).then_some(sum);
            Rules { counted, ..RIGHT }.answer(&attempt)
        },
    },
    Mistake {
        id: "grid-not-reset",
        hint: "This part goes on from the grid that the part before left. Give each part a deep \
               copy of the original.",
        witness: ROW_WINS,
        answers: |attempt| match attempt.part {
            Part::One => Vec::new(),
            _ => Rules { resets_grid: false, ..RIGHT }.answer(&attempt),
        },
    },
    Mistake {
        id: "last-instruction-dropped",
        hint: "The final instruction is never executed. Check where your loop ends, and whether it \
               stops once the last one is taken.",
        witness: ROW_WINS,
        answers: |attempt| Rules { drops_last: true, ..RIGHT }.answer(&attempt),
    },
];

const WRAP: i128 = MODULUS as i128;

/// What a mistake can vary.
struct Rules {
    /// From the exact result to the cell, which then wraps as an `i64`.
    wrap: fn(i128) -> i128,
    /// What a line's sum counts as, if it counts.
    counted: fn(Line, i128) -> Option<i128>,
    reverses_shifts: bool,
    resets_grid: bool,
    drops_last: bool,
}

const RIGHT: Rules = Rules {
    wrap: |exact| plain::wrap(exact).into(),
    counted: |_, sum| Some(sum),
    reverses_shifts: false,
    resets_grid: true,
    drops_last: false,
};

impl Rules {
    #[expect(clippy::cast_possible_truncation, reason = "a solver's `i64` wraps in just this way")]
    fn answer(&self, &Attempt { puzzle: program, part, .. }: &Attempt<'_, Program>) -> Vec<i128> {
        let mut cells = program.grid.cells.mapv(i64::from);
        let first = if self.resets_grid { part } else { Part::One };
        for &stage in &Part::ALL[first.index()..=part.index()] {
            let Ok(mut order) = order(program, stage) else { return Vec::new() };
            if self.drops_last {
                order.pop();
            }
            for mut instruction in order.into_iter().map(|at| program.instructions[at]) {
                if let (true, Instruction::Shift { line, by }) =
                    (self.reverses_shifts, &mut instruction)
                {
                    let length = match line {
                        Line::Row(_) => cells.ncols(),
                        Line::Column(_) => cells.nrows(),
                    };
                    *by = (length - plain::places(*by, length)) as u64;
                }
                plain::execute(&mut cells, instruction, |exact| (self.wrap)(exact) as i64);
            }
        }
        let sums = plain::line_sums(&cells).filter_map(|(line, sum)| (self.counted)(line, sum));
        sums.max().into_iter().collect()
    }
}
