//! A program's numbers as a table. The rows are the runs, and a column is a place in the output:
//! a line's words, which of the lines like it, and which number in it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::line::{Line, Number, Wording};
use super::output::{KEPT, Output};
use super::runs::{Run, Stream};
use crate::numbers::Grouping;

/// A line that can hold more numbers is a list. Only these first ones and its last are read.
const MOST_NUMBERS: usize = 8;

type Words = BTreeSet<String>;

/// Which of several lines or numbers, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nth {
    FromStart(usize),
    FromEnd(usize),
}

/// Where to read a number in any run.
#[derive(Clone)]
pub(super) struct Place {
    stream: Stream,
    grouping: Grouping,
    /// The words that every run prints. Others, such as `row` or `column`, tell no lines apart.
    steady_words: Rc<Words>,
    pub wording: Wording,
    /// Counted from the end if the line is printed more often for a longer input.
    pub line: Nth,
    number: Nth,
    /// A line that is counted from the end cannot be found in a run that was cut short, unless all
    /// runs were.
    needs_whole_run: bool,
}

pub(super) struct Column {
    pub place: Place,
    /// Its value in each run.
    pub cells: Vec<Option<Answer>>,
    /// What it is like in the largest run.
    pub sample: Number,
    /// Where it is there: the index of its line, and its own in that line.
    pub order: (usize, usize),
    pub is_in_list: bool,
}

/// The lines of one run that are alike: how many there are, and the last ones.
#[derive(Default)]
struct Alike<'a> {
    count: usize,
    lines: Vec<&'a Line>,
}

/// The columns of one stream, in the order in which they are printed.
pub(super) fn columns(runs: &[Run], stream: Stream, grouping: Grouping) -> Vec<Column> {
    let any_finished = runs.iter().any(Run::finished);
    let is_whole = |run: &Run| run.finished() || !any_finished;
    let steady_words = Rc::new(steady_words(runs.iter().filter(|run| is_whole(run)), stream));
    let rows: Vec<_> = runs.iter().map(|run| group(run.output(stream), &steady_words)).collect();

    let mut columns = Vec::new();
    for wording in rows.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
        let counts: Vec<_> = rows.iter().filter_map(|row| Some(row.get(wording)?.count)).collect();
        for line in lines_to_read(&counts) {
            let place = Place {
                stream,
                grouping,
                steady_words: Rc::clone(&steady_words),
                wording: wording.clone(),
                line,
                number: Nth::FromStart(0),
                needs_whole_run: any_finished && matches!(line, Nth::FromEnd(_)),
            };
            let lines: Vec<_> =
                runs.iter().zip(&rows).map(|(run, row)| place.line_in(run, row)).collect();
            columns.extend(columns_of_line(&place, runs, &lines));
        }
    }
    columns.sort_by_key(|column| column.order);
    columns
}

/// Of a line that is printed more often for a longer input, only the last few can be answers: one
/// for each part. `counts` says how often each run printed it.
fn lines_to_read(counts: &[usize]) -> Vec<Nth> {
    let most = counts.iter().copied().max().unwrap_or(0);
    let differ = counts.iter().any(|&count| count != most);
    if most > KEPT || (most > Part::ALL.len() && differ) {
        (0..Part::ALL.len()).map(Nth::FromEnd).collect()
    } else {
        (0..most).map(Nth::FromStart).collect()
    }
}

/// A column for each number of a line. `lines` has that line as each run printed it.
fn columns_of_line(place: &Place, runs: &[Run], lines: &[Option<&Line>]) -> Vec<Column> {
    let numbers: Vec<_> = lines
        .iter()
        .map(|line| line.map_or(Vec::new(), |line| line.numbers(place.grouping)))
        .collect();
    let most = numbers.iter().map(Vec::len).max().unwrap_or(0);
    let is_in_list = most > MOST_NUMBERS;
    let mut positions: Vec<_> = (0..most.min(MOST_NUMBERS)).map(Nth::FromStart).collect();
    if is_in_list {
        positions.push(Nth::FromEnd(0));
    }
    let column = |(at, number): (usize, Nth)| {
        let cells: Vec<_> = numbers.iter().map(|all| number.of(all)?.value.clone()).collect();
        let filled = (0..runs.len()).filter(|&row| cells[row].is_some());
        let row = filled.max_by_key(|&row| (runs[row].finished(), runs[row].case.size))?;
        Some(Column {
            place: Place { number, ..place.clone() },
            sample: number.of(&numbers[row])?.clone(),
            order: (lines[row]?.index, at),
            cells,
            is_in_list,
        })
    };
    positions.into_iter().enumerate().filter_map(column).collect()
}

