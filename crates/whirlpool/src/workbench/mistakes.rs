//! The known mistakes, each a change to one field of the settings.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::sum_overflow;

use super::settings::{Cycle, Digits, Lines, Settings, Wrap};

type Mistake = puzzle_kit::workbench::Mistake<Settings>;

pub(super) fn all() -> Vec<Mistake> {
    in_instructions().into_iter().chain(in_sums()).chain(in_order()).collect()
}

fn in_instructions() -> [Mistake; 6] {
    [
        Mistake::new(
            "no-modulo",
            "After each `ADD`, `SUB` and `MULTIPLY`, take the cell modulo 2^30. The example never \
             needs it, so look for a result that is computed but not stored.",
        )
        .variant("cells do not wrap at 2^30", |settings| settings.wrap = Wrap::Never),
        Mistake::new(
            "negative-remainder",
            "In C, Java, JavaScript, Go and Rust, `%` keeps the sign. Look at `SUB`: use a \
             Euclidean remainder, or add 2^30 to a negative one.",
        )
        .variant("a cell stays negative", |settings| settings.wrap = Wrap::SignedRemainder),
        Mistake::new(
            "modulus-off-by-one",
            "1073741823 is the largest cell, and not the modulus. Check that constant: use \
             `% 1073741824`, or `& 1073741823`.",
        )
        .variant("cells are taken modulo 2^30 - 1", |settings| settings.wrap = Wrap::ModuloOneLess),
        Mistake::new(
            "wraps-once",
            "After `MULTIPLY`, a cell can be several times too large. Look for an `if` that takes \
             the modulus away, and use a remainder or a `while`.",
        )
        .variant("a cell wraps only once, so it can stay too large", |settings| {
            settings.wrap = Wrap::Once;
        }),
        Mistake::new(
            "shift-reversed",
            "A row moves right and a column moves down: the cell at `i` goes to `i + n`. Check the \
             sign in your index, or which way your `rotate` turns.",
        )
        .variant("rows move left and columns up", |settings| {
            settings.shifted_backwards = Lines::Both;
        })
        .variant("rows move left", |settings| settings.shifted_backwards = Lines::Rows)
        .variant("columns move up", |settings| settings.shifted_backwards = Lines::Columns),
        Mistake::new(
            "one-digit-read",
            "The example shifts by one digit, but real inputs by two. Look for a character taken \
             by its index, or `\\d` without `+`, and parse the whole word.",
        )
        .variant("a shift moves by the first digit of its amount", |settings| {
            settings.shift_digits = Digits::First;
        })
        .variant("a shift moves by the last digit of its amount", |settings| {
            settings.shift_digits = Digits::Last;
        }),
    ]
}

fn in_sums() -> [Mistake; 4] {
    const BOTH: &str = "The answer is the largest sum of any row or column. Check that your last \
        step adds up both ways, and takes the larger of the two.";
    [
        Mistake::new("rows-only", BOTH)
            .variant("only the sums of rows count", |settings| settings.summed = Lines::Rows),
        Mistake::new("columns-only", BOTH)
            .variant("only the sums of columns count", |settings| settings.summed = Lines::Columns),
        Mistake::new(
            "sums-reduced",
            "Only cells wrap. Look for a `%` where you add up a line, or on the answer, and leave \
             the sum as it is, in 64 bits.",
        )
        .variant("the sums are taken modulo 2^30 too", |settings| settings.wraps_sums = true),
        sum_overflow(|settings, sum| settings.sum_type = sum),
    ]
}

fn in_order() -> [Mistake; 5] {
    [
        Mistake::new(
            "grid-not-reset",
            "Each part starts from the original grid. A copy of the outer list still shares its \
             rows: copy each row too, or parse the input again.",
        )
        .only_in(&[Part::Two, Part::Three])
        .variant("this part goes on from the grid that the part before left", |settings| {
            settings.resets_grid = false;
        }),
        Mistake::new(
            "last-instruction-dropped",
            "Check where your loop ends. If it stops once the queue is empty, the instruction that \
             was just taken still has to be executed.",
        )
        .variant("the final instruction is never executed", |settings| {
            settings.executes_last = false;
        }),
        Mistake::new(
            "cycle-ignored",
            "`CYCLE` sends the front instruction to the back of the queue. Check that this branch \
             is reached, and that it adds to the back and not to the front.",
        )
        .only_in(&[Part::Two, Part::Three])
        .variant("`CYCLE` leaves the instruction at the front", |settings| {
            settings.cycle = Cycle::Ignored;
        }),
        Mistake::new(
            "cycle-discards",
            "A cycled instruction is executed later. Look at the `CYCLE` branch: add what was \
             taken to the back of the same queue that you take from.",
        )
        .only_in(&[Part::Two, Part::Three])
        .variant("`CYCLE` throws the instruction away", |settings| {
            settings.cycle = Cycle::Discards;
        }),
        Mistake::new(
            "queue-order-reset",
            "The queue keeps its order from one pass of the flow to the next. Look for an index \
             that is set to 0, or a queue that is built again, at the start of a pass.",
        )
        .only_in(&[Part::Three])
        .variant("each pass starts with what is left in its listed order", |settings| {
            settings.sorts_between_passes = true;
        }),
    ]
}
