//! What only the engine and the benchmarks need.

mod explain;
mod generate;
mod mistakes;
mod prices;
mod probes;
mod solver;
mod tallies;
mod text;
mod trace;
mod witnesses;

use std::collections::HashSet;

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{
    Column, Diagnosis, Explanation, Generator, Mistake, Probe, Remark, Rows, Workbench, runs,
    smaller_numbers, without,
};

use crate::grammar::{self, SYNTAX};
use crate::market::Market;
use crate::rules::{self, STEPS};
use crate::secret::Secret;
use prices::PricedMarket;
use solver::Settings;
use text::write;

#[doc(hidden)]
impl Workbench for Market {
    type Plain = PricedMarket;
    type Settings = Settings;

    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);
    const MODULUS_BITS: Option<u32> = Some(rules::MODULUS.ilog2());
    const ADDS_UP_LINES: bool = true;
    const OTHER_EXAMPLES: &[&str] = &["1\n10\n100\n2024\n"];
    const STEP_HEADING: &str = "Buyer";
    const OPENED_COLUMNS: &[Column] = trace::DAY;

    fn parse_plainly(text: &str) -> Result<PricedMarket, ParseError> {
        puzzle_kit::text::parse(text, SYNTAX, |input| grammar::secrets(input, no_shortcut))
            .map(|secrets| PricedMarket::new(Self { secrets }))
    }

    fn solve_plainly(input: &PricedMarket, part: Part) -> Result<Answer, NoAnswer> {
        let buyers: Vec<_> = input.market.secrets.iter().map(|secret| secret.get()).collect();
        Ok(match part {
            Part::One => rules::part1(&buyers).into(),
            _ => rules::part2(&buyers).into(),
        })
    }

    fn answer(input: &PricedMarket, part: Part, settings: &Settings) -> Result<Answer, NoAnswer> {
        Ok(match part {
            Part::One => settings.part1(&input.market.secrets).into(),
            _ => settings.part2(input).into(),
        })
    }

    fn size(input: &PricedMarket) -> usize {
        input.market.secrets.len()
    }

    fn work(input: &PricedMarket, part: Part) -> u64 {
        input.market.secrets.len() as u64 * STEPS as u64 * if part == Part::One { 1 } else { 8 }
    }

    fn mistakes(part: Part) -> Vec<Mistake<Settings>> {
        mistakes::all(part)
    }

    fn witnesses(part: Part) -> Vec<String> {
        witnesses::all(part).into_iter().map(write).collect()
    }

    fn probes(part: Part) -> Vec<Probe> {
        probes::all(part)
    }

    fn diagnose(part: Part, answers: &[Answer]) -> Option<Diagnosis> {
        probes::diagnose(part, answers)
    }

    /// No secret is 0, and none is repeated.
    fn keeps_promises(input: &PricedMarket) -> bool {
        let mut seen = HashSet::from([Secret(0)]);
        input.market.secrets.iter().all(|&secret| seen.insert(secret))
    }

    fn smaller(input: &PricedMarket) -> impl Iterator<Item = String> {
        let secrets = || input.market.secrets.iter().map(|secret| u64::from(secret.get()));
        let fewer = runs(input.market.secrets.len()).map(|run| without(&input.market.secrets, run));
        let lower = secrets().enumerate().flat_map(move |(changed, secret)| {
            smaller_numbers(secret, 1).map(move |lower| {
                write(
                    secrets().enumerate().map(|(at, old)| if at == changed { lower } else { old }),
                )
            })
        });
        fewer.map(write).chain(lower)
    }

    fn explain(input: &PricedMarket, part: Part) -> Option<Result<Explanation, NoAnswer>> {
        Some(Ok(explain::explain(&input.market, part)))
    }

    fn trace_columns(part: Part) -> &'static [Column] {
        if part == Part::One { trace::SECRETS } else { trace::SALES }
    }

    fn trace(input: &PricedMarket, part: Part, choice: Option<&str>, write: Rows<'_>) {
        if part == Part::One {
            trace::last_secrets(&input.market, write);
        } else {
            trace::sales(&input.market, trace::followed(&input.market, choice), write);
        }
    }

    fn open_step(input: &PricedMarket, _: Part, buyer: usize, write: Rows<'_>) {
        trace::day(input.market.secrets[buyer - 1], write);
    }

    fn remark(
        input: &PricedMarket,
        part: Part,
        choice: Option<&str>,
        buyer: Option<usize>,
    ) -> Option<Remark> {
        let followed = (part == Part::Two).then(|| trace::followed(&input.market, choice))?;
        Some(match buyer {
            Some(buyer) => trace::remark_on_sale(input.market.secrets[buyer - 1], followed),
            None => trace::remark_on_earnings(&input.market, followed),
        })
    }

    fn choices(part: Part) -> Option<&'static str> {
        let pattern = "a pattern of four price changes from -9 to 9, such as -2,1,-1,3";
        (part == Part::Two).then_some(pattern)
    }

    fn is_choice(typed: &str) -> bool {
        trace::read_pattern(typed).is_some()
    }
}
