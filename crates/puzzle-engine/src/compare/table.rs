//! A program's numbers as a table. The rows are the runs, and a column is a place in the output:
//! a line's words, which of the lines like it, and which number in it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::line::{Line, Number, Wording};
use super::output::{FIRST, KEPT, Output};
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
    pub stream: Stream,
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

#[derive(Clone)]
pub(super) struct Column {
    pub place: Place,
    /// Its value in each run.
    pub cells: Vec<Option<Answer>>,
    /// The index of the largest run that has it, what it is like there, and the index of its line.
    pub sample_run: usize,
    pub sample: Number,
    pub line: usize,
    pub is_in_list: bool,
    /// Whether its line is among the first of those that are printed more often for a longer input.
    pub is_first_of_many: bool,
}

/// The lines of one run that are alike: how many there are, and those that were kept.
#[derive(Default)]
struct Alike<'a> {
    count: usize,
    lines: Vec<&'a Line>,
}

/// The columns of one stream, in the order in which they are printed.
pub(super) fn columns(runs: &[Run], stream: Stream, grouping: Grouping) -> Vec<Column> {
    let any_finished = runs.iter().any(Run::finished);
    let ended_well = |run: &Run| run.finished() || !any_finished;
    let steady_words = Rc::new(steady_words(runs.iter().filter(|run| ended_well(run)), stream));
    let rows: Vec<_> = runs.iter().map(|run| group(run.output(stream), &steady_words)).collect();

    let mut columns = Vec::new();
    for wording in rows.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
        let counts: Vec<_> = rows.iter().filter_map(|row| Some(row.get(wording)?.count)).collect();
        let lines_to_read = lines_to_read(&counts);
        let repeats = lines_to_read.contains(&Nth::FromEnd(0));
        for line in lines_to_read {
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
            let is_first_of_many = repeats && matches!(line, Nth::FromStart(_));
            let found = columns_of_line(&place, runs, &lines).into_iter();
            columns.extend(found.map(|column| Column { is_first_of_many, ..column }));
        }
    }
    columns.sort_by_key(|column| column.line);
    columns
}

/// Of a line that is printed more often for a longer input, only the first and the last few can be
/// answers. `counts` says how often each run printed it.
fn lines_to_read(counts: &[usize]) -> Vec<Nth> {
    let most = counts.iter().copied().max().unwrap_or(0);
    let differ = counts.iter().any(|&count| count != most);
    if most > KEPT || (most > Part::ALL.len() && differ) {
        (0..FIRST).map(Nth::FromStart).chain((0..Part::ALL.len()).map(Nth::FromEnd)).collect()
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
    let column = |number: Nth| {
        let cells: Vec<_> = numbers.iter().map(|all| number.of(all)?.value.clone()).collect();
        let filled = (0..runs.len()).filter(|&row| cells[row].is_some());
        let row = filled.max_by_key(|&row| (runs[row].finished(), runs[row].case.size))?;
        Some(Column {
            place: Place { number, ..place.clone() },
            sample: number.of(&numbers[row])?.clone(),
            sample_run: row,
            line: lines[row]?.index,
            cells,
            is_in_list,
            is_first_of_many: false,
        })
    };
    positions.into_iter().filter_map(column).collect()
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
        let wording = Wording { words: &kind.wording.words & steady_words, ..kind.wording.clone() };
        let alike = groups.entry(wording).or_default();
        alike.count += kind.count;
        alike.lines.extend(&kind.lines);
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
    pub fn read<'a>(&self, run: &'a Run) -> Option<(Answer, &'a Line)> {
        let line = self.line_in(run, &group(run.output(self.stream), &self.steady_words))?;
        let value = self.number.of(&line.numbers(self.grouping))?.value.clone()?;
        Some((value, line))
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

    /// Whether it could be one item of a dump.
    pub fn is_item(&self) -> bool {
        self.repeats() || self.is_first_of_many
    }

    /// Its line in the first run that `is_wanted`. The user's input is left out.
    pub fn quote(&self, runs: &[Run], is_wanted: impl Fn(&Run, &Answer) -> bool) -> Option<String> {
        let mut filled = self.filled(runs);
        let (run, _) = filled.find(|&(run, got)| !run.is_on_file() && is_wanted(run, got))?;
        Some(self.place.read(run)?.1.quoted())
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
