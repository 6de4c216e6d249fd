//! A row for each buyer, which opens into the buyer's secrets and prices.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Choosable, Column, Opener, Outline, Rows, Tracer, Value};

use crate::market::Market;
use crate::pattern::Pattern;
use crate::rules::{self, Event, RIGHT, STEPS};

const SECRETS: &[Column] =
    &[Column::new("first", 8), Column::new("last", 8), Column::new("answer", 11)];
const SALES: &[Column] = &[
    Column::new("first", 8),
    Column::new("pattern", 11),
    Column::new("after", 4),
    Column::new("price", 1),
    Column::new("answer", 4),
];
const DAY: &[Column] = &[
    Column::new("after", 4),
    Column::new("secret", 8),
    Column::new("price", 1),
    Column::new("change", 2),
];
const CHOICE: Choosable = Choosable {
    what: "a pattern of four price changes from -9 to 9, such as -2,1,-1,3",
    is_valid: |typed| read_pattern(typed).is_some(),
};

pub(super) const TRACER: Tracer<Market> = Tracer {
    outline: |market, part| {
        let (columns, choice) =
            if part == Part::One { (SECRETS, None) } else { (SALES, Some(CHOICE)) };
        Ok(Outline { steps: market.secrets.len(), columns, choice })
    },
    steps: |market, part, choice, write| match (part, choice.and_then(read_pattern)) {
        (Part::One, _) => last_secrets(market, write),
        (_, chosen) => sales(market, chosen.unwrap_or_else(|| market.best_sale().pattern), write),
    },
    opener: Some(Opener {
        columns: DAY,
        rows: |market, _, buyer, write| day(market, buyer, write),
    }),
};

/// Takes a pattern as languages print one: `-2,1,-1,3`, `(-2, 1, -1, 3)` or `[-2 1 -1 3]`.
fn read_pattern(typed: &str) -> Option<Pattern> {
    let words = typed.split([',', ' ', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let change = |word: &str| word.parse().ok().filter(|change| (-9..=9).contains(change));
    Some(Pattern(words.map(change).collect::<Option<Vec<_>>>()?.try_into().ok()?))
}

fn last_secrets(market: &Market, write: Rows<'_>) {
    let mut sum = 0;
    RIGHT.sum_of_last_secrets(&market.secrets, |event| {
        if let Event::DayEnded(secrets) = event {
            sum += i64::from(secrets[STEPS]);
            write(vec![Value::count(secrets[0]), Value::count(secrets[STEPS]), Value::text(&sum)]);
        }
    });
}

fn sales(market: &Market, followed: Pattern, write: Rows<'_>) {
    let (mut sale, mut bananas) = (None, 0);
    RIGHT.most_bananas(&market.secrets, |event| match event {
        Event::Sale { pattern, steps, price } if pattern == followed => {
            sale = Some((Value::count(steps), Value::count(price)));
            bananas += i64::from(price);
        }
        Event::Sale { .. } => (),
        Event::DayEnded(secrets) => {
            let (steps, price) = sale.take().unwrap_or((Value::Blank, Value::Blank));
            let (first, pattern) = (Value::count(secrets[0]), Value::text(&followed));
            write(vec![first, pattern, steps, price, Value::text(&bananas)]);
        }
    });
}

fn day(market: &Market, buyer: usize, write: Rows<'_>) {
    RIGHT.sum_of_last_secrets(&market.secrets[buyer - 1..buyer], |event| {
        let Event::DayEnded(secrets) = event else { return };
        let mut before = None;
        for (steps, &secret) in secrets.iter().enumerate() {
            let price = rules::price(secret);
            let change =
                before.replace(price).map_or(Value::Blank, |old| Value::count(price - old));
            write(vec![Value::count(steps), Value::count(secret), Value::count(price), change]);
        }
    });
}
