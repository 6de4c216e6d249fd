//! The places in a program's output that hold a number run after run, and how each behaves.

use std::collections::{BTreeSet, HashMap, HashSet};

use puzzle_kit::puzzle::Part;

use super::cases::Cases;
use super::output::{Address, Nth, Printed};
use super::transcript::KEPT;
use super::trials::{Stream, Trial};

/// Matches are weighed by their digits beyond the first. This much is no accident.
const CONVINCING: u32 = 3;

/// Where to read a number: a stream, and an address in it.
#[derive(Clone)]
pub(super) struct Place {
    stream: Stream,
    pub address: Address,
    /// Whether its line is printed more often for a longer input.
    pub repeats: bool,
}

impl Place {
    pub fn read<'t>(&self, trial: &'t Trial<'_>) -> Option<&'t Printed> {
        // A run that was cut short may have stopped halfway through a running total, and the last
        // number that it printed is not the last that it had to print.
        let is_whole =
            trial.finished() || !self.repeats && matches!(self.address.nth, Nth::FromStart(_));
        trial.outputs[self.stream as usize]
            .get(&self.address)
            .filter(|_| is_whole)
            .map(|printed| &**printed)
    }

    pub fn is_wrong(&self, trial: &Trial<'_>, part: Part) -> bool {
        self.read(trial).is_some_and(|printed| trial.case.right(part) != Some(printed.value))
    }
}

pub(super) struct Slot<'t> {
    pub place: Place,
    /// What it holds in each trial.
    values: Vec<Option<i128>>,
    /// What it holds on the largest case.
    pub sample: &'t Printed,
    pub varies: bool,
    /// Whether it looks like a timing, or changed while the input did not.
    pub is_noise: bool,
    pub is_line_count: bool,
}

/// How well a slot's numbers match one part. Better fits sort later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    pub is_convincing: bool,
    /// In how many trials it is the right answer, or else that of one known mistake.
    pub explained: usize,
    pub right: usize,
    /// In how many it is within a factor of two of the right answer.
    pub near: usize,
}

pub(super) struct Evidence<'t, 'c> {
    pub trials: &'t [Trial<'c>],
    /// A second run on the first trial's case.
    pub repeat: Option<&'t Trial<'c>>,
    pub cases: &'t Cases<'c>,
}

impl<'t> Evidence<'t, '_> {
    /// The slots of a stream, those with the most telling addresses first.
    pub fn slots(&self, stream: Stream) -> Vec<Slot<'t>> {
        let addresses: BTreeSet<_> =
            self.trials.iter().flat_map(|trial| trial.outputs[stream as usize].keys()).collect();
        let slot = |address: &Address| {
            self.slot(Place { stream, address: address.clone(), repeats: false })
        };
        addresses.into_iter().filter_map(slot).collect()
    }

    fn slot(&self, mut place: Place) -> Option<Slot<'t>> {
        let read: Vec<_> = self.trials.iter().map(|trial| place.read(trial)).collect();
        let present =
            || self.trials.iter().zip(&read).filter_map(|(trial, read)| Some((trial, (*read)?)));
        let (_, sample) =
            present().max_by_key(|(trial, _)| (trial.finished(), trial.case.text.len()))?;

        let sizes: BTreeSet<_> = present().map(|(_, printed)| printed.family_size).collect();
        place.repeats = *sizes.last()? > if sizes.len() == 1 { KEPT } else { Part::ALL.len() };
        // Of a line that repeats, only the last few can be answers: one for each part.
        let is_among_last = matches!(place.address.nth, Nth::FromEnd(_))
            && present().all(|(_, printed)| printed.later_in_family < self.cases.puzzle.parts);
        if place.repeats && !is_among_last {
            return None;
        }
        let value = |trial| place.read(trial).map(|printed| printed.value);
        let values: Vec<_> = self.trials.iter().map(value).collect();
        let again = self.repeat.map(value);
        let is_line_count = present().all(|(trial, printed)| {
            let counts = [trial.case.text.lines().count(), trial.case.plain.size()];
            counts.iter().any(|&count| printed.value.abs_diff(count as i128) <= 1)
        });
        Some(Slot {
            varies: values.iter().flatten().collect::<HashSet<_>>().len() > 1,
            is_noise: sample.is_timing || again.is_some_and(|again| again != values[0]),
            place,
            values,
            sample,
            is_line_count,
        })
    }

    /// Whether a slot holds the right answer in every trial that finished.
    pub fn is_right(&self, slot: &Slot<'_>, part: Part) -> bool {
        let mut read = self.trials.iter().zip(&slot.values);
        slot.values.iter().any(Option::is_some)
            && read.all(|(trial, &value)| {
                value == trial.case.right(part) || value.is_none() && !trial.finished()
            })
    }

    /// Whether a slot has a number in most trials.
    pub fn is_usual(&self, slot: &Slot<'_>) -> bool {
        2 * slot.values.iter().flatten().count() > self.trials.len()
    }

    /// Whether a slot is mostly within a factor of two of the right answer.
    pub fn is_near(&self, slot: &Slot<'_>, part: Part) -> bool {
        2 * self.near(slot, part) > self.trials.len()
    }

    fn near(&self, slot: &Slot<'_>, part: Part) -> usize {
        let both = self
            .trials
            .iter()
            .zip(&slot.values)
            .filter_map(|(trial, &value)| trial.case.right(part).zip(value));
        both.filter(|&(right, value)| right / 2 <= value && value / 2 <= right).count()
    }

    pub fn fit(&self, slot: &Slot<'_>, part: Part) -> Fit {
        let read = || {
            self.trials
                .iter()
                .zip(&slot.values)
                .filter_map(|(trial, &value)| Some((&trial.case, value?)))
        };
        let right: Vec<_> = read()
            .filter(|(case, value)| case.right(part) == Some(*value))
            .map(|(_, value)| value)
            .collect();
        let near = self.near(slot, part);
        let mut fit = Fit {
            is_convincing: weight(&right) >= CONVINCING,
            explained: right.len(),
            right: right.len(),
            near,
        };
        if self.is_right(slot, part) {
            return Fit { is_convincing: slot.varies, ..fit };
        }

        // Every mistake on a case of real size takes a while, and the small ones tell enough.
        let has_small = self.trials.iter().filter(|trial| !trial.case.is_real_size).count() > 4;
        let cheap = || read().filter(|(case, _)| !(has_small && case.is_real_size));
        let mut by_slip: HashMap<_, Vec<_>> = HashMap::new();
        for (case, value) in cheap() {
            let answers = case.slip_answers(part, &self.cases.catalogues[part.index()]);
            for (slip, _) in
                answers.iter().enumerate().filter(|&(_, &answer)| answer == Some(value))
            {
                by_slip.entry(slip).or_default().push(value);
            }
        }
        // Among so many mistakes, one matches now and then by accident.
        let best = by_slip.values().max_by_key(|matched| (matched.len(), weight(matched)));
        if let Some(matched) = best.filter(|matched| matched.len() >= 2.max(cheap().count() / 2)) {
            let is_whole = matched.len() == cheap().count() && self.is_usual(slot);
            fit.is_convincing |= weight(matched) >= CONVINCING || is_whole && matched.len() > 8;
            fit.explained =
                fit.explained.max(if is_whole { read().count() } else { matched.len() });
        }
        fit
    }
}

fn weight(matched: &[i128]) -> u32 {
    let distinct: HashSet<_> = matched.iter().collect();
    distinct.into_iter().filter_map(|value| value.unsigned_abs().checked_ilog10()).sum()
}
