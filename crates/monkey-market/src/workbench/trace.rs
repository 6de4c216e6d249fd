//! A row for each buyer, which opens into the buyer's secrets and prices.

use puzzle_kit::workbench::{Column, Rows, Value};

use crate::market::Market;
use crate::pattern::Pattern;
use crate::rules::{self, STEPS};
use crate::secret::Secret;

pub(super) const SECRETS: &[Column] =
    &[Column::new("first", 8), Column::new("last", 8), Column::new("answer", 11)];
pub(super) const SALES: &[Column] = &[
    Column::new("first", 8),
    Column::new("pattern", 11),
    Column::new("after", 4),
    Column::new("price", 1),
    Column::new("answer", 4),
];
pub(super) const DAY: &[Column] = &[
    Column::new("after", 4),
    Column::new("secret", 8),
    Column::new("price", 1),
    Column::new("change", 2),
];

/// Takes a pattern as languages print one: `-2,1,-1,3`, `(-2, 1, -1, 3)` or `[-2 1 -1 3]`.
pub(super) fn read_pattern(typed: &str) -> Option<Pattern> {
    let words = typed.split([',', ' ', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let change = |word: &str| word.parse().ok().filter(|change| (-9..=9).contains(change));
    Some(Pattern(words.map(change).collect::<Option<Vec<_>>>()?.try_into().ok()?))
}

pub(super) fn last_secrets(market: &Market, write: Rows<'_>) {
    let mut sum = 0;
    for first in &market.secrets {
        let last = rules::day(first.get())[STEPS];
        sum += u64::from(last);
        write(vec![Value::count(first.get()), Value::count(last), Value::text(&sum)]);
    }
}

pub(super) fn sales(market: &Market, followed: Pattern, write: Rows<'_>) {
    let mut bananas = 0;
    for first in &market.secrets {
        let (mut after, mut price) = (Value::Blank, Value::Blank);
        if let Some(sale) = rules::offers(first.get()).find(|offer| offer.pattern == followed) {
            (after, price) = (Value::count(sale.steps_taken), Value::count(sale.price));
            bananas += u64::from(sale.price);
        }
        let (first, pattern) = (Value::count(first.get()), Value::text(&followed));
        write(vec![first, pattern, after, price, Value::text(&bananas)]);
    }
}

pub(super) fn day(first: Secret, write: Rows<'_>) {
    let mut before = None;
    for (steps, secret) in rules::day(first.get()).into_iter().enumerate() {
        let price = rules::price(secret);
        let change =
            before.map_or(Value::Blank, |before| Value::count(rules::change(before, price)));
        write(vec![Value::count(steps), Value::count(secret), Value::count(price), change]);
        before = Some(price);
    }
}
