//! Which column of the table holds the answer to each part. The steps are numbered as in the manual.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::cases::Cases;
use super::line::Label;
use super::runs::{Run, Stream};
use super::table::{Column, Nth, columns};
use crate::numbers::Grouping;

/// Right answers are no coincidence once they have this many digits, not counting the first of each.
const CONVINCING_DIGITS: usize = 3;
/// Nor are a known mistake's answers, once this many different ones match.
const CONVINCING_MATCHES: usize = 3;
/// How many of the largest runs decide whether a column is near.
const LARGEST_RUNS: usize = 3;

#[derive(Default)]
pub(super) struct Answers {
    pub columns: BTreeMap<Part, Column>,
    /// The other columns that follow the input.
    pub unused: Vec<Column>,
    /// Whether the program prints numbers, but none that changes with the input.
    pub ignores_input: bool,
}

/// Finds the answers. `only` is the one part that the user expects, if they have named one.
pub(super) fn find(runs: &[Run], cases: &Cases<'_>, only: Option<Part>) -> Answers {
    let mut stdout = Reader::new(runs, cases, Stream::Stdout);
    stdout.by_label();
    stdout.by_match();
    stdout.by_order();
    let is_near =
        |candidate: &Candidate| !candidate.is_count && candidate.fits.iter().any(|fit| fit.is_near);
    if stdout.chosen.is_empty() && !stdout.candidates.iter().any(is_near) {
        // Some languages print to stderr. Errors go there too, so nothing in it is guessed.
        let mut stderr = Reader::new(runs, cases, Stream::Stderr);
        stderr.candidates.retain(|candidate| !candidate.is_count);
        stderr.by_label();
        stderr.by_match();
        if !stderr.chosen.is_empty() {
            return stderr.finish();
        }
    }
    stdout.by_label_alone();
    if let Some(part) = only {
        stdout.by_elimination(part);
    }
    stdout.finish()
}

/// Whether any number in any stream changes with the input.
pub(super) fn follow_input(runs: &[Run], cases: &Cases<'_>) -> bool {
    [Stream::Stdout, Stream::Stderr]
        .into_iter()
        .any(|stream| !Reader::new(runs, cases, stream).candidates.is_empty())
}

struct Candidate {
    column: Column,
    label: Option<Label>,
    /// Whether it fails to follow the input: a count, a constant, or noise right after a label.
    is_count: bool,
    /// By part.
    fits: Vec<Fit>,
    /// The part that it matches best, if it convincingly matches any.
    matches: Option<Part>,
}

/// How well a column fits one part. Fits are compared field by field, and better ones sort later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_convincing: bool,
    is_near: bool,
    /// In how many runs it is right, or else equals one known mistake's answer.
    explained: usize,
    right: usize,
    is_convincingly_right: bool,
}

struct Reader<'a> {
    runs: &'a [Run],
    parts: &'static [Part],
    /// In the order in which they are printed.
    candidates: Vec<Candidate>,
    chosen: BTreeMap<Part, Candidate>,
    ignores_input: bool,
}

impl<'a> Reader<'a> {
    /// Step 1: sets timings aside, and tells counts and constants from the rest.
    fn new(runs: &'a [Run], cases: &Cases<'_>, stream: Stream) -> Self {
        let parts = cases.puzzle.all_parts();
        let tables = Grouping::ALL.map(|grouping| columns(runs, stream, grouping));
        let table = tables.into_iter().min_by_key(|table| Reverse(closeness(table, runs, parts)));
        let mut table = table.unwrap_or_default();
        let has_numbers = !table.is_empty();
        // Right after a label, noise is more likely a variable that was never set.
        table.retain(|column| {
            !is_timing(column, runs, parts) || (column.sample.is_bare && !column.sample.is_timing)
        });
        let ignores_input = has_numbers && !table.iter().any(Column::changes);
        if ignores_input {
            table.clear();
        }
        let candidates = table.into_iter().map(|column| Candidate::new(column, runs, cases));
        let candidates = candidates.collect();
        Self { runs, parts, candidates, chosen: BTreeMap::new(), ignores_input }
    }

