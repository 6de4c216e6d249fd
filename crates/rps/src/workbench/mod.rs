//! What only the engine and the benchmarks need.

mod explain;
mod generate;
mod mistakes;
mod trace;

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{Explainer, Generator, Mistake, Tracer, Workbench, runs, without};

use crate::grammar::{self, SYNTAX};
use crate::guide::Guide;
use crate::round::Line;
use crate::rules::Rules;

#[doc(hidden)]
impl Workbench for Guide {
    type Plain = Vec<Line>;
    type Rules = Rules;

    const EXPLAINER: Option<Explainer<Vec<Line>>> =
        Some(|lines, part| Ok(explain::explain(lines, part)));
    const TRACER: Option<Tracer<Vec<Line>>> = Some(trace::TRACER);
    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);

    fn parse_plainly(text: &str) -> Result<Vec<Line>, ParseError> {
        puzzle_kit::text::parse(text, SYNTAX, |input| {
            grammar::guide(input, Vec::new(), no_shortcut)
        })
    }

    fn answer(lines: &Vec<Line>, part: Part, rules: &Rules) -> Result<Answer, NoAnswer> {
        Ok(rules.total(lines, part, |_| ()).into())
    }

    fn size(lines: &Vec<Line>) -> usize {
        lines.len()
    }

    fn work(lines: &Vec<Line>, _: Part) -> u64 {
        3 * lines.len() as u64
    }

    fn mistakes(part: Part) -> Vec<Mistake<Rules>> {
        mistakes::all(part)
    }

    /// Each line alone, each two different lines, and a guide in which no two counts are equal.
    fn witnesses(_: Part) -> Vec<String> {
        let twos = Line::all().flat_map(|first| Line::all().map(move |second| vec![first, second]));
        let uneven = (1..).zip(Line::all()).flat_map(|(count, line)| vec![line; count]).collect();
        let guides = Line::all().map(|line| vec![line]).chain(twos.filter(|two| two[0] != two[1]));
        guides.chain([uneven]).map(|lines| write(&lines)).collect()
    }

    fn smaller(lines: &Vec<Line>) -> impl Iterator<Item = String> {
        runs(lines.len()).map(|run| write(&without(lines, run)))
    }
}

fn write(lines: &[Line]) -> String {
    lines.iter().map(|line| line.to_string() + "\n").collect()
}
