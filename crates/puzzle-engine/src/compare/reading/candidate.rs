//! The columns that could hold an answer, and how well each fits each part.
//!
//! | A column (one place in the output, in every run) | Means |
//! | --- | --- |
//! | Is *near* a part | It is within a factor of two of that part's answer |
//! | *Matches* a part | It equals the right answer, or one known mistake's, too often for chance |
//! | Is a *count* | It depends only on the input's size |
//! | Is *noise* | It changes although the input does not |
//! | Is in a *dump* | Its line is printed more often for a longer input |

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::layout::Layout;
use super::table::{Column, columns};
use crate::compare::cases::Cases;
use crate::compare::line::Label;
use crate::compare::runs::{Run, Stream, complete};
use crate::numbers::Grouping;

/// A short answer can be right by chance. So each right answer scores its length less one (9241 scores 3),
/// and a match needs this score.
const CONVINCING_DIGITS: usize = 3;
/// The scores add up only if a fifth of the runs are right. Otherwise the best one counts.
const CONVINCING_SHARE: usize = 5;
/// A match with a known mistake takes this many different answers.
const CONVINCING_MATCHES: usize = 3;
/// How many of the largest runs decide whether a column is near.
const LARGEST_RUNS: usize = 3;

/// The columns of one stream that could hold an answer.
pub(super) struct Candidates {
    /// In the order in which they are printed.
    pub all: Vec<Candidate>,
    /// Counts, noise and other days' answers.
    pub never_in_doubt: Vec<Column>,
    /// Whether there are numbers, but none that changes with the input.
    pub ignores_input: bool,
    /// Whether every run has the same numbers, or none has any.
    pub are_all_the_same: bool,
}

pub(super) struct Candidate {
    pub column: Column,
    /// `None` if it has no label, or a false one.
    pub label: Option<Label>,
    /// False for a count, a constant or noise.
    pub follows_input: bool,
    /// Whether most of the runs that ended well have a number there.
    pub is_usual: bool,
    /// The same, unless every run has crashed or hung. Then it must be near a part, since what comes
    /// before a crash is often debug output.
    pub is_credible: bool,
    /// By part.
    fits: Vec<Fit>,
    /// The part that it matches best, if any.
    pub matches: Option<Part>,
}

/// How well a column fits one part. Fits are compared field by field, and better ones sort later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    is_convincing: bool,
    pub is_near: bool,
    /// In how many runs it is right, or else equals one known mistake's answer.
    explained: usize,
    right: usize,
    is_convincingly_right: bool,
}

/// The columns of one stream. `1,234` is read as one number or as two, whichever is right more often.
fn table(runs: &[Run], parts: &[Part], stream: Stream) -> Vec<Column> {
    let layout = Rc::new(Layout::new(runs, stream));
    let tables = Grouping::ALL.map(|grouping| columns(runs, &layout, grouping));
    let best = tables.into_iter().min_by_key(|table| Reverse(closeness(table, runs, parts)));
    best.unwrap_or_default()
}

/// Timings, noise and fractions are no answers. But `Part 1: 15.5` is a wrong one, and so is the noise
/// that an unset variable gives after a label.
fn could_be_answer(column: &Column, runs: &[Run], parts: &[Part]) -> bool {
    let fractions = column.filled(runs).filter(|(_, value)| value.to_string().contains('.'));
    let is_fraction = 2 * fractions.count() > column.filled(runs).count();
    (column.sample.is_bare && !column.sample.is_timing)
        || !(is_fraction || is_timing(column, runs, parts))
}

/// Whether it is a count, noise or another day's answer.
fn is_never_in_doubt(column: &Column, runs: &[Run], parts: &[Part]) -> bool {
    if column.changes() {
        return column.is_count(runs) || is_timing(column, runs, parts);
    }
    // 0 and 1 are what a broken solver gives. Any larger constant is another day's answer.
    column.sample.value.number() > Some(1) && complete(runs).all(|at| column.cells[at].is_some())
}

impl Candidates {
    pub fn new(runs: &[Run], cases: &Cases<'_>, stream: Stream, only: Option<Part>) -> Self {
        let parts = cases.puzzle.all_parts();
        let mut table = table(runs, parts, stream);
        let mut never_in_doubt = table.clone();
        never_in_doubt.retain(|column| is_never_in_doubt(column, runs, parts));
        table.retain(|column| could_be_answer(column, runs, parts));
        let answers_differ = runs.iter().any(|run| run.case.right != runs[0].case.right);
        let ignores_input =
            answers_differ && !table.is_empty() && !table.iter().any(Column::changes);
        let are_all_the_same =
            table.iter().all(|column| column.cells.iter().all(|cell| *cell == column.cells[0]));
        let mut all: Vec<_> =
            table.into_iter().map(|column| Candidate::new(column, runs, cases)).collect();
        all.retain(|other| {
            // Errors go to stderr too, so a column there must look like an answer.
            let is_trusted = stream == Stream::Stdout || (other.follows_input && other.is_credible);
            let is_dump = other.column.is_first_of_many && other.right_for().is_none();
            is_trusted && !is_dump
        });
        let false_labels: Vec<_> = all.iter().map(|own| has_false_label(own, &all, only)).collect();
        for (candidate, _) in all.iter_mut().zip(false_labels).filter(|&(_, is_false)| is_false) {
            candidate.label = None;
        }
        Self { all, never_in_doubt, ignores_input, are_all_the_same }
    }
}

