//! Both parts, solved just as the rules put them.

use crate::{Pattern, Secret};

/// Part 1: the sum of every buyer's secret after `steps` steps.
pub(crate) fn sum_after(secrets: &[Secret], steps: usize) -> u64 {
    let last = |&secret: &Secret| (0..steps).fold(secret, |secret, _| secret.next());
    secrets.iter().map(|secret| u64::from(last(secret).get())).sum()
}

/// A buyer's starting price and `steps` more.
pub(crate) fn prices(secret: Secret, steps: usize) -> Vec<u8> {
    secret.sequence().take(steps + 1).map(Secret::price).collect()
}

/// Each window of four changes, with the price that ends it.
pub(crate) fn offers(prices: &[u8]) -> impl Iterator<Item = (Pattern, u8)> {
    prices.windows(5).map(|window| (Pattern::between(window), window[4]))
}

/// What a buyer has paid after a match at `price`, given what earlier matches had paid.
pub(crate) type Selling = fn(paid: Option<u32>, price: u32) -> u32;

/// The rule: a buyer buys at the first match alone.
pub(crate) const FIRST_MATCH: Selling = |paid, price| paid.unwrap_or(price);

/// Part 2: the bananas that each pattern earns, at the pattern's [`index`].
pub(crate) fn totals(buyers: impl Iterator<Item = Vec<u8>>, selling: Selling) -> Vec<u64> {
    let mut totals = vec![0; 19usize.pow(4)];
    let mut paid = vec![None; totals.len()];
    let mut met = Vec::new();
    for prices in buyers {
        for (pattern, price) in offers(&prices) {
            let at = index(pattern);
            paid[at] = Some(selling(paid[at], price.into()));
            met.push(at);
        }
        for at in met.drain(..) {
            totals[at] += u64::from(paid[at].take().unwrap_or(0));
        }
    }
    totals
}

/// A pattern as a number in base 19.
pub(crate) fn index(pattern: Pattern) -> usize {
    let digits = pattern.changes().map(|change| usize::from(change.abs_diff(-9)));
    digits.iter().fold(0, |index, digit| index * 19 + digit)
}
