//! What only the engine and the benchmarks need.

mod explain;
mod generate;
mod mistakes;
mod trace;
mod witnesses;

use std::collections::HashSet;

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{
    Explainer, Generator, Mistake, Tracer, Workbench, runs, smaller_numbers, without,
};

use crate::grammar::{self, SYNTAX};
use crate::market::Market;
use crate::rules::{Rules, STEPS};
use crate::secret::Secret;

#[doc(hidden)]
impl Workbench for Market {
    type Plain = Self;
    type Rules = Rules;

    const EXPLAINER: Option<Explainer<Self>> =
        Some(|market, part| Ok(explain::explain(market, part)));
    const TRACER: Option<Tracer<Self>> = Some(trace::TRACER);
    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, SYNTAX, |input| grammar::secrets(input, no_shortcut))
            .map(|secrets| Self { secrets })
    }

    fn answer(market: &Self, part: Part, rules: &Rules) -> Result<Answer, NoAnswer> {
        Ok(match part {
            Part::One => rules.sum_of_last_secrets(&market.secrets, |_| ()).into(),
            _ => rules.most_bananas(&market.secrets, |_| ()).into(),
        })
    }

    fn size(market: &Self) -> usize {
        market.secrets.len()
    }

    fn work(market: &Self, part: Part) -> u64 {
        market.secrets.len() as u64 * STEPS as u64 * if part == Part::One { 1 } else { 8 }
    }

    fn mistakes(_: Part) -> Vec<Mistake<Rules>> {
        mistakes::all()
    }

    fn witnesses(part: Part) -> Vec<String> {
        witnesses::all(part).into_iter().map(write).collect()
    }

    /// No secret is 0, and none is repeated.
    fn keeps_promises(market: &Self) -> bool {
        let mut seen = HashSet::from([Secret(0)]);
        market.secrets.iter().all(|&secret| seen.insert(secret))
    }

    fn smaller(market: &Self) -> impl Iterator<Item = String> {
        let secrets = || market.secrets.iter().map(|secret| u64::from(secret.get()));
        let fewer = runs(market.secrets.len()).map(|run| without(&market.secrets, run));
        let lower = secrets().enumerate().flat_map(move |(changed, secret)| {
            smaller_numbers(secret, 1).map(move |lower| {
                write(
                    secrets().enumerate().map(|(at, old)| if at == changed { lower } else { old }),
                )
            })
        });
        fewer.map(write).chain(lower)
    }
}

fn write(secrets: impl IntoIterator<Item = impl ToString>) -> String {
    secrets.into_iter().map(|secret| secret.to_string() + "\n").collect()
}
