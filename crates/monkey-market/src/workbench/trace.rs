//! A row for each buyer, which opens into the buyer's secrets and prices.

use puzzle_kit::workbench::{Column, Remark, Rows, Value};

use crate::market::Market;
use crate::pattern::Pattern;
use crate::rules::{self, Offer, STEPS};
use crate::secret::Secret;

pub(super) const SECRETS: &[Column] = &[
    Column::new("first", "First secret", 8),
    Column::new("last", "Secret after 2000 steps", 8),
    Column::new("answer", "Total so far", 11),
];
pub(super) const SALES: &[Column] = &[
    Column::new("first", "First secret", 8),
    Column::new("pattern", "Pattern", 11),
    Column::new("after", "Sold after step", 4),
    Column::new("price", "Price", 1),
    Column::new("answer", "Total so far", 4),
];
pub(super) const DAY: &[Column] = &[
    Column::new("after", "Step", 4),
    Column::new("secret", "Secret", 8),
    Column::new("price", "Price", 1),
    Column::new("change", "Change", 2),
];

/// Takes a pattern as languages print one: `-2,1,-1,3`, `(-2, 1, -1, 3)` or `[-2 1 -1 3]`.
pub(super) fn read_pattern(typed: &str) -> Option<Pattern> {
    let words = typed.split([',', ' ', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let changes: Vec<i8> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Pattern::new(changes.try_into().ok()?)
}

pub(super) fn last_secrets(market: &Market, write: Rows<'_>) {
    let mut sum = 0;
    for first in &market.secrets {
        let last = rules::day(first.get())[STEPS];
        sum += u64::from(last);
        write(vec![Value::count(first.get()), Value::count(last), Value::text(&sum)]);
    }
}

/// The pattern that was typed, or else the best.
pub(super) fn followed(market: &Market, choice: Option<&str>) -> Pattern {
    choice.and_then(read_pattern).unwrap_or_else(|| market.best_sale().pattern)
}

pub(super) fn sales(market: &Market, followed: Pattern, write: Rows<'_>) {
    let mut bananas = 0;
    for first in &market.secrets {
        let (mut after, mut price) = (Value::Blank, Value::Blank);
        if let Some(sale) = first.first_offer(followed) {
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

pub(super) fn remark_on_earnings(market: &Market, followed: Pattern) -> Remark {
    let best = market.best_sale();
    let earned = market.sale(followed).bananas;
    let unit = if earned == 1 { "banana" } else { "bananas" };
    let comparison = if earned == best.bananas {
        "No pattern earns more.".to_owned()
    } else {
        format!("The best, `{}`, earns {}.", best.pattern, best.bananas)
    };
    let text = format!("The pattern `{followed}` earns {earned} {unit}. {comparison}");
    Remark { text, rows: Vec::new() }
}

pub(super) fn remark_on_sale(first: Secret, followed: Pattern) -> Remark {
    match first.first_offer(followed) {
        Some(Offer { steps_taken, price, .. }) => Remark {
            text: format!(
                "Sold at price {price} after step {steps_taken}, where `{followed}` first shows."
            ),
            rows: (steps_taken - 3..=steps_taken).flat_map(usize::try_from).collect(),
        },
        None => Remark {
            text: format!("No sale: this buyer never shows `{followed}`."),
            rows: Vec::new(),
        },
    }
}
