//! A program's numbers as a table. The rows are the runs, and a column is a place in the output:
//! a group of lines, which line of it, and which number in that.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::layout::{Group, Layout, Lines, repeats};
use crate::compare::line::{Line, Number, Wording};
use crate::compare::output::FIRST;
use crate::compare::runs::{Run, Stream};
use crate::numbers::Grouping;

/// A line that can hold more numbers is a list. Only these first ones and its last are read.
const MOST_NUMBERS: usize = 8;

/// Which of several lines or numbers, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nth {
    FromStart(usize),
    FromEnd(usize),
}

/// Where to read a number in any run.
#[derive(Clone)]
pub struct Place {
    layout: Rc<Layout>,
    pub grouping: Grouping,
    pub group: Group,
    /// Counted from the end if the line is printed more often for a longer input.
    pub line: Nth,
    number: Nth,
    /// A line that is counted from the end cannot be found in a run that was cut short, unless all
    /// runs were.
    needs_whole_run: bool,
}

#[derive(Clone)]
pub struct Column {
    pub place: Place,
    /// Its value in each run, and the stream and the index of its line there.
    pub cells: Vec<Option<Answer>>,
    pub lines: Vec<Option<(Stream, usize)>>,
    /// What it is like in the largest run that has it, and the index and the wording of its line.
    pub sample: Number,
    pub line: usize,
    pub wording: Wording,
    pub is_in_list: bool,
    /// Whether its line is among the first of those that are printed more often for a longer input.
    pub is_first_of_many: bool,
}

/// The columns of one stream, in the order in which they are printed.
pub(super) fn columns(runs: &[Run], layout: &Rc<Layout>, grouping: Grouping) -> Vec<Column> {
    let rows: Vec<_> = runs.iter().map(|run| layout.groups(run)).collect();
    let mut columns = Vec::new();
    for group in rows.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
        let repeats = repeats(group, &rows);
        let most = rows.iter().filter_map(|row| Some(row.get(group)?.count)).max().unwrap_or(0);
        // Of a line that repeats, only the first and the last few can be answers.
        let (first, last) = if repeats { (FIRST, Part::ALL.len()) } else { (most, 0) };
        for line in (0..first).map(Nth::FromStart).chain((0..last).map(Nth::FromEnd)) {
            let is_from_end = matches!(line, Nth::FromEnd(_));
            let place = Place {
                layout: Rc::clone(layout),
                grouping,
                group: group.clone(),
                line,
                number: Nth::FromStart(0),
                needs_whole_run: is_from_end && runs.iter().any(Run::finished),
            };
            let lines: Vec<_> =
                runs.iter().zip(&rows).map(|(run, row)| place.line_in(run, row)).collect();
            let is_first_of_many = repeats && !is_from_end;
            let found = columns_of_line(&place, runs, &lines).into_iter();
            columns.extend(found.map(|column| Column { is_first_of_many, ..column }));
        }
    }
    columns.sort_by_key(|column| column.line);
    columns
}

/// A column for each number of a line. `lines` has that line as each run printed it.
fn columns_of_line(place: &Place, runs: &[Run], lines: &[Option<(Stream, &Line)>]) -> Vec<Column> {
    let numbers: Vec<_> = lines
        .iter()
        .map(|line| line.map_or(Vec::new(), |(_, line)| line.numbers(place.grouping)))
        .collect();
    let mut counts: Vec<_> = numbers.iter().map(Vec::len).filter(|&count| count > 0).collect();
    counts.sort_unstable();
    let (Some(&usual), Some(&most)) = (counts.get(counts.len() / 2), counts.last()) else {
        return Vec::new();
    };
    let is_in_list = most > MOST_NUMBERS;
    let column = |number: Nth| {
        let cells: Vec<_> = numbers.iter().map(|all| Some(number.of(all)?.value.clone())).collect();
        // The user's own input is the one that a program makes an exception for.
        let rank = |run: &Run| (run.finished(), !run.is_on_file(), run.case.size);
        let filled = (0..runs.len()).filter(|&row| cells[row].is_some());
        let row = filled.max_by_key(|&row| rank(&runs[row]))?;
        let (_, line) = lines[row]?;
        Some(Column {
            place: Place { number, ..place.clone() },
            cells,
            lines: lines
                .iter()
                .map(|line| line.map(|(stream, line)| (stream, line.index)))
                .collect(),
            sample: number.of(&numbers[row])?.clone(),
            line: line.index,
            wording: place.layout.steady(&line.wording()),
            is_in_list,
            is_first_of_many: false,
        })
    };
    // Where some runs have more numbers than most, count from the end that is right more often.
    let from_better_end = |at: usize| {
        let from_end = (at < usual && !is_in_list).then(|| Nth::FromEnd(usual - 1 - at));
        let both = [Nth::FromStart(at)].into_iter().chain(from_end).filter_map(column);
        both.min_by_key(|column| {
            Reverse(Part::ALL.map(|part| column.times_right(runs, part)).into_iter().max())
        })
    };
    let last = column(Nth::FromEnd(0)).filter(|_| is_in_list);
    (0..most.min(MOST_NUMBERS)).filter_map(from_better_end).chain(last).collect()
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
        let (_, line) = self.line_in(run, &self.layout.groups(run))?;
        Some((self.number.of(&line.numbers(self.grouping))?.value.clone(), line))
    }

    fn line_in<'a>(
        &self,
        run: &Run,
        row: &BTreeMap<Group, Lines<'a>>,
    ) -> Option<(Stream, &'a Line)> {
        let lines = row.get(&self.group)?;
        // A later run, as in shrinking, may have a line more or less. The places then mean nothing.
        let expected = self.layout.counts.get(&self.group).copied().unwrap_or(lines.count);
        let is_shifted = lines.count > expected || (lines.count < expected && run.finished());
        if is_shifted || (self.needs_whole_run && !run.finished()) {
            return None;
        }
        Some((lines.stream, self.line.of(&lines.kept)?))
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

    pub fn times_right(&self, runs: &[Run], part: Part) -> usize {
        self.filled(runs).filter(|(run, got)| run.case.right(part) == Some(got)).count()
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
