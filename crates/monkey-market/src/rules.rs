//! The puzzle. Each line of the input is the first secret of one buyer.

use std::collections::{HashMap, HashSet};
use std::iter;

use crate::pattern::Pattern;

/// The new secrets that a buyer makes in a day.
pub(crate) const STEPS: usize = 2000;

/// Secrets are kept below this.
pub(crate) const MODULUS: u32 = 1 << 24;

pub(crate) fn part1(buyers: &[u32]) -> u64 {
    buyers.iter().map(|&buyer| u64::from(day(buyer)[STEPS])).sum()
}

pub(crate) fn part2(buyers: &[u32]) -> u64 {
    bananas_by_pattern(buyers).into_values().max().unwrap_or(0)
}

pub(crate) const fn next_secret(secret: u32) -> u32 {
    let secret = (secret ^ (secret << 6)) % MODULUS;
    let secret = (secret ^ (secret >> 5)) % MODULUS;
    (secret ^ (secret << 11)) % MODULUS
}

/// A buyer's first secret and all the new ones: 2001 in all.
pub(crate) fn day(first: u32) -> Vec<u32> {
    iter::successors(Some(first), |&secret| Some(next_secret(secret))).take(1 + STEPS).collect()
}

pub(crate) const fn price(secret: u32) -> u8 {
    (secret % 10) as u8
}

pub(crate) fn change(before: u8, after: u8) -> i8 {
    after.cast_signed() - before.cast_signed()
}

/// A buyer's price, and the four changes that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Offer {
    /// How many steps the buyer's secret has taken: from 4 to 2000.
    pub steps_taken: u64,
    /// The last four changes of the price.
    pub pattern: Pattern,
    /// The price after them, in bananas.
    pub price: u8,
}

fn offers(buyer: u32) -> impl Iterator<Item = Offer> {
    let prices: Vec<u8> = day(buyer).into_iter().map(price).collect();
    let changes: Vec<i8> = prices.windows(2).map(|two| change(two[0], two[1])).collect();
    (4..=STEPS).map(move |step| Offer {
        steps_taken: step as u64,
        pattern: Pattern([4, 3, 2, 1].map(|back| changes[step - back])),
        price: prices[step],
    })
}

/// The monkey waits for one pattern, and sells to a buyer the first time that it shows.
pub(crate) fn first_offer(buyer: u32, pattern: Pattern) -> Option<Offer> {
    offers(buyer).find(|offer| offer.pattern == pattern)
}

/// What the first offers earn, for all patterns at once.
pub(crate) fn bananas_by_pattern(buyers: &[u32]) -> HashMap<Pattern, u64> {
    let mut bananas = HashMap::new();
    for &buyer in buyers {
        let mut seen = HashSet::new();
        for offer in offers(buyer) {
            let is_first = seen.insert(offer.pattern);
            if is_first {
                *bananas.entry(offer.pattern).or_default() += u64::from(offer.price);
            }
        }
    }
    bananas
}
