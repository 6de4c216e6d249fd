//! What only the engine and the benchmarks need.

mod explain;
mod generate;
mod lines;
mod mistakes;
mod probes;
mod solver;
mod trace;

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{
    Column, Diagnosis, Explanation, Generator, Mistake, Probe, Rows, Table, Workbench, runs,
    without,
};

use crate::grammar::{self, SYNTAX};
use crate::guide::{Guide, nine_lines};
use crate::rules::{self, Line};
use solver::Settings;

#[doc(hidden)]
impl Workbench for Guide {
    type Plain = Vec<Line>;
    type Settings = Settings;

    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);
    const ADDS_UP_LINES: bool = true;
    const NEEDS_ALL_PROBES: bool = true;
    const STEP_HEADING: &str = "Round";

    fn parse_plainly(text: &str) -> Result<Vec<Line>, ParseError> {
        puzzle_kit::text::parse(text, SYNTAX, |input| {
            grammar::guide(input, Vec::new(), no_shortcut)
        })
    }

    fn solve_plainly(lines: &Vec<Line>, part: Part) -> Result<Answer, NoAnswer> {
        Ok(match part {
            Part::One => rules::part1(lines).into(),
            _ => rules::part2(lines).into(),
        })
    }

    fn answer(lines: &Vec<Line>, part: Part, settings: &Settings) -> Result<Answer, NoAnswer> {
        Ok(settings.total(lines, part).into())
    }

    fn size(lines: &Vec<Line>) -> usize {
        lines.len()
    }

    fn work(lines: &Vec<Line>, _: Part) -> u64 {
        3 * lines.len() as u64
    }

    fn mistakes(part: Part) -> Vec<Mistake<Settings>> {
        mistakes::all(part)
    }

    /// Each line alone, each two different lines, and a guide in which no two counts are equal.
    fn witnesses(_: Part) -> Vec<String> {
        let twos =
            nine_lines().flat_map(|first| nine_lines().map(move |second| vec![first, second]));
        let uneven = (1..).zip(nine_lines()).flat_map(|(count, line)| vec![line; count]).collect();
        let guides = nine_lines().map(|line| vec![line]).chain(twos.filter(|two| two[0] != two[1]));
        guides.chain([uneven]).map(|lines| write(&lines)).collect()
    }

    fn probes(part: Part) -> Vec<Probe> {
        probes::all(part)
    }

    fn diagnose(part: Part, answers: &[Answer]) -> Option<Diagnosis> {
        probes::diagnose(part, answers)
    }

    fn smaller(lines: &Vec<Line>) -> impl Iterator<Item = String> {
        runs(lines.len()).map(|run| write(&without(lines, run)))
    }

    fn explain(lines: &Vec<Line>, part: Part) -> Option<Result<Explanation, NoAnswer>> {
        Some(Ok(explain::explain(lines, part)))
    }

    fn working(lines: &Vec<Line>, part: Part, has_rows: bool) -> Option<Table> {
        (!has_rows).then(|| explain::nine_scores(lines, part))
    }

    fn trace_columns(_: Part) -> &'static [Column] {
        trace::COLUMNS
    }

    fn trace(lines: &Vec<Line>, part: Part, _: Option<&str>, write: Rows<'_>) {
        trace::rounds(lines, part, write);
    }
}

fn write(lines: &[Line]) -> String {
    lines.iter().map(|&line| lines::written(line) + "\n").collect()
}
