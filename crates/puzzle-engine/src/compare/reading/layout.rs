//! Which lines of different runs are the same line.
//!
//! A program that checks itself words a line differently on the user's input. So lines are put in
//! *groups* by the first of these that every run agrees on, and are counted within their group.

use std::collections::{BTreeMap, BTreeSet};

use puzzle_kit::puzzle::Part;

use crate::compare::line::{Line, Wording};
use crate::compare::output::KEPT;
use crate::compare::runs::{Run, Stream, complete};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// The lines with these labels, if every run has equally many.
    Labelled(Vec<Part>),
    /// All other lines, or else all that do not repeat, if every run has equally many.
    Placed,
    Worded(Wording),
}

/// The lines of one run in one group: how many there are, and those that were kept.
pub(super) struct Lines<'a> {
    pub stream: Stream,
    pub count: usize,
    pub kept: Vec<&'a Line>,
}

pub(super) struct Layout {
    stream: Stream,
    /// The words that every run prints. Others, such as `row` or `column`, tell no lines apart.
    steady_words: BTreeSet<String>,
    /// How many lines a complete run has in each group that is not `Worded`.
    pub counts: BTreeMap<Group, usize>,
    /// The groups that are kept out of `Placed`.
    repeating: BTreeSet<Group>,
}

impl Layout {
    pub fn new(runs: &[Run], stream: Stream) -> Self {
        let wordings = |run: &'_ Run, stream| -> Vec<Wording> {
            run.output(stream).kinds().map(|kind| kind.wording.clone()).collect()
        };
        let printed = complete(runs).map(|at| wordings(&runs[at], stream));
        let words = printed
            .filter(|all| !all.is_empty())
            .map(|all| all.into_iter().flat_map(|wording| wording.words).collect::<BTreeSet<_>>());
        let steady_words = words.reduce(|common, words| &common & &words).unwrap_or_default();
        let (counts, repeating) = Default::default();
        let mut layout = Self { stream, steady_words, counts, repeating };
        // An error message must not take the place of an answer.
        if stream == Stream::Stderr && !runs.iter().all(Run::finished) {
            return layout;
        }

        let labels = |stream| -> BTreeSet<_> {
            let all = runs.iter().flat_map(|run| wordings(run, stream));
            all.map(|wording| wording.parts).filter(|parts| !parts.is_empty()).collect()
        };
        if !labels(stream).is_empty() {
            for parts in &labels(stream) | &labels(Stream::Stderr) {
                layout.try_group(Group::Labelled(parts), runs);
            }
        }
        if !layout.try_group(Group::Placed, runs) {
            let rows: Vec<_> = runs.iter().map(|run| layout.groups(run)).collect();
            let groups = rows.iter().flat_map(BTreeMap::keys);
            layout.repeating = groups.filter(|group| repeats(group, &rows)).cloned().collect();
            layout.try_group(Group::Placed, runs);
        }
        layout
    }

    /// Keeps a group if every complete run has equally many of its lines, and no other run has more.
    fn try_group(&mut self, group: Group, runs: &[Run]) -> bool {
        // `groups` fills only those that are listed.
        self.counts.insert(group.clone(), 0);
        let count = |run| self.groups(run).get(&group).map_or(0, |lines| lines.count);
        let counts: Vec<_> = runs.iter().map(count).collect();
        let most = counts.iter().copied().max().unwrap_or(0);
        let fits = most <= KEPT && complete(runs).all(|at| counts[at] == most);
        if fits {
            self.counts.insert(group, most);
        } else {
            self.counts.remove(&group);
        }
        fits
    }

    pub fn groups<'a>(&self, run: &'a Run) -> BTreeMap<Group, Lines<'a>> {
        let mut groups = self.groups_in(run, self.stream);
        // A program may send a part's one line to stderr when its own check fails.
        for (group, lines) in self.groups_in(run, Stream::Stderr) {
            let Group::Labelled(parts) = &group else { continue };
            let on_stdout = &run.captured.stdout.labelled;
            if lines.count == 1
                && run.finished()
                && !parts.iter().any(|part| on_stdout.contains_key(part))
            {
                groups.entry(group).or_insert(lines);
            }
        }
        groups
    }

    fn groups_in<'a>(&self, run: &'a Run, stream: Stream) -> BTreeMap<Group, Lines<'a>> {
        let mut groups = BTreeMap::new();
        for kind in run.output(stream).kinds() {
            let labelled = Group::Labelled(kind.wording.parts.clone());
            let worded = Group::Worded(self.steady(&kind.wording));
            let group = if self.counts.contains_key(&labelled) {
                labelled
            } else if self.counts.contains_key(&Group::Placed) && !self.repeating.contains(&worded)
            {
                Group::Placed
            } else {
                worded
            };
            let lines = groups.entry(group).or_insert(Lines { stream, count: 0, kept: Vec::new() });
            lines.count += kind.count;
            lines.kept.extend(&kind.lines);
            lines.kept.sort_by_key(|line| line.index);
        }
        groups
    }

    /// A wording, less the words that some runs do not print.
    pub fn steady(&self, wording: &Wording) -> Wording {
        Wording { words: &wording.words & &self.steady_words, ..wording.clone() }
    }
}

/// Whether a group has more lines for a longer input, or too many to keep. Each row is one run's.
pub(super) fn repeats(group: &Group, rows: &[BTreeMap<Group, Lines<'_>>]) -> bool {
    let counts = || rows.iter().filter_map(|row| Some(row.get(group)?.count));
    let most = counts().max().unwrap_or(0);
    let grows = most > Part::ALL.len() && counts().any(|count| count != most);
    matches!(group, Group::Worded(_)) && (grows || most > KEPT)
}
