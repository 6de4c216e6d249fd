//! Checks of a puzzle's workbench.

use std::collections::BTreeSet;

use puzzle_kit::workbench::{Attempt, Mistake, Workbench};

use crate::answers;

/// Asserts that each mistake is exposed by its witness, and named. Returns the wrong answers, for a
/// snapshot.
#[must_use]
pub fn expose_mistakes<P: Workbench>() -> String {
    let mut lines = Vec::new();
    for mistake in P::MISTAKES {
        let (id, text) = (mistake.id, &mistake.witness_text().expect("there is a generator"));
        let puzzle = &text.parse::<P>().expect("the witness is valid");
        let exposed = lines.len();
        for part in P::parts() {
            let right = puzzle.solve(part).expect("the witness has every answer");
            for wrong in BTreeSet::from_iter((mistake.answers)(Attempt { text, puzzle, part })) {
                assert_ne!(wrong, right.into(), "{id} is not exposed in part {part}");
                let named = Attempt { text, puzzle, part }.diagnose(wrong);
                assert!(named.iter().any(|named| named.id == id), "{id} is not named");
                lines.push(format!("{id}, part {part}: {wrong} instead of {right}"));
            }
        }
        assert!(lines.len() > exposed, "{id} applies to no part");
    }
    lines.join("\n")
}

/// Asserts that the tuned and plain paths agree on generated inputs, and that `keeps_promises`
/// holds for every input that `compare` could make: witnesses, generated and shrunk ones.
pub fn check_cases<P: Workbench>(keeps_promises: impl Fn(&str) -> bool) {
    let generator = P::GENERATOR.expect("there is a generator");
    let generated = (2..20).chain([generator.real_size]).zip(0..);
    let generated = generated.map(|(size, seed)| generator.generate(seed, size));
    for text in generated.chain(P::MISTAKES.iter().filter_map(Mistake::witness_text)) {
        assert!(keeps_promises(&text), "{text}");
        let plain = P::parse_plainly(&text).expect("the case is valid");
        let expected: Vec<_> =
            P::PLAIN_PARTS.iter().map(|part| Ok(part(&plain).unwrap())).collect();
        assert_eq!(answers(&text.parse::<P>().unwrap()), expected, "{text}");
        for smaller in P::smaller(&text).take(60) {
            assert!(smaller.len() < text.len() && keeps_promises(&smaller), "{smaller}");
        }
    }
}
