//! The nine pairs of letters, with their counts and scores.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Cell, Chart, Explanation, Fact, HeatMap, Plot, Table};

use super::round;
use crate::guide::pairs;
use crate::{Advice, Guide, Outcome, Shape};

pub(super) fn explain(guide: &Guide, part: Part) -> Explanation {
    let [wins, draws, losses] = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| {
        guide.total(|theirs, advice| (round(part, theirs, advice).outcome() == outcome).into())
    });
    Explanation {
        facts: vec![
            ("wins", Fact::Count(wins)),
            ("draws", Fact::Count(draws)),
            ("losses", Fact::Count(losses)),
        ],
        summary: vec![format!("Wins: {wins}. Draws: {draws}. Losses: {losses}.")],
        tables: vec![table(guide, part)],
        chart: chart(guide, part),
    }
}

fn table(guide: &Guide, part: Part) -> Table {
    let row = |(theirs, advice)| {
        let (round, count) = (round(part, theirs, advice), guide.count(theirs, advice));
        [
            format!("{} {advice:?}", letter(theirs)),
            format!("{theirs:?}"),
            format!("{:?}", round.yours),
            format!("{:?}", round.outcome()),
            format!("{} + {}", round.yours.score(), round.outcome().score()),
            count.to_string(),
            (count * round.score()).to_string(),
        ]
    };
    let heads = ["line", "opponent", "you", "outcome", "score", "rounds", "points"];
    Table::new("The nine pairs", heads, pairs().map(row))
}

fn chart(guide: &Guide, part: Part) -> Chart {
    let column = |advice: Advice| match part {
        Part::One => format!("{advice:?} ({:?})", advice.shape()),
        _ => format!("{advice:?} ({:?})", advice.outcome()),
    };
    let cell = |(theirs, advice)| {
        let (score, count) = (round(part, theirs, advice).score(), guide.count(theirs, advice));
        Cell { value: count * score, caption: format!("{count} × {score} = {}", count * score) }
    };
    Chart {
        title: "rounds × score for each pair".to_owned(),
        x_label: "second letter",
        y_label: "opponent",
        plot: Plot::HeatMap(HeatMap {
            rows: Shape::ALL.map(|theirs| format!("{} ({theirs:?})", letter(theirs))).into(),
            columns: Advice::ALL.map(column).into(),
            cells: pairs().map(cell).collect(),
            scale_label: "points",
            mark: None,
        }),
    }
}

fn letter(theirs: Shape) -> char {
    ['A', 'B', 'C'][theirs as usize]
}
