//! Which of a program's numbers is its answer to each part, learned by watching all its runs.
//!
//! An answer changes with the input, stays the same when the input does, and for a right part
//! equals ours at the same place in every run. A number that is sometimes wrong belongs to the part
//! whose answer, or known mistake, it matches most often. What is left is told by its order.

use puzzle_kit::puzzle::Part;

use super::output::{Anchor, Nth};
use super::slots::{Evidence, Fit, Place, Slot};
use super::trials::Trial;
use crate::numbers::Grouping;

/// Where each part's answer is, if that can be told.
pub(super) type Places = [Option<Place>; Part::ALL.len()];

type Chosen<'s, 't> = [Option<&'s Slot<'t>>; Part::ALL.len()];

/// The places of the answers. Some languages print to stderr, so that is tried after stdout.
pub(super) fn places(evidence: &Evidence<'_, '_>, wanted: &[Part]) -> Places {
    for stream in 0..2 {
        let slots = evidence.slots(stream);
        let reader = Reader::new(evidence, &slots, wanted);
        let chosen = if stream == 0 { reader.choose() } else { reader.by_evidence() };
        if chosen.iter().any(Option::is_some) {
            return chosen.map(|slot| slot.map(|slot| slot.place.clone()));
        }
    }
    Places::default()
}

/// Whether a program prints numbers, and the same ones whatever its input. `own` is the answers to
/// the user's input, which give it away even among numbers that change by themselves.
pub(super) fn ignores_input(evidence: &Evidence<'_, '_>, own: &[i128]) -> bool {
    let parts = evidence.cases.puzzle.all_parts();
    let slots: Vec<_> = (0..2).flat_map(|stream| evidence.slots(stream)).collect();
    let is_right =
        |slot: &Slot<'_>| slot.varies && parts.iter().any(|&part| evidence.is_right(slot, part));
    let steady = || slots.iter().filter(|slot| !slot.is_noise);
    let is_constant = |slot: &Slot<'_>| !slot.varies && evidence.is_usual(slot);
    let is_own = |slot: &Slot<'_>| slot.sample.value >= 100 && own.contains(&slot.sample.value);
    let follows =
        |slot: &Slot<'_>| slot.varies && parts.iter().any(|&part| evidence.is_near(slot, part));
    evidence.trials.iter().all(Trial::finished)
        && evidence.trials.len() > 1
        && !slots.iter().any(is_right)
        && (steady().any(|slot| is_constant(slot) && is_own(slot)) && !steady().any(follows)
            || steady().any(is_constant) && steady().all(is_constant))
}

/// A slot that could be an answer, with its fit to each part.
struct Candidate<'s, 't> {
    slot: &'s Slot<'t>,
    fits: Vec<Fit>,
    /// The part that it matches best, if it convincingly matches any.
    owner: Option<Part>,
}

struct Reader<'s, 't, 'c> {
    evidence: &'s Evidence<'t, 'c>,
    slots: &'s [Slot<'t>],
    candidates: Vec<Candidate<'s, 't>>,
    parts: &'static [Part],
    wanted: &'s [Part],
}

impl<'s, 't, 'c> Reader<'s, 't, 'c> {
    fn new(evidence: &'s Evidence<'t, 'c>, slots: &'s [Slot<'t>], wanted: &'s [Part]) -> Self {
        let parts = evidence.cases.puzzle.all_parts();
        let candidate = |slot: &'s Slot<'t>| {
            let fits: Vec<_> = parts.iter().map(|&part| evidence.fit(slot, part)).collect();
            let best = parts.iter().rev().max_by_key(|part| fits[part.index()]);
            let owner = best.copied().filter(|part| fits[part.index()].is_convincing);
            let is_plausible = !slot.is_noise && !slot.is_line_count && evidence.is_usual(slot);
            let is_sometimes_right = owner.is_some_and(|part| fits[part.index()].right > 1);
            (owner.is_some() && !slot.is_noise || is_sometimes_right || is_plausible)
                .then_some(Candidate { slot, fits, owner })
        };
        let candidates = slots.iter().filter(|slot| slot.varies).filter_map(candidate).collect();
        Self { evidence, slots, candidates, parts, wanted }
    }

    fn choose(&self) -> Chosen<'s, 't> {
        let mut chosen = self.by_evidence();
        if self.evidence.trials.iter().all(Trial::finished) {
            self.fill_by_order(&mut chosen);
            self.fill_constants(&mut chosen);
            if let [part] = *self.wanted
                && chosen[part.index()].is_none()
            {
                chosen[part.index()] = self.only_answer(part, &chosen);
            }
        }
        chosen
    }

    fn by_evidence(&self) -> Chosen<'s, 't> {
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