/// Where 15 and 12 are the answers, these labels are false:
///
/// - `p1: 21` and `p2: 15`, which are players
/// - the second of `Part 1: 15` and `Part 1: 12`, which was copied
/// - a lone `Part 1: 12`, which was left from editing
fn has_false_label(candidate: &Candidate, all: &[Candidate], only: Option<Part>) -> bool {
    let Some(label) = candidate.label else { return false };
    let labelled = |part| all.iter().filter(move |other| other.has_label(part));
    let is_player = |own, other| {
        labelled(own).any(|own| own.right_for() == Some(other))
            && labelled(other).next().is_some()
            && labelled(other).all(|other| other.right_for().is_none())
    };
    if label.is_short && (is_player(Part::One, Part::Two) || is_player(Part::Two, Part::One)) {
        return true;
    }
    let line = candidate.column.line;
    let answered =
        || all.iter().filter(|own| own.column.line == line).filter_map(Candidate::right_for);
    let holds_unlabelled_part = answered().any(|part| labelled(part).next().is_none());
    let repeats = labelled(label.part).any(|other| other.follows_input && other.column.line < line);
    let is_only_label =
        all.iter().all(|other| other.label.is_none() || other.has_label(label.part));
    // With `--part 1`, the user says that `Part 1: 12` is meant as part 1's answer.
    let is_named =
        only == Some(label.part) && !label.is_heading && answered().all(|part| part != label.part);
    holds_unlabelled_part && (repeats || (is_only_label && !is_named))
}

impl Candidate {
    fn new(column: Column, runs: &[Run], cases: &Cases<'_>) -> Self {
        let parts = cases.puzzle.all_parts();
        let follows_input = !column.is_count(runs) && !is_timing(&column, runs, parts);
        let is_always_right = |&part: &Part| {
            column.filled(runs).all(|(run, value)| run.case.right(part) == Some(value))
        };
        // Trying every mistake is slow, and needless for a count or a column that is always right.
        let tries_mistakes = follows_input && !parts.iter().any(is_always_right);
        let fit = |&part: &Part| {
            let right = right_values(&column, runs, part);
            let by_mistake =
                if tries_mistakes { by_best_mistake(&column, runs, cases, part) } else { 0 };
            let digits = right_digits(&column, runs, part).into_iter();
            let is_often_right = CONVINCING_SHARE * right.len() >= column.filled(runs).count();
            let digits = if is_often_right { digits.sum() } else { digits.max().unwrap_or(0) };
            let is_convincingly_right =
                digits >= CONVINCING_DIGITS || (is_always_right(&part) && column.changes());
            Fit {
                is_convincing: follows_input && (is_convincingly_right || by_mistake > 0),
                explained: right.len().max(by_mistake),
                right: right.len(),
                is_convincingly_right,
                is_near: is_near(&column, runs, part),
            }
        };
        let fits: Vec<_> = parts.iter().map(fit).collect();
        let best = parts.iter().copied().min_by_key(|part| Reverse(fits[part.index()]));
        let matches = best.filter(|part| fits[part.index()].is_convincing);
        let finished = runs.iter().filter(|run| run.finished()).count();
        let is_usual = 2 * column.filled(runs).filter(|(run, _)| run.finished()).count() > finished;
        let is_credible = if finished > 0 {
            is_usual
        } else {
            follows_input && fits.iter().any(|fit| fit.is_near)
        };
        let label = column.sample.label;
        Self { column, label, follows_input, is_usual, is_credible, fits, matches }
    }

    pub fn fit(&self, part: Part) -> Fit {
        self.fits[part.index()]
    }

    pub fn is_near_any_part(&self) -> bool {
        self.follows_input && self.fits.iter().any(|fit| fit.is_near)
    }

    /// Whether it follows the input, and is no item of a dump.
    pub fn is_single(&self) -> bool {
        self.follows_input && !self.column.repeats()
    }

    pub fn has_label(&self, part: Part) -> bool {
        self.label.is_some_and(|label| label.part == part)
    }

    /// The part that it matches by right answers, and not just by a mistake's.
    pub fn right_for(&self) -> Option<Part> {
        self.matches.filter(|&part| self.fit(part).is_convincingly_right)
    }

    /// Whether the two are on different lines with the same words.
    pub fn has_line_like(&self, other: &Self) -> bool {
        self.column.wording == other.column.wording && self.column.line != other.column.line
    }
}

/// A column that holds right answers is no timing, whatever it looks like.
fn is_timing(column: &Column, runs: &[Run], parts: &[Part]) -> bool {
    let is_right =
        |&part| right_digits(column, runs, part).iter().sum::<usize>() >= CONVINCING_DIGITS;
    (column.sample.is_timing || column.is_noise(runs)) && !parts.iter().any(is_right)
}

/// Scores one way of grouping digits: first by right answers, and then by near ones.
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
    // With an input of one line, a dump's only item equals the answer, which proves nothing.
    let telling = column.filled(runs).filter(|(run, _)| run.case.size > 1 || !column.is_item());
    let right = telling.filter(|(run, value)| run.case.right(part) == Some(value));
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

/// The score (see [`CONVINCING_DIGITS`]) of each different right answer in a column.
fn right_digits(column: &Column, runs: &[Run], part: Part) -> Vec<usize> {
    let different: HashSet<_> = right_values(column, runs, part).into_iter().collect();
    different.into_iter().map(|value| value.to_string().len() - 1).collect()
}

/// In how many runs a column equals the answer of the mistake that fits best. 0 unless that is in most.
fn by_best_mistake(column: &Column, runs: &[Run], cases: &Cases<'_>, part: Part) -> usize {
    let mut tried: Vec<_> = column.filled(runs).collect();
    let filled = tried.len();
    // Large cases are slow to try, and small ones tell enough.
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
