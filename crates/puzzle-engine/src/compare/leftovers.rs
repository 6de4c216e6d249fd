//! Finds the answers that match nothing, by their order, their label, or the user's word.

use puzzle_kit::puzzle::Part;

use super::matching::{Candidate, Chosen, Reader};
use super::output::{Anchor, Nth};
use super::slots::Slot;
use crate::numbers::Grouping;

impl<'s, 't> Reader<'s, 't, '_> {
    pub(super) fn fill(&self, chosen: &mut Chosen<'s, 't>, wanted: &[Part]) {
        self.fill_by_order(chosen);
        self.fill_constants(chosen);
        if let [part] = *wanted
            && chosen[part.index()].is_none()
        {
            chosen[part.index()] = self.only_answer(part, chosen);
        }
    }

    /// The numbers that are printed once and stand for nothing yet, in their order.
    fn spare(&self, chosen: &Chosen<'_, '_>) -> Vec<&Candidate<'s, 't>> {
        let grouping = chosen.iter().flatten().map(|slot| slot.place.address.grouping).max();
        let is_spare = |each: &&Candidate<'_, '_>| {
            let (Slot { place, sample, .. }, trials) = (each.slot, self.evidence.trials.len());
            // The opponent's score, say, is a by-product of its own part.
            let is_by_product = each.owner.is_some_and(|owner| {
                let fit = each.fits[owner.index()];
                fit.explained == trials && fit.right < trials
            });
            matches!(
                (&place.address.anchor, place.address.nth),
                (Anchor::WordsBefore(_), Nth::FromStart(_))
            ) && place.address.grouping == grouping.unwrap_or(Grouping::Marks)
                && !(place.repeats || is_by_product || sample.label.is_some())
                && !chosen.iter().flatten().any(|slot| slot.sample.overlaps(sample))
        };
        let mut spare: Vec<_> = self.candidates.iter().filter(is_spare).collect();
        spare.sort_by_key(|each| each.slot.sample.order());
        spare
    }

    /// Gives the parts between two known ones the numbers between theirs, if there are just enough.
    fn fill_by_order(&self, chosen: &mut Chosen<'s, 't>) {
        let (known, spare) = (*chosen, self.spare(chosen));
        let order = |part: &Part| Some(known[part.index()]?.sample.order());
        for gap in self.parts.split(|part| order(part).is_some()).filter(|gap| !gap.is_empty()) {
            let after = self.parts[..gap[0].index()].iter().filter_map(order).max();
            let before = self.parts[gap[0].index()..].iter().filter_map(order).min();
            let mut between = spare.clone();
            between.retain(|each| {
                let here = each.slot.sample.order();
                after < Some(here) && before.is_none_or(|before| here < before)
            });
            if gap.len() < self.parts.len() || between.len() > gap.len() {
                between.retain(|each| {
                    let sample = each.slot.sample;
                    let is_sibling = |slot: &&Slot<'_>| {
                        slot.sample.family == sample.family && slot.sample.spot.0 != sample.spot.0
                    };
                    known.iter().flatten().any(is_sibling)
                        || gap.iter().any(|&part| self.evidence.is_near(each.slot, part))
                });
            }
            if between.len() == gap.len() {
                for (part, each) in gap.iter().zip(between) {
                    chosen[part.index()] = Some(each.slot);
                }
            }
        }
    }

    /// Once a program is seen to read its input, `Part 2: 0` is an answer although it never changes.
    fn fill_constants(&self, chosen: &mut Chosen<'s, 't>) {
        if chosen.iter().all(Option::is_none) {
            return;
        }
        for &part in self.parts {
            let is_stated = |slot: &&Slot<'_>| {
                let (sample, place) = (slot.sample, &slot.sample.spot.1);
                sample.label == Some((part, true))
                    && !slot.is_noise
                    && !slot.varies
                    && self.evidence.is_usual(slot)
                    && sample.line[..place.start].trim_end().ends_with([':', '='])
                    && place.end == sample.line.len()
            };
            chosen[part.index()] =
                chosen[part.index()].or_else(|| self.slots.iter().find(is_stated));
        }
    }

    /// With `--part`, the user has said what a lone answer is for.
    fn only_answer(&self, part: Part, chosen: &Chosen<'s, 't>) -> Option<&'s Slot<'t>> {
        let is_unlabelled =
            |slot: &&Slot<'_>| slot.sample.label.is_none_or(|(label, _)| label == part);
        match (&*chosen.iter().flatten().collect::<Vec<_>>(), &*self.spare(chosen)) {
            ([other], _) => Some(**other).filter(is_unlabelled),
            ([], [only]) => Some(only.slot),
            ([], _) => {
                let is_last =
                    |slot: &Slot<'_>| !slot.place.repeats || slot.sample.later_in_family == 0;
                let near =
                    self.candidates.iter().rev().filter(|each| {
                        is_last(each.slot) && self.evidence.is_near(each.slot, part)
                    });
                let last = near.map(|each| each.slot).max_by_key(|slot| slot.sample.order());
                let is_count = |slot: &&Slot<'_>| {
                    self.candidates.is_empty() && slot.varies && !slot.is_noise && is_last(slot)
                };
                last.or_else(|| self.slots.iter().find(is_count))
            }
            _ => None,
        }
    }
}
