//! How an answer comes about.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Chart, Explanation, Table, Value};
use serde::{Serialize, Serializer};

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::solve::PartResult;
use crate::svg::{self, Look};

/// The explanation of one part.
#[derive(Serialize)]
pub struct Explained {
    pub puzzle: &'static str,
    #[serde(flatten)]
    pub part: PartResult<Account>,
}

#[derive(Serialize)]
pub struct Account {
    pub answer: Answer,
    #[serde(serialize_with = "as_map")]
    pub facts: Vec<(&'static str, Value)>,
    pub summary: Vec<String>,
    pub tables: Vec<Table>,
    #[serde(skip)]
    chart: Chart,
}

fn as_map<S: Serializer>(facts: &[(&str, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(facts.iter().map(|(key, value)| (key, value)))
}

/// Explains one part or all.
pub fn explain(puzzle: &Entry, input: &Input, part: Option<Part>) -> Result<Vec<Explained>, Error> {
    let parts = puzzle.chosen(part)?;
    let answers: Vec<_> = parts.iter().copied().map(input.read(puzzle, puzzle.parse)?).collect();
    let workbench = (puzzle.workbench)();
    let plain = input.read(puzzle, |text| workbench.read(text))?;
    let explain_part = |(part, answer): (Part, Result<_, _>)| {
        let explanation = plain.explain(part).ok_or(puzzle.lacks("explanation"))?;
        let account = answer.and_then(|answer| {
            let Explanation { facts, summary, tables, chart } = explanation?;
            Ok(Account { answer, facts, summary, tables, chart })
        });
        Ok(Explained { puzzle: puzzle.name, part: PartResult::new(part, account) })
    };
    parts.into_iter().zip(answers).map(explain_part).collect()
}

/// One SVG with a panel for each part that has an answer, if any has.
pub fn picture(explained: &[Explained]) -> Result<Option<String>, Error> {
    let charts = explained.iter().filter_map(|Explained { puzzle, part }| {
        let (part, account) = part.get().ok()?;
        Some((format!("{puzzle}, part {part}"), &account.chart))
    });
    let charts: Vec<_> = charts.collect();
    let drawn = (!charts.is_empty()).then(|| svg::draw(&charts));
    drawn.transpose().map_err(|error| Error::Picture(error.to_string()))
}

/// A chart whose title is left for the front end to set.
#[derive(Serialize)]
pub struct Figure {
    pub title: String,
    pub svg: String,
}

/// The chart of one part.
pub fn figure(explained: &Explained, look: Look) -> Result<Figure, Error> {
    let (_, Account { chart, .. }) = explained.part.get()?;
    let svg = svg::draw_one(chart, look).map_err(|error| Error::Picture(error.to_string()))?;
    Ok(Figure { title: chart.title.clone(), svg })
}