    /// Step 2: a label says which part a number is for.
    fn by_label(&mut self) {
        if self.candidates.iter().any(|candidate| self.has_false_label(candidate)) {
            self.candidates.iter_mut().for_each(|candidate| candidate.label = None);
        }
        for &part in self.parts {
            self.choose(part, self.labelled_answer(part));
        }
    }

    /// Whether a label stands before another part's answer, and cannot be meant.
    fn has_false_label(&self, candidate: &Candidate) -> bool {
        let (Some(label), Some(other)) = (candidate.label, candidate.right_for()) else {
            return false;
        };
        let is_left_from_editing = self.labelled(other).next().is_none();
        let other_is_right = self.labelled(other).any(|(_, own)| own.right_for() == Some(other));
        let means_a_player = label.is_short && !other_is_right;
        label.part != other && (is_left_from_editing || means_a_player)
    }

    /// The last line with just a label and a changing number holds the answer. Without one, it is the
    /// labelled number that fits best, or else a stub's constant, unless a right number follows.
    fn labelled_answer(&self, part: Part) -> Option<usize> {
        let changing = || self.labelled(part).filter(|(_, candidate)| !candidate.is_count);
        let bare = changing().filter(|(_, candidate)| candidate.column.sample.is_bare);
        let last_bare = bare.max_by_key(|(_, candidate)| {
            let is_heading = candidate.label.is_some_and(|label| label.is_heading);
            (!is_heading, !candidate.column.repeats())
        });
        if let Some((at, _)) = last_bare {
            return Some(at);
        }
        let best = changing().max_by_key(|&(at, candidate)| {
            (!candidate.column.repeats(), candidate.fit(part), Reverse(at))
        });
        let stubs = self.labelled(part).filter(|(_, candidate)| {
            candidate.column.sample.is_bare
                && !candidate.column.changes()
                && self.is_whole(candidate)
        });
        let (at, _) = best.or(stubs.last())?;
        let mut later = self.candidates[at + 1..].iter();
        if later.any(|later| later.right_for() == Some(part)) { None } else { Some(at) }
    }

    /// Step 3: a part gets the column that equals its right answer, or a known mistake's, most often.
    fn by_match(&mut self) {
        // The last item of a dump looks just like the answer of someone who forgets to add up.
        let mut all = self.candidates.iter().chain(self.chosen.values());
        let has_single = all.any(|candidate| !candidate.is_count && !candidate.column.repeats());
        for &part in self.parts.iter().rev() {
            let matching = self.available().filter(|(_, candidate)| {
                let Candidate { column, matches, .. } = candidate;
                let may_be_dump = column.is_in_list || (column.repeats() && has_single);
                *matches == Some(part) && (!may_be_dump || candidate.right_for() == Some(part))
            });
            let best = matching.max_by_key(|&(at, candidate)| {
                (candidate.fit(part), !candidate.column.repeats(), Reverse(at))
            });
            self.choose(part, best.map(|(at, _)| at));
        }
    }

    /// Step 4: if as many columns as parts are left, they are taken in order.
    fn by_order(&mut self) {
        let left = self.parts.iter().copied().filter(|part| !self.chosen.contains_key(part));
        let left: Vec<_> = left.collect();
        let mut spare: Vec<_> = self.available().collect();
        spare.retain(|(_, candidate)| {
            // The opponent's score, say, is a by-product of a part that has its answer.
            let is_by_product = candidate.matches.is_some() && candidate.right_for().is_none();
            let is_plain = !candidate.is_count && !candidate.column.repeats();
            is_plain && candidate.label.is_none() && !is_by_product && self.is_whole(candidate)
        });
        if spare.len() != self.parts.len() || left.len() != self.parts.len() {
            spare.retain(|(_, candidate)| {
                left.iter().any(|&part| candidate.fit(part).is_near)
                    || self.chosen.values().any(|answer| answer.has_line_like(candidate))
            });
        }
        if spare.len() == left.len() {
            let spare: Vec<_> = spare.into_iter().map(|(at, _)| at).collect();
            for (part, at) in left.into_iter().zip(spare).rev() {
                self.choose(part, Some(at));
            }
        }
    }

