//! The nine possible lines, with their counts and scores.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Cell, Chart, Explanation, HeatMap, Plot, Table, Value};

use super::lines::{round, written};
use crate::guide::{Guide, nine_lines};
use crate::rules::{Advice, FIRST_LETTERS, Line, Outcome, Round};

/// How one of the nine lines is played, and how often.
struct Kind {
    line: Line,
    round: Round,
    count: u64,
}

impl Kind {
    fn points(&self) -> u64 {
        self.count * self.round.score()
    }
}

fn kinds(lines: &[Line], part: Part) -> Vec<Kind> {
    let guide: Guide = lines.iter().copied().collect();
    let kind = |line @ (theirs, advice)| Kind {
        line,
        round: round(line, part),
        count: guide.count(theirs, advice),
    };
    nine_lines().map(kind).collect()
}

pub(super) fn nine_scores(lines: &[Line], part: Part) -> Table {
    table(&kinds(lines, part))
}

pub(super) fn explain(lines: &[Line], part: Part) -> Explanation {
    let kinds = kinds(lines, part);
    let count = |outcome| -> u64 {
        kinds.iter().filter(|kind| kind.round.outcome() == outcome).map(|kind| kind.count).sum()
    };
    let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(count);
    Explanation {
        facts: vec![
            ("wins", Value::count(wins)),
            ("draws", Value::count(draws)),
            ("losses", Value::count(losses)),
        ],
        summary: vec![format!("Wins: {wins}. Draws: {draws}. Losses: {losses}.")],
        tables: vec![table(&kinds)],
        chart: chart(&kinds, part),
    }
}

fn table(kinds: &[Kind]) -> Table {
    let row = |kind: &Kind| {
        let (yours, outcome) = (kind.round.yours, kind.round.outcome());
        [
            written(kind.line),
            kind.round.theirs.to_string(),
            yours.to_string(),
            outcome.to_string(),
            format!("{} + {}", yours.score(), outcome.score()),
            kind.count.to_string(),
            kind.points().to_string(),
        ]
    };
    let heads = ["line", "opponent", "you", "outcome", "score", "rounds", "points"];
    Table::new("The nine possible lines", heads, kinds.iter().map(row))
}

fn chart(kinds: &[Kind], part: Part) -> Chart {
    let row = |(letter, shape)| format!("{letter} ({shape})");
    let column = |advice: Advice| match part {
        Part::One => format!("{advice:?} ({})", advice.shape()),
        _ => format!("{advice:?} ({})", advice.outcome()),
    };
    let cell = |kind: &Kind| Cell {
        value: kind.points(),
        caption: format!("{} × {} = {}", kind.count, kind.round.score(), kind.points()),
    };
    Chart {
        title: "rounds × score for each line".to_owned(),
        x_label: "second letter",
        y_label: "opponent",
        plot: Plot::HeatMap(HeatMap {
            rows: FIRST_LETTERS.map(row).into(),
            columns: Advice::ALL.map(column).into(),
            cells: kinds.iter().map(cell).collect(),
            scale_label: "points",
            mark: None,
        }),
    }
}
