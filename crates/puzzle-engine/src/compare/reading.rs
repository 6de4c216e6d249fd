//! Which of a program's numbers is its answer to each part, learned by watching all its runs.

use puzzle_kit::puzzle::Part;

use super::matching::Reader;
use super::slots::{Evidence, Place};
use super::trials::{Stream, Trial};

/// Where each part's answer is, if that can be told.
pub(super) type Places = [Option<Place>; Part::ALL.len()];

/// The places of the answers. Some languages print to stderr, so that is tried after stdout.
pub(super) fn places(evidence: &Evidence<'_, '_>, wanted: &[Part]) -> Places {
    for stream in [Stream::Stdout, Stream::Stderr] {
        let slots = evidence.slots(stream);
        let reader = Reader::new(evidence, &slots);
        let mut chosen = reader.by_evidence();
        // Among errors, or in what a crash has cut short, order tells nothing.
        if stream == Stream::Stdout && evidence.trials.iter().all(Trial::finished) {
            reader.fill(&mut chosen, wanted);
        }
        if chosen.iter().any(Option::is_some) {
            return chosen.map(|slot| slot.map(|slot| slot.place.clone()));
        }
    }
    Places::default()
}
