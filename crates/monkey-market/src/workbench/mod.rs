//! What only the runner and the benchmarks need.

mod explain;
mod generate;
mod mistakes;

use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::Solver;
use puzzle_kit::workbench::{Explainer, Generator, Mistake, Workbench};

use crate::plain::{self, Selling};
use crate::secret::STEPS;
use crate::{Market, ParseError, Secret, grammar};

#[doc(hidden)]
impl Workbench for Market {
    const EXPLAINER: Option<Explainer<Self>> =
        Some(|market, part| Ok(explain::explain(market, part)));
    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const PLAIN_PARTS: &[Solver<Self>] = &[
        |market| Ok(plain::sum_after(&market.secrets, STEPS)),
        |market| {
            Ok(most_bananas(market, |secret| plain::prices(secret, STEPS), plain::FIRST_MATCH))
        },
    ];

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, |input| grammar::market(input, no_shortcut))
    }
}

/// Part 2 by the plain rules, with the prices and the way of selling left open.
fn most_bananas(market: &Market, prices: impl Fn(Secret) -> Vec<u8>, selling: Selling) -> u64 {
    let buyers = market.secrets.iter().copied().map(prices);
    plain::totals(buyers, selling).into_iter().fold(0, u64::max)
}
