//! The numbers in one run's output, each under the addresses at which other runs may have it too.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use puzzle_kit::puzzle::Part;

use super::labels::{is_timing, labels};
use super::transcript::{KEPT, Line, Transcript};
use crate::numbers::{Grouping, numbers};

/// Of a line with many numbers, so many at either end can be answers.
const OUTER_NUMBERS: usize = 8;

/// A way to find a number again. Those that say more about it sort first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Address {
    pub anchor: Anchor,
    pub grouping: Grouping,
    pub nth: Nth,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Anchor {
    /// After these words, in a line of this family.
    Line { family: Arc<str>, words_before: Arc<str> },
    /// After these words, however the line goes on.
    WordsBefore(Arc<str>),
    /// With so many numbers after it in its line, whatever the words.
    NumbersAfter(usize),
}

/// Which of the numbers with one anchor, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Nth {
    FromStart(usize),
    FromEnd(usize),
}

/// A whole number in the output.
#[derive(Debug)]
pub(super) struct Printed {
    pub value: i128,
    pub line: Arc<str>,
    /// The line's index, and the number's place in it.
    pub spot: (usize, Range<usize>),
    pub family: Arc<str>,
    /// How many lines its family has, and how many of them come after this one.
    pub family_size: usize,
    pub later_in_family: usize,
    /// The part that a label before it names, and whether that label says "part".
    pub label: Option<(Part, bool)>,
    pub is_timing: bool,
    /// Whether its line holds so many numbers that it is a dump of some list.
    pub is_in_list: bool,
}

impl Printed {
    pub fn order(&self) -> (usize, usize) {
        (self.spot.0, self.spot.1.start)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let ((line, own), (other_line, others)) = (&self.spot, &other.spot);
        line == other_line && own.start < others.end && others.start < own.end
    }
}

pub(super) type Output = HashMap<Address, Arc<Printed>>;

pub(super) fn read(transcript: &Transcript) -> Output {
    let mut by_anchor: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, family) in transcript.families() {
        for (later, line) in family.last.iter().rev().enumerate() {
            for grouping in Grouping::ALL {
                for (anchors, printed) in in_line(line, grouping, &name.into(), family.count, later)
                {
                    for anchor in anchors {
                        by_anchor.entry((anchor, grouping)).or_default().push(Arc::clone(&printed));
                    }
                }
            }
        }
    }
    let mut output = Output::new();
    for ((anchor, grouping), mut all) in by_anchor {
        all.sort_by_key(|printed| printed.order());
        let first =
            all.iter().take(KEPT).enumerate().map(|(at, printed)| (Nth::FromStart(at), printed));
        let last = all
            .iter()
            .rev()
            .take(KEPT)
            .enumerate()
            .map(|(at, printed)| (Nth::FromEnd(at), printed));
        for (nth, printed) in first.chain(last) {
            output.insert(Address { anchor: anchor.clone(), grouping, nth }, Arc::clone(printed));
        }
    }
    output
}

fn in_line(
    line: &Line,
    grouping: Grouping,
    family: &Arc<str>,
    family_size: usize,
    later_in_family: usize,
) -> Vec<([Anchor; 3], Arc<Printed>)> {
    let (text, lower): (Arc<str>, _) =
        (line.text.trim().into(), line.text.trim().to_ascii_lowercase());
    let labels: Vec<_> = labels(&lower).collect();
    let mut all: Vec<_> = numbers(&lower, grouping).collect();
    all.retain(|number| labels.iter().all(|label| label.end != number.place.end));
    let count = all.len();
    let outer =
        all.into_iter().enumerate().filter(|&(at, _)| at.min(count - 1 - at) < OUTER_NUMBERS);
    let printed = outer.filter_map(|(at, number)| {
        let (before, after) = (&lower[..number.place.start], &lower[number.place.end..]);
        let label = labels.iter().rfind(|label| label.end <= before.len());
        let label = label
            .map(|label| (label.part, label.says_part))
            .or(line.heading.map(|part| (part, true)));
        // Units are left out, since one run takes `ms` and another `µs`.
        let words = before.split(|c: char| !c.is_alphabetic()).filter(|word| !is_timing("", word));
        let words_before: Arc<str> =
            format!("{} {at} {:?}", words.collect::<String>(), label.map(|(part, _)| part)).into();
        let anchors = [
            Anchor::Line { family: Arc::clone(family), words_before: Arc::clone(&words_before) },
            Anchor::WordsBefore(words_before),
            Anchor::NumbersAfter(count - 1 - at),
        ];
        let printed = Printed {
            value: number.digits?.parse().ok()?,
            line: Arc::clone(&text),
            is_timing: is_timing(before, after),
            is_in_list: count > 2 * OUTER_NUMBERS,
            spot: (line.index, number.place),
            family: Arc::clone(family),
            family_size,
            later_in_family,
            label,
        };
        Some((anchors, Arc::new(printed)))
    });
    printed.collect()
}