    /// Step 5: a count or a constant is the answer under a label that has nothing better.
    fn by_label_alone(&mut self) {
        for &part in self.parts {
            let labelled = self.labelled(part).filter(|(_, candidate)| self.is_whole(candidate));
            let best = labelled.max_by_key(|(_, candidate)| !candidate.column.changes());
            self.choose(part, best.map(|(at, _)| at));
        }
    }

    /// Step 6: the user expects one part, so a lone number is its answer, whatever it looks like.
    fn by_elimination(&mut self, part: Part) {
        if self.chosen.contains_key(&part) {
            return;
        }
        // The only answer may match another part, which is then the mistake.
        if self.chosen.len() == 1 {
            let is_free = |other: &Candidate| other.label.is_none_or(|label| label.part == part);
            if self.chosen.values().all(is_free) {
                let only = std::mem::take(&mut self.chosen).into_values();
                self.chosen.extend(only.map(|candidate| (part, candidate)));
                return;
            }
        }
        let rank = |candidate: &Candidate| {
            (candidate.fit(part).is_near, !candidate.is_count, !candidate.column.repeats())
        };
        let mut spare: Vec<_> = self.available().collect();
        spare.retain(|(_, candidate)| {
            candidate.label.is_none() && candidate.column.changes() && !candidate.column.is_in_list
        });
        let best = spare.iter().map(|(_, candidate)| rank(candidate)).max();
        spare.retain(|(_, candidate)| Some(rank(candidate)) == best);
        if self.chosen.is_empty()
            && let [(at, _)] = spare[..]
        {
            self.choose(part, Some(at));
        }
    }

    /// Of a line that repeats, only the last counts. Once that is an answer, the one before it does.
    fn available(&self) -> impl Iterator<Item = (usize, &Candidate)> {
        self.candidates.iter().enumerate().filter(|(_, candidate)| {
            let place = &candidate.column.place;
            let Nth::FromEnd(later @ 1..) = place.line else { return true };
            let mut taken = self.chosen.values().map(|answer| &answer.column.place);
            taken.any(|next| next.wording == place.wording && next.line == Nth::FromEnd(later - 1))
        })
    }

    fn labelled(&self, part: Part) -> impl Iterator<Item = (usize, &Candidate)> {
        let has_label = move |label: Label| label.part == part;
        self.available().filter(move |(_, candidate)| candidate.label.is_some_and(has_label))
    }

    /// Whether most of the runs that finished have a number there. What a crash has cut short is
    /// no ground for a guess.
    fn is_whole(&self, candidate: &Candidate) -> bool {
        let filled = candidate.column.filled(self.runs).filter(|(run, _)| run.finished());
        2 * filled.count() > self.runs.iter().filter(|run| run.finished()).count()
    }

    /// Gives a part that has no answer yet the candidate at this index. A column serves one part.
    fn choose(&mut self, part: Part, at: Option<usize>) {
        if let Some(at) = at {
            self.chosen.entry(part).or_insert_with(|| self.candidates.remove(at));
        }
    }

    fn finish(self) -> Answers {
        let unused = self.candidates.into_iter().filter(|candidate| !candidate.is_count);
        let unused = unused.map(|candidate| candidate.column).filter(|column| !column.repeats());
        Answers {
            columns: self.chosen.into_iter().map(|(part, answer)| (part, answer.column)).collect(),
            unused: unused.collect(),
            ignores_input: self.ignores_input,
        }
    }
}

impl Candidate {
    fn new(column: Column, runs: &[Run], cases: &Cases<'_>) -> Self {
        let parts = cases.puzzle.all_parts();
        let is_count = column.is_count(runs) || is_timing(&column, runs, parts);
        let is_always_right = |&part: &Part| {
            column.filled(runs).all(|(run, value)| run.case.right(part) == Some(value))
        };
        // Trying every mistake takes a while, and can add nothing for these.
        let tries_mistakes = !is_count && !parts.iter().any(is_always_right);
        let fit = |&part: &Part| {
            let right = right_values(&column, runs, part);
            let by_mistake =
                if tries_mistakes { by_best_mistake(&column, runs, cases, part) } else { 0 };
            let is_convincingly_right =
                is_convincing(&right) || (is_always_right(&part) && column.changes());
            Fit {
                is_convincing: !is_count && (is_convincingly_right || by_mistake > 0),
                explained: right.len().max(by_mistake),
                right: right.len(),
                is_convincingly_right,
                is_near: is_near(&column, runs, part),
            }
        };
        let fits: Vec<_> = parts.iter().map(fit).collect();
        let best = parts.iter().copied().min_by_key(|part| Reverse(fits[part.index()]));
        let matches = best.filter(|part| fits[part.index()].is_convincing);
        Self { label: column.sample.label, column, is_count, fits, matches }
    }

