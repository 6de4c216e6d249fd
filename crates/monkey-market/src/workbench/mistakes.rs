//! The known mistakes, each a change to one field of the settings.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{line_mistakes, sum_overflow};

use super::prices::Arithmetic;
use super::solver::{EarlySales, PatternsTried, Settings, StartingPrice};
use super::tallies::{Key, Repeats};
use crate::pattern::Pattern;
use crate::rules::STEPS;

type Mistake = puzzle_kit::workbench::Mistake<Settings>;

pub(super) fn all(part: Part) -> Vec<Mistake> {
    let overflow = sum_overflow(|settings: &mut Settings, sum| settings.sum_type = sum);
    let mut all = vec![overflow.only_in(&[Part::One])];
    all.extend(in_steps(part));
    let in_part2 = in_prices().into_iter().chain(in_selling()).chain(in_patterns());
    all.extend(in_part2.map(|mistake| mistake.only_in(&[Part::Two])));
    all.extend(line_mistakes(|settings: &mut Settings, read| settings.lines_read = read));
    // Last, since it is the slowest in part 2: it needs its own prices, and a far larger table.
    all.push(signed_overflow());
    all
}

fn in_steps(part: Part) -> [Mistake; 2] {
    let [short, long] = match part {
        Part::One => ["a buyer takes 1999 steps", "a buyer takes 2001 steps"],
        _ => ["a buyer's last window is lost", "a buyer has one window too many, at the end"],
    };
    [
        Mistake::new(
            "one-step-short",
            "A buyer makes 2000 new secrets, so there are 2001 prices with the starting one. Check \
             the bounds of your loop, and that the loop over the windows reaches the last one.",
        )
        .variant(short, |settings| settings.steps = STEPS - 1),
        Mistake::new(
            "one-step-long",
            "Stop after 2000 new secrets. Look for an inclusive range or a `<=`, or for a step that \
             is taken before the loop.",
        )
        .variant(long, |settings| settings.steps = STEPS + 1),
    ]
}

fn signed_overflow() -> Mistake {
    Mistake::new(
        "signed-overflow",
        "Multiplying by 2048 passes 31 bits. With `int`, or after JavaScript's `^`, the secret \
         then turns negative, and `%` keeps the sign. Prune with `& 0xFFFFFF` in place of `%`.",
    )
    .variant("secrets turn negative", |settings| settings.arithmetic = Arithmetic::Signed)
}

fn in_prices() -> [Mistake; 4] {
    [
        Mistake::new(
            "first-window-lost",
            "The first window starts at the starting secret's last digit. Your windows may start \
             one step late, or that digit may be missing from your list of prices.",
        )
        .variant("a buyer's first window is lost", |settings| {
            settings.starting_price = StartingPrice::LeftOut;
        }),
        Mistake::new(
            "starting-price-zero",
            "Look at how the previous price is set before the loop. It starts as the last digit of \
             the starting secret.",
        )
        .variant("the first change is taken from 0", |settings| {
            settings.starting_price = StartingPrice::Zero;
        }),
        Mistake::new(
            "incomplete-window",
            "No sale can happen before there are four real changes. Look at what your window holds \
             in the first three steps, and store nothing until it is full.",
        )
        .variant("a buyer also sells after three changes, as if a 0 came first", |settings| {
            settings.early_sales = EarlySales::AfterZero;
        })
        .variant(
            "a buyer also sells in the first three steps, as if zeros came first",
            |settings| {
                settings.early_sales = EarlySales::AfterZeros;
            },
        )
        .variant("patterns of one to three changes are sold too", |settings| {
            settings.early_sales = EarlySales::UnderShortKeys;
        })
        .variant(
            "the prices after three changes are added up as one more pattern",
            |settings| {
                settings.early_sales = EarlySales::UnderEmptyKey;
            },
        ),
        Mistake::new(
            "stale-price",
            "Each change is from the price just before it. Look for a `continue` or an `if` that \
             skips the line which updates the previous price, and move that line up.",
        )
        .variant(
            "the first four changes are all taken from the starting price",
            |settings| {
                settings.has_stale_price = true;
            },
        ),
    ]
}

fn in_selling() -> [Mistake; 5] {
    [
        Mistake::new(
            "every-occurrence",
            "Each buyer pays once, at the first match. Keep a set of the patterns that this buyer \
             has shown, and add a price only if its pattern is new.",
        )
        .variant("a buyer pays at every match", |settings| settings.repeats = Repeats::Added),
        Mistake::new(
            "last-occurrence",
            "Look for an assignment into a buyer's map, or a map built from pairs: a later match \
             overwrites the first. Store a price only if its pattern is new for that buyer.",
        )
        .variant("a buyer pays at the last match", |settings| settings.repeats = Repeats::Replace),
        Mistake::new(
            "best-occurrence",
            "The monkey sells at the first match, even if a later one pays more. Look for a `max` \
             or a `>` where a buyer's price is stored, and keep the first price.",
        )
        .variant("a buyer pays at the best match", |settings| {
            settings.repeats = Repeats::ReplaceLower;
        }),
        Mistake::new(
            "zero-as-unseen",
            "A price of 0 is a sale too. Look for `if not map.get(key)`, `||` or `== 0` where you \
             test for a new pattern, and test whether the key is there.",
        )
        .variant("a sale at 0 is taken for no sale yet", |settings| {
            settings.repeats = Repeats::ReplaceZero;
        }),
        Mistake::new(
            "price-before-change",
            "The list of changes is one shorter than that of prices, so their indices differ by \
             one. Changes `i` to `i + 3` sell at price `i + 4`.",
        )
        .variant("the sale is at the price before the fourth change", |settings| {
            settings.price_paid = 3;
        }),
    ]
}

fn in_patterns() -> [Mistake; 3] {
    [
        Mistake::new(
            "key-collision",
            "Look at the key that you store a pattern under. A change has 19 values, from -9 to 9: \
             use a tuple, join with commas, or add 9 and pack in base 19.",
        )
        .variant("patterns count as one if they are equal in base 10", |settings| {
            settings.key = Key::Base10;
        })
        .variant(
            "patterns count as one if their changes plus 9 spell the same digits",
            |settings| {
                settings.key = Key::Joined;
            },
        )
        .variant("patterns count as one if they differ only in signs", |settings| {
            settings.key = Key::Unsigned;
        }),
        Mistake::new(
            "first-buyers-patterns",
            "The best pattern need not show for the first buyer. Look at the keys that your last \
             loop goes through, and add up all buyers' patterns in one map.",
        )
        .variant("only the first buyer's patterns count", |settings| {
            settings.patterns_tried = PatternsTried::FirstBuyers;
        }),
        Mistake::new(
            "example-pattern",
            "The pattern in the puzzle's text is the best for its example alone. Total every \
             pattern that occurs, and take the largest total.",
        )
        .variant("only -2,1,-1,3 counts", |settings| {
            settings.patterns_tried = PatternsTried::Only(Pattern([-2, 1, -1, 3]));
        }),
    ]
}
