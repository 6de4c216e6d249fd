//! Gives each part the number that matches it.
//!
//! An answer changes with the input, stays the same when the input does, and for a right part
//! equals ours at the same place in every run. A number that is sometimes wrong belongs to the part
//! whose answer, or known mistake, it matches most often.

use puzzle_kit::puzzle::Part;

use super::slots::{Evidence, Fit, Slot};

/// The slot of each part's answer, as far as it is known.
pub(super) type Chosen<'s, 't> = [Option<&'s Slot<'t>>; Part::ALL.len()];

/// A slot that could be an answer, with its fit to each part.
pub(super) struct Candidate<'s, 't> {
    pub slot: &'s Slot<'t>,
    pub fits: Vec<Fit>,
    /// The part that it matches best, if it convincingly matches any.
    pub owner: Option<Part>,
}

pub(super) struct Reader<'s, 't, 'c> {
    pub evidence: &'s Evidence<'t, 'c>,
    pub slots: &'s [Slot<'t>],
    pub candidates: Vec<Candidate<'s, 't>>,
    pub parts: &'static [Part],
}

impl<'s, 't, 'c> Reader<'s, 't, 'c> {
    pub fn new(evidence: &'s Evidence<'t, 'c>, slots: &'s [Slot<'t>]) -> Self {
        let parts = evidence.cases.puzzle.all_parts();
        let candidate = |slot: &'s Slot<'t>| {
            let fits: Vec<_> = parts.iter().map(|&part| evidence.fit(slot, part)).collect();
            let best = parts.iter().rev().max_by_key(|part| fits[part.index()]);
            let owner = best.copied().filter(|part| fits[part.index()].is_convincing);
            let is_plausible = !slot.is_noise && !slot.is_line_count && evidence.is_usual(slot);
            let is_sometimes_right = owner.is_some_and(|part| fits[part.index()].right > 1);
            // A list's first item can look just like a program that stops after one line.
            let is_item =
                slot.sample.is_in_list && !owner.is_some_and(|part| evidence.is_right(slot, part));
            (!is_item && (owner.is_some() && !slot.is_noise || is_sometimes_right || is_plausible))
                .then_some(Candidate { slot, fits, owner })
        };
        let candidates = slots.iter().filter(|slot| slot.varies).filter_map(candidate).collect();
        Self { evidence, slots, candidates, parts }
    }

    pub fn by_evidence(&self) -> Chosen<'s, 't> {
        let choose = |candidates: &[&Candidate<'s, 't>]| {
            Part::ALL.map(|part| self.best_for(part, candidates))
        };
        let mut candidates: Vec<_> = self.candidates.iter().collect();
        let mut chosen = choose(&candidates);
        // Of a line that repeats, an earlier one counts only if the later ones are answers too.
        let all = || chosen.iter().flatten();
        let is_overtaken = |slot: &&Slot<'_>| {
            let later = all().filter(|other| {
                other.sample.family == slot.sample.family
                    && other.sample.spot.0 > slot.sample.spot.0
            });
            slot.place.repeats && later.count() < slot.sample.later_in_family
        };
        if all().any(is_overtaken) {
            candidates
                .retain(|each| !each.slot.place.repeats || each.slot.sample.later_in_family == 0);
            chosen = choose(&candidates);
        }
        // A wrong number in a repeating line, before a line that is an answer, is just debugging.
        let last_plain = chosen
            .iter()
            .flatten()
            .filter(|slot| !slot.place.repeats)
            .map(|slot| slot.sample.order())
            .max();
        for &part in self.parts {
            chosen[part.index()].take_if(|slot| {
                slot.place.repeats
                    && Some(slot.sample.order()) < last_plain
                    && !self.evidence.is_right(slot, part)
            });
        }
        chosen
    }

    fn best_for(&self, part: Part, candidates: &[&Candidate<'s, 't>]) -> Option<&'s Slot<'t>> {
        let claimed = || candidates.iter().rev().filter(|each| self.claim(each) == Some(part));
        let is_labelled = |each: &Candidate<'_, '_>| each.slot.sample.label == Some((part, true));
        let rank = |each: &&&Candidate<'_, '_>| {
            let Candidate { slot, fits, .. } = each;
            let is_right = self.evidence.is_right(slot, part);
            (
                is_right,
                fits[part.index()],
                is_labelled(each),
                !slot.place.repeats,
                self.evidence.is_usual(slot),
            )
        };
        let best = claimed().max_by_key(rank)?;
        // The right number may be printed on the way to a wrong one that is called the answer.
        let overrules = |each: &&&Candidate<'_, '_>| {
            is_labelled(each)
                && !is_labelled(best)
                && !each.slot.place.repeats
                && each.owner == Some(part)
                && each.slot.sample.order() > best.slot.sample.order()
        };
        Some(claimed().filter(overrules).max_by_key(rank).unwrap_or(best).slot)
    }

    /// The part that a candidate stands for, by its numbers and its label.
    fn claim(&self, candidate: &Candidate<'_, '_>) -> Option<Part> {
        let is_labelled =
            |part| self.candidates.iter().any(|each| each.slot.sample.label == Some((part, true)));
        match (candidate.slot.sample.label, candidate.owner) {
            // Someone who edits part 1 into part 2 often leaves the label.
            (_, Some(owner))
                if self.evidence.is_right(candidate.slot, owner) && !is_labelled(owner) =>
            {
                Some(owner)
            }
            (Some((part, true)), _) | (Some((part, false)), None) => Some(part),
            (_, owner) => owner,
        }
        .filter(|part| self.parts.contains(part))
    }
}