    fn fit(&self, part: Part) -> Fit {
        self.fits[part.index()]
    }

    /// The part that it matches by right answers, and not just by a mistake's.
    fn right_for(&self) -> Option<Part> {
        self.matches.filter(|&part| self.fit(part).is_convincingly_right)
    }

    /// Whether the two are on different lines with the same words.
    fn has_line_like(&self, other: &Self) -> bool {
        let (own, other) = (&self.column.place, &other.column.place);
        own.wording == other.wording && own.line != other.line
    }
}

/// A column that holds right answers is no timing, whatever it looks like.
fn is_timing(column: &Column, runs: &[Run], parts: &[Part]) -> bool {
    let is_right = |&part| is_convincing(&right_values(column, runs, part));
    (column.sample.is_timing || column.is_noise(runs)) && !parts.iter().any(is_right)
}

/// How often a table's best columns are right, and then how many of them are near.
fn closeness(table: &[Column], runs: &[Run], parts: &[Part]) -> (usize, usize) {
    let best = |count: &dyn Fn(&Column, Part) -> usize| {
        let of_part = |&part: &Part| table.iter().map(|column| count(column, part)).max();
        parts.iter().filter_map(of_part).sum()
    };
    (
        best(&|column, part| right_values(column, runs, part).len()),
        best(&|column, part| is_near(column, runs, part).into()),
    )
}

fn right_values<'a>(column: &'a Column, runs: &'a [Run], part: Part) -> Vec<&'a Answer> {
    let right = column.filled(runs).filter(|(run, value)| run.case.right(part) == Some(value));
    right.map(|(_, value)| value).collect()
}

/// Whether a column is within a factor of two of the right answer in most of the largest runs.
fn is_near(column: &Column, runs: &[Run], part: Part) -> bool {
    let mut largest: Vec<_> = column.filled(runs).collect();
    largest.sort_by_key(|(run, _)| Reverse(run.case.size));
    largest.truncate(LARGEST_RUNS);
    let both = largest
        .iter()
        .filter_map(|(run, value)| run.case.right(part)?.number().zip(value.number()));
    2 * both.filter(|&(right, value)| right / 2 <= value && value / 2 <= right).count()
        > largest.len()
}

fn is_convincing(matches: &[&Answer]) -> bool {
    let different: HashSet<_> = matches.iter().collect();
    different.iter().map(|value| value.to_string().len() - 1).sum::<usize>() >= CONVINCING_DIGITS
}

/// In how many runs a column equals one known mistake's answer, or 0 if that is not in most.
fn by_best_mistake(column: &Column, runs: &[Run], cases: &Cases<'_>, part: Part) -> usize {
    let mut tried: Vec<_> = column.filled(runs).collect();
    let filled = tried.len();
    // Every mistake on a large case takes a while, and a few small ones tell enough.
    tried.sort_by_key(|(run, _)| run.case.size);
    let small = tried.iter().filter(|(run, _)| !run.case.is_real_size).count();
    tried.truncate(small.max(CONVINCING_MATCHES));

    let mut by_variant: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(run, value) in &tried {
        for (variant, answer) in cases.mistaken_answers(&run.case, part).iter().enumerate() {
            if answer.as_ref() == Some(value) {
                by_variant.entry(variant).or_default().push(value);
            }
        }
    }
    let convincing = by_variant.values().filter(|matches| {
        2 * matches.len() > tried.len()
            && HashSet::<_>::from_iter(*matches).len() >= CONVINCING_MATCHES
    });
    // The runs that were not tried count in proportion.
    convincing.map(|matches| matches.len() * filled / tried.len()).max().unwrap_or(0)
}
