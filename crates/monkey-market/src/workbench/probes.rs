//! The probes.
//!
//! A small market is never sensitive to one rule alone, so in part 2 the order matters. The markets
//! were found by trying about fifty bugs on many small ones. Each is changed by bugs in its own rule,
//! and by no other bug that the probes before it let through.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Diagnosis, Probe, Rule};

use super::text::write;
use crate::rules::STEPS;
use crate::secret::Secret;

const SECRET: Rule = Rule {
    id: "secret",
    fault: "works out a buyer's secrets wrongly",
    statement: "A buyer takes 2000 steps. A step is `x ^= x * 64`, then `x ^= x / 32`, then \
        `x ^= x * 2048`, with `x %= 16777216` after each of the three.",
    hint: "Print the first few secrets: 123 is followed by 15887950 and 16495136. Each stage uses \
        the result of the one before, the division rounds down, and the products pass 32 bits.",
};

const TOTAL: Rule = Rule {
    id: "total",
    fault: "does not add up the last secrets correctly",
    statement: "The answer is the sum of every buyer's last secret. It is not reduced, and it passes \
        2^32.",
    hint: "Check that the first and the last line are read once, that the sum starts before the loop \
        over the buyers, and that it is a 64-bit integer.",
};

/// As the first probe's rule, it takes every large bug, so its words must be true of them all.
const SALE: Rule = Rule {
    id: "sale",
    fault: "does not find the best sale",
    statement: "A pattern is four price changes in order, each from -9 to 9. A buyer pays the price \
        after the fourth change. The answer is the most that one pattern earns from all buyers.",
    hint: "Print what the best pattern earns from each buyer. Check that a window has four changes, \
        that every pattern is tried and has a key of its own, and that no prices or seen patterns are \
        left over from another buyer.",
};

const FIRST_SALE: Rule = Rule {
    id: "first-sale",
    fault: "counts a buyer's later match, or misses the first",
    statement: "A buyer pays only the first time that the pattern shows, even if the price is then 0.",
    hint: "Look at where a buyer's price is stored. A later match must not add to it or replace it. \
        Test whether the key is there, and not whether its value is 0.",
};

const DAY_START: Rule = Rule {
    id: "day-start",
    fault: "goes wrong at the start of a buyer's day",
    statement: "A buyer's first price is the last digit of the starting secret. The first sale can \
        happen after exactly four changes, and no earlier.",
    hint: "Print a buyer's first five prices, and the first pattern that you store. Check where the \
        previous price starts, that it is updated in every step, and when the window counts as full.",
};

const DAY_END: Rule = Rule {
    id: "day-end",
    fault: "goes wrong at the end of a buyer's day",
    statement: "A buyer has 2001 prices, so 2000 changes and 1997 windows of four. The last window \
        counts, and nothing after it does.",
    hint: "Count the windows that you go through for one buyer. Check the bounds of the loop that \
        makes the prices, and of the loop over the windows.",
};

const ALL_PATTERNS: Rule = Rule {
    id: "all-patterns",
    fault: "does not try every pattern",
    statement: "Any pattern can be the best one, even if some buyers never show it. Those pay nothing.",
    hint: "Look at which patterns your last loop goes through. It must be all that any buyer shows, \
        with changes from -9 to 9 inclusive, even those in which the price falls.",
};

const MANY_BUYERS: Rule = Rule {
    id: "many-buyers",
    fault: "goes wrong when there are many buyers",
    statement: "There are thousands of buyers, and a pattern can earn thousands of bananas.",
    hint: "Small markets were right. Look for a total or a buyer's number that is kept in 8 bits, a \
        list of a fixed size, or work that is split into chunks and merged wrongly.",
};

/// The first is the secret that the puzzle follows. In signed 32 bits, the second ends up negative.
const LONE_BUYERS: [(&str, u32); 2] =
    [("one buyer", 123), ("one buyer with a large secret", 12_345_678)];

pub(super) const SMALL_MARKETS: &[(&Rule, &str, &[u32])] = &[
    (&SALE, "the best sale to three buyers", &[6, 222, 360]),
    (&FIRST_SALE, "a later match does not count", &[224, 241, 259]),
    (&SALE, "similar patterns are kept apart", &[211, 217, 314]),
    (&FIRST_SALE, "a later, lower price does not count", &[11, 166]),
    (&FIRST_SALE, "a sale at price 0 is a sale", &[10, 16, 28]),
    (&DAY_START, "the first window counts", &[69, 235]),
    (&DAY_START, "three changes make no sale", &[64, 93, 252]),
    (&DAY_START, "a shorter pattern makes no sale", &[151, 271]),
    (&DAY_START, "nothing comes before the first change", &[28, 370]),
    (&DAY_END, "the last window counts", &[154, 211]),
    (&DAY_END, "nothing after step 2000 counts", &[82, 127]),
    (&ALL_PATTERNS, "some buyers never show the best pattern", &[8, 16, 24, 25, 52]),
    (&ALL_PATTERNS, "the best pattern has a change of -9, and ends in a fall", &[11, 24, 100]),
];

pub(super) fn all(part: Part) -> Vec<Probe> {
    let probe = |rule, tests, secrets: &[u32]| Probe { rule, tests, input: write(secrets) };
    let mut probes = Vec::new();
    if part == Part::One {
        probes.extend(LONE_BUYERS.map(|(tests, secret)| probe(&SECRET, tests, &[secret])));
        probes.push(probe(&TOTAL, "every buyer counts once", &[1, 2, 3]));
        probes.push(probe(&TOTAL, "a sum above 2^32", &ending_high(257)));
        probes.push(probe(&SECRET, "a step that passes through 16777215", &[11_851_694]));
    } else {
        probes.extend(
            SMALL_MARKETS.iter().map(|&(rule, tests, secrets)| probe(rule, tests, secrets)),
        );
        let crowd: Vec<_> = (1..=300).collect();
        probes.push(probe(&MANY_BUYERS, "more than 255 buyers and bananas", &crowd));
    }
    probes
}

/// Buyers whose last secrets are so close to 2^24 that 129 of them pass 2^31, and 257 pass 2^32.
pub(super) fn ending_high(buyers: usize) -> Vec<u32> {
    let ends_high =
        |&secret: &u32| Secret(secret).after(STEPS as u64).get() > Secret::MAX / 200 * 199;
    (1..).filter(ends_high).take(buyers).collect()
}

/// A lone buyer who is lost, or counted twice, says nothing against the step.
pub(super) fn diagnose(part: Part, answers: &[Answer]) -> Option<Diagnosis> {
    let [first, second, three_buyers, ..] = answers else { return None };
    let is_counted = |times: i128| {
        LONE_BUYERS.iter().zip([first, second]).all(|(&(_, secret), answer)| {
            answer.number() == Some(times * i128::from(Secret(secret).after(STEPS as u64).get()))
        })
    };
    let is_miscounted = (is_counted(0) && three_buyers.number() != Some(0)) || is_counted(2);
    (part == Part::One && is_miscounted).then(|| Diagnosis::new(&TOTAL))
}
