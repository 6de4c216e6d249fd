//! Tells a program that does not read the input that it is given, and so cannot be judged.

use super::slots::{Evidence, Slot};
use super::trials::{Stream, Trial};

/// Whether a program prints numbers, and the same ones whatever its input. `own` is the answers to
/// the user's input, which give it away even among numbers that change by themselves.
pub(super) fn ignores_input(evidence: &Evidence<'_, '_>, own: &[i128]) -> bool {
    let parts = evidence.cases.puzzle.all_parts();
    let slots: Vec<_> = [Stream::Stdout, Stream::Stderr]
        .into_iter()
        .flat_map(|stream| evidence.slots(stream))
        .collect();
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
