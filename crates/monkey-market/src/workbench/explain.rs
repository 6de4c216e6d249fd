//! Part 1: figures to compare a buyer's steps with. Part 2: the best patterns and who buys.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Chart, Explanation, Plot, Table, Value};

use crate::market::{Market, Sale};
use crate::pattern::Pattern;
use crate::rules::{self, STEPS};

/// How many buyers or patterns are shown.
const SHOWN: usize = 10;

pub(super) fn explain(market: &Market, part: Part) -> Explanation {
    if part == Part::One { last_secrets(market) } else { best_sales(market) }
}

fn last_secrets(market: &Market) -> Explanation {
    let buyers = market.secrets.len();
    let shown = &market.secrets[..buyers.min(SHOWN)];
    let (mut rows, mut bars, mut sum) = (Vec::new(), Vec::new(), 0);
    for first in shown {
        let day = rules::day(first.get());
        sum += day[STEPS];
        rows.push([day[0], day[1], day[STEPS], sum].map(|number| number.to_string()));
        bars.push((first.to_string(), day[STEPS].into()));
    }
    let title = format!("buyers 1 to {} of {buyers}", shown.len());
    let heads = ["secret", "after 1 step", "after 2000", "sum so far"];
    Explanation {
        facts: vec![("buyers", Value::count(buyers))],
        summary: vec!["The sum of every buyer's secret after 2000 steps.".to_owned()],
        tables: vec![Table::new(format!("Secrets of {title}"), heads, rows)],
        chart: Chart {
            title,
            x_label: "secret after 2000 steps",
            y_label: "first secret",
            plot: Plot::Bars(bars),
        },
    }
}

fn best_sales(market: &Market) -> Explanation {
    let mut sales = market.sales();
    sales.truncate(SHOWN);
    let best = *sales.first().unwrap_or(&Sale::NOTHING);
    sales.resize(sales.len().max(1), best);

    let by_price = buyers_by_price(market, best.pattern);
    let (buying, buyers) = (by_price.iter().sum::<u32>(), market.secrets.len());
    let pattern_row = |sale: &Sale| [sale.pattern.to_string(), sale.bananas.to_string()];
    let price_row = |(price, &buyers)| [price, buyers, price * buyers].map(|n: u32| n.to_string());
    let prices = (0..).zip(&by_price).filter(|&(_, &buyers)| buyers > 0);
    Explanation {
        facts: vec![
            ("changes", Value::List(best.pattern.changes().map(i64::from).into())),
            ("sales", Value::count(buying)),
            ("sales_by_price", Value::List(by_price.map(i64::from).into())),
        ],
        summary: vec![format!(
            "The best pattern is {}. Buyers who show it: {buying} of {buyers}.",
            best.pattern
        )],
        tables: vec![
            Table::new("Best patterns", ["changes", "bananas"], sales.iter().map(pattern_row)),
            Table::new(
                format!("Sales at {}", best.pattern),
                ["price", "buyers", "bananas"],
                prices.map(price_row),
            ),
        ],
        chart: Chart {
            title: "the best patterns".to_owned(),
            x_label: "bananas",
            y_label: "price changes",
            plot: Plot::Bars(
                sales.iter().map(|sale| (sale.pattern.to_string(), sale.bananas)).collect(),
            ),
        },
    }
}

/// How many buyers first show a pattern at each price.
fn buyers_by_price(market: &Market, followed: Pattern) -> [u32; 10] {
    let mut buyers = [0; 10];
    for first in &market.secrets {
        if let Some(sale) = first.first_offer(followed) {
            buyers[usize::from(sale.price)] += 1;
        }
    }
    buyers
}
