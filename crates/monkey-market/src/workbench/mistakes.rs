//! The known mistakes, each a variation on the steps, the prices or the way of selling.
//!
//! Random markets almost never expose those of part 2. In each witness, the window that the mistake
//! gets wrong holds a pattern that the other two buyers pay well for.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Attempt, Mistake, Witness};

use super::most_bananas;
use crate::Market;
use crate::plain::{self, FIRST_MATCH, Selling};
use crate::secret::STEPS;

const REPEATS_A_PATTERN: Witness = Witness::Text("16739993\n16717066\n15754679\n");

pub(super) const ALL: &[Mistake<Market>] = &[
    Mistake::last_line_dropped(Witness::Text("1\n10\n")),
    Mistake {
        id: "one-step-short",
        hint: "One step too few. A buyer makes 2000 new secrets, so there are 2001 prices with the \
               starting one.",
        witness: Witness::Text("2021\n5017\n19751\n"),
        answers: |attempt| stepping(&attempt, STEPS - 1),
    },
    Mistake {
        id: "one-step-long",
        hint: "One step too many. Stop after 2000 new secrets; check for an inclusive range.",
        witness: Witness::Text("16717066\n14168986\n11839883\n"),
        answers: |attempt| stepping(&attempt, STEPS + 1),
    },
    Mistake {
        id: "first-window-lost",
        hint: "The starting price is left out. The first change is from the starting secret's last \
               digit to the next one's.",
        witness: Witness::Text("5053\n10083\n11263\n"),
        answers: |attempt| part2(&attempt, |prices| _ = prices.remove(0), FIRST_MATCH),
    },
    Mistake {
        id: "starting-price-zero",
        hint: "The first change is taken from 0. Start the previous price at the starting secret's \
               last digit.",
        witness: Witness::Text("16739993\n15080869\n14661355\n"),
        answers: |attempt| part2(&attempt, |prices| prices[0] = 0, FIRST_MATCH),
    },
    Mistake {
        id: "every-occurrence",
        hint: "A buyer pays at every match. Each pays once: remember which patterns a buyer has \
               already shown.",
        witness: Witness::Text("1\n2\n3\n2024\n"),
        answers: |attempt| part2(&attempt, |_| (), |paid, price| paid.unwrap_or(0) + price),
    },
    Mistake {
        id: "last-occurrence",
        hint: "A later match overwrites a buyer's first. Store a price only if the pattern is new \
               for that buyer.",
        witness: REPEATS_A_PATTERN,
        answers: |attempt| part2(&attempt, |_| (), |_, price| price),
    },
    Mistake {
        id: "best-occurrence",
        hint: "A buyer's best match is taken. The monkey sells at the first, even if a later one \
               pays more.",
        witness: REPEATS_A_PATTERN,
        answers: |attempt| part2(&attempt, |_| (), |paid, price| paid.unwrap_or(0).max(price)),
    },
    Mistake {
        id: "zero-as-unseen",
        hint: "A sale at price 0 is taken for no sale yet. Keep \"seen\" apart from the price.",
        witness: Witness::Text("172331\n16738671\n15622421\n"),
        answers: |attempt| {
            part2(&attempt, |_| (), |paid, price| paid.filter(|&paid| paid > 0).unwrap_or(price))
        },
    },
    Mistake {
        id: "sum-overflow",
        hint: "The sum overflows 32 bits. Add the secrets up in a 64-bit integer.",
        // It takes about 512 secrets to reach 2^32.
        witness: Witness::Generated(560),
        answers: |Attempt { puzzle: market, part, .. }| {
            let low_bits = u32::try_from(market.part1() % (1 << 32)).unwrap_or_default();
            let wrapped = [low_bits.into(), low_bits.cast_signed().into()];
            if part == Part::One { wrapped.into() } else { Vec::new() }
        },
    },
];

fn stepping(attempt: &Attempt<'_, Market>, steps: usize) -> Vec<i128> {
    let market = attempt.puzzle;
    let answer = match attempt.part {
        Part::One => plain::sum_after(&market.secrets, steps),
        _ => most_bananas(market, |secret| plain::prices(secret, steps), FIRST_MATCH),
    };
    vec![answer.into()]
}

fn part2(attempt: &Attempt<'_, Market>, tamper: fn(&mut Vec<u8>), selling: Selling) -> Vec<i128> {
    let prices = |secret| {
        let mut prices = plain::prices(secret, STEPS);
        tamper(&mut prices);
        prices
    };
    match attempt.part {
        Part::One => Vec::new(),
        _ => vec![most_bananas(attempt.puzzle, prices, selling).into()],
    }
}
