//! Which of a program's numbers is its answer to each part, learned by watching all its runs.

use puzzle_kit::puzzle::Part;

use super::matching::Reader;
use super::slots::{Evidence, Place};
use super::trials::{Stream, Trial};

/// Where each part's answer is, if that can be told.
pub(super) type Places = [Option<Place>; Part::ALL.len()];

/// The places of the answers.
pub(super) fn places(evidence: &Evidence<'_, '_>, wanted: &[Part]) -> Places {
    let [stdout, stderr] = [Stream::Stdout, Stream::Stderr].map(|stream| evidence.slots(stream));
    let reader = Reader::new(evidence, &stdout);
    let mut chosen = reader.by_evidence();
    // Some languages print to stderr.
    let on_stderr =
        chosen.iter().all(Option::is_none).then(|| Reader::new(evidence, &stderr).by_evidence());
    match on_stderr.filter(|chosen| chosen.iter().any(Option::is_some)) {
        Some(on_stderr) => chosen = on_stderr,
        // In what a crash has cut short, order tells nothing.
        None if evidence.trials.iter().all(Trial::finished) => reader.fill(&mut chosen, wanted),
        None => (),
    }
    chosen.map(|slot| slot.map(|slot| slot.place.clone()))
}
