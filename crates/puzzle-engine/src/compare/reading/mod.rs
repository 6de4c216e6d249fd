//! The second stage of reading: gives the columns to the parts. Right answers, through `fit`, only
//! tell which part a column is for. A column that is left over is a doubt, unless it is an *aside*.

mod fit;
mod parts;

use std::collections::BTreeMap;

use puzzle_kit::puzzle::Part;

use super::cases::Cases;
use super::columns::{self, Column, Nature, Sample};
use super::runs::{Run, Stream};
pub(super) use fit::is_right_on;
use parts::Choice;

pub(super) struct Answers {
    pub stream: Stream,
    pub columns: BTreeMap<Part, Column>,
    /// For a part, a column that it did not take, but that may be meant as its answer.
    pub doubts: BTreeMap<Part, Column>,
    /// The columns that no part took, less the asides.
    pub unused: Vec<Column>,
    /// That of each column on either stream.
    pub natures: Vec<Nature>,
}

/// Finds the answers. `only` is the one part that the user expects, if they have named one.
pub(super) fn read(runs: &[Run], cases: &Cases<'_>, only: Option<Part>) -> Answers {
    let has_ended_well = runs.iter().any(Run::ended_well);
    let [stdout, stderr] = [Stream::Stdout, Stream::Stderr].map(|stream| {
        let samples = runs.iter().map(|run @ Run { case, .. }| {
            let output = run.output(stream);
            // If no run has ended well, those that printed something must do.
            let is_complete = run.ended_well() || (!has_ended_well && !output.lines().is_empty());
            Sample { input: &case.text, size: (case.size, case.lines), output, is_complete }
        });
        columns::find(&samples.collect::<Vec<_>>())
    });
    let natures = stdout.iter().chain(&stderr).map(|column| column.nature).collect();
    // Stderr is read only if stdout has nothing that could be an answer.
    let could_be = |own: &Column| own.place.label.is_some() || !is_aside(own, runs);
    let has_any = |all: &[Column]| all.iter().any(|own| own.is_usual && could_be(own));
    let is_logged = stdout.is_empty() || (!has_any(&stdout) && has_any(&stderr));
    let (stream, all) = if is_logged { (Stream::Stderr, stderr) } else { (Stream::Stdout, stdout) };
    let (usual, rare): (Vec<_>, _) = all.into_iter().partition(|column| column.is_usual);
    let (asides, columns): (Vec<_>, _) = usual.into_iter().partition(|own| is_aside(own, runs));

    let (columns, asides, answers, doubts) = (&columns, &asides, BTreeMap::new(), BTreeMap::new());
    let mut choice = Choice { runs, cases, only, has_ended_well, columns, asides, answers, doubts };
    choice.by_label();
    choice.by_fit();
    choice.by_order();
    choice.by_name();
    let unused = choice.doubt_leftovers().into_iter().cloned().collect();
    // A part must not pass for missing because few runs print its label.
    for column in rare.iter().filter(|column| column.changes()) {
        if let Some(part) = column.place.label.filter(|part| !choice.answers.contains_key(part)) {
            choice.doubts.entry(part).or_insert(column);
        }
    }
    // If the named part finds nothing else, even an aside will do, unless the input is ignored.
    let is_empty = choice.answers.is_empty() && choice.doubts.is_empty();
    if is_empty && has_ended_well && asides.iter().any(Column::changes) {
        choice.answers.extend(only.zip(asides.last()));
    }
    let [columns, doubts] = [choice.answers, choice.doubts]
        .map(|all| all.into_iter().map(|(part, column)| (part, column.clone())).collect());
    Answers { stream, columns, doubts, unused, natures }
}

/// A count, noise, a constant, or a dump's line that does not end the output; unless it is often right.
fn is_aside(column: &Column, runs: &[Run]) -> bool {
    let is_inner_dump = column.place.is_in_dump && column.from_end.0 > 0;
    let is_answer_like = matches!(column.nature, Nature::Answer | Nature::Stub) && !is_inner_dump;
    !is_answer_like && !fit::is_often_right(column, runs)
}