fn steady_words<'a>(runs: impl Iterator<Item = &'a Run>, stream: Stream) -> Words {
    let words_of = |run: &Run| -> Words {
        run.output(stream).kinds().flat_map(|kind| kind.wording.words.clone()).collect()
    };
    let printed = runs.filter(|run| run.output(stream).kinds().next().is_some());
    printed.map(words_of).reduce(|common, words| &common & &words).unwrap_or_default()
}

fn group<'a>(output: &'a Output, steady_words: &Words) -> BTreeMap<Wording, Alike<'a>> {
    let mut groups: BTreeMap<_, Alike<'_>> = BTreeMap::new();
    for kind in output.kinds() {
        let Wording { words, parts } = &kind.wording;
        let wording = Wording { words: words & steady_words, parts: parts.clone() };
        let alike = groups.entry(wording).or_default();
        alike.count += kind.count;
        alike.lines.extend(&kind.last);
        alike.lines.sort_by_key(|line| line.index);
    }
    groups
}

impl Nth {
    fn of<T>(self, items: &[T]) -> Option<&T> {
        match self {
            Self::FromStart(at) => items.get(at),
            Self::FromEnd(at) => items.iter().nth_back(at),
        }
    }
}

impl Place {
    /// The number at this place in a run, and the line that holds it.
    pub fn read<'a>(&self, run: &'a Run) -> Option<(Answer, &'a str)> {
        let line = self.line_in(run, &group(run.output(self.stream), &self.steady_words))?;
        let value = self.number.of(&line.numbers(self.grouping))?.value.clone()?;
        Some((value, &line.text))
    }

    fn line_in<'a>(&self, run: &Run, groups: &BTreeMap<Wording, Alike<'a>>) -> Option<&'a Line> {
        if self.needs_whole_run && !run.finished() {
            return None;
        }
        self.line.of(&groups.get(&self.wording)?.lines).copied()
    }
}

impl Column {
    /// Whether there is more of its kind for a longer input.
    pub fn repeats(&self) -> bool {
        self.is_in_list || matches!(self.place.line, Nth::FromEnd(_))
    }

    /// Each run that has a value here, with that value.
    pub fn filled<'a>(&'a self, runs: &'a [Run]) -> impl Iterator<Item = (&'a Run, &'a Answer)> {
        runs.iter().zip(&self.cells).filter_map(|(run, cell)| Some((run, cell.as_ref()?)))
    }

    pub fn changes(&self) -> bool {
        let mut values = self.cells.iter().flatten();
        let first = values.next();
        values.any(|value| Some(value) != first)
    }

    /// Whether it changes when the input does not.
    pub fn is_noise(&self, runs: &[Run]) -> bool {
        let mut by_input = HashMap::new();
        self.filled(runs)
            .any(|(run, value)| *by_input.entry(&run.case.text).or_insert(value) != value)
    }

    /// Whether it stays the same between inputs of one size, as a count or a constant does.
    pub fn is_count(&self, runs: &[Run]) -> bool {
        let (mut by_size, mut was_tested) = (HashMap::new(), false);
        for (run, value) in self.filled(runs) {
            let size = (run.case.size, run.case.lines);
            let (first, first_value) = *by_size.entry(size).or_insert((run, value));
            if value != first_value {
                return false;
            }
            was_tested |= first.case.right != run.case.right;
        }
        was_tested
    }
}
