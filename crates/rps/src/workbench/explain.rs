//! The nine pairs of letters, with their counts and scores.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Cell, Chart, Explanation, HeatMap, Plot, Table, Value};

use crate::round::{Advice, Line, Outcome, Shape};
use crate::rules::{Play, RIGHT};

/// How one of the nine lines is played, and how often.
struct Kind {
    play: Play,
    rounds: u64,
}

impl Kind {
    fn points(&self) -> u64 {
        self.rounds * u64::from(self.play.points.unsigned_abs())
    }
}

pub(super) fn explain(lines: &[Line], part: Part) -> Explanation {
    let kind = |line| Kind { play: RIGHT.play(line, part), rounds: 0 };
    let mut kinds: Vec<_> = Line::all().map(kind).collect();
    let mut outcomes = [0u64; 3];
    RIGHT.total(lines, part, |Play { line, outcome, .. }| {
        kinds[3 * line.theirs as usize + line.advice as usize].rounds += 1;
        outcomes[Outcome::numbered(outcome) as usize] += 1;
    });
    let [losses, draws, wins] = outcomes;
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
        let Play { line, yours, outcome, .. } = kind.play;
        let (yours, outcome) = (Shape::numbered(yours), Outcome::numbered(outcome));
        [
            line.to_string(),
            format!("{:?}", line.theirs),
            format!("{yours:?}"),
            format!("{outcome:?}"),
            format!("{} + {}", yours.score(), outcome.score()),
            kind.rounds.to_string(),
            kind.points().to_string(),
        ]
    };
    let heads = ["line", "opponent", "you", "outcome", "score", "rounds", "points"];
    Table::new("The nine pairs", heads, kinds.iter().map(row))
}

fn chart(kinds: &[Kind], part: Part) -> Chart {
    let row = |line: Line| format!("{} ({:?})", line.letters()[0], line.theirs);
    let column = |advice: Advice| match part {
        Part::One => format!("{advice:?} ({:?})", advice.shape()),
        _ => format!("{advice:?} ({:?})", advice.outcome()),
    };
    let cell = |kind: &Kind| Cell {
        value: kind.points(),
        caption: format!("{} × {} = {}", kind.rounds, kind.play.points, kind.points()),
    };
    Chart {
        title: "rounds × score for each pair".to_owned(),
        x_label: "second letter",
        y_label: "opponent",
        plot: Plot::HeatMap(HeatMap {
            rows: Line::all().step_by(3).map(row).collect(),
            columns: Advice::ALL.map(column).into(),
            cells: kinds.iter().map(cell).collect(),
            scale_label: "points",
            mark: None,
        }),
    }
}
