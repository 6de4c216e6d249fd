//! Checks of a puzzle's workbench.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::Workbench;

use crate::solving::answers;

fn generated<P: Workbench>(sizes: impl IntoIterator<Item = usize>) -> Vec<String> {
    let generator = P::GENERATOR.expect("there is a generator");
    (0..).zip(sizes).map(|(seed, size)| generator.generate(seed, size)).collect()
}

/// Asserts that the witnesses tell apart any two sets of rules that generated inputs do, and that
/// each variant shows in some part. Returns where each first shows, for a snapshot.
#[must_use]
pub fn expose_mistakes<P: Workbench>(sizes: &[usize]) -> String {
    let parse = |texts: &[String]| -> Vec<_> {
        texts.iter().map(|text| P::parse_plainly(text).expect("the input is valid")).collect()
    };
    let others = parse(&generated::<P>(sizes.iter().copied()));
    let (mut lines, mut is_exposed) = (Vec::new(), Vec::new());
    for part in P::parts() {
        let mut texts = P::witnesses(part);
        texts.sort_by_key(String::len);
        let witnesses = parse(&texts);
        let results = |rules: &P::Rules| {
            [&witnesses, &others].map(|inputs| answers_by::<P>(inputs, part, rules))
        };
        let mut seen = vec![("the right rules".to_owned(), results(&P::Rules::default()))];
        for mistake in P::mistakes(part) {
            for variant in mistake.variants {
                let mut rules = P::Rules::default();
                (variant.change)(&mut rules);
                seen.push((format!("{}: {}", mistake.id, variant.detail), results(&rules)));
            }
        }
        is_exposed.resize(seen.len(), false);
        let [right, _] = &seen[0].1;
        for (at, (name, [wrong, elsewhere])) in seen.iter().enumerate().skip(1) {
            let twin = seen[..at].iter().find(|(_, [other, _])| other == wrong);
            if let Some((twin, [_, twin_elsewhere])) = twin {
                assert_eq!(
                    elsewhere, twin_elsewhere,
                    "part {part}: no witness tells {name} from {twin}"
                );
            }
            let Some(first) = (0..right.len()).find(|&at| wrong[at] != right[at]) else { continue };
            is_exposed[at] = true;
            let length = texts[first].lines().count();
            let same = twin.map(|(twin, _)| format!("; same as {twin}")).unwrap_or_default();
            lines.push(format!(
                "part {part}, {name}: {} for {} on {length} lines{same}",
                wrong[first], right[first]
            ));
        }
    }
    assert!(is_exposed[1..].iter().all(|&is_exposed| is_exposed), "a variant shows in no part");
    lines.join("\n")
}

fn answers_by<P: Workbench>(inputs: &[P::Plain], part: Part, rules: &P::Rules) -> Vec<Answer> {
    inputs.iter().map(|input| P::answer(input, part, rules).expect("there is an answer")).collect()
}

/// Asserts that the tuned and plain paths agree, and that `looks_real` holds for every input that
/// `compare` could make: witnesses, generated and shrunk ones.
pub fn check_cases<P: Workbench>(looks_real: impl Fn(&str) -> bool) {
    let keeps_promises = |text: &String| P::keeps_promises(&P::parse_plainly(text).unwrap());
    let witnesses: Vec<_> = P::parts().flat_map(P::witnesses).collect();
    let generated =
        generated::<P>((2..20).chain(P::GENERATOR.map(|generator| generator.real_size)));
    for text in generated.into_iter().chain(witnesses).filter(keeps_promises) {
        assert!(looks_real(&text), "{text}");
        let plain = P::parse_plainly(&text).unwrap();
        let right = |part| Ok(P::answer(&plain, part, &P::Rules::default()).unwrap());
        assert_eq!(answers(&text.parse::<P>().unwrap()), P::parts().map(right).collect::<Vec<_>>());
        for smaller in P::smaller(&plain).take(150).filter(keeps_promises) {
            assert!(
                smaller != text && smaller.len() <= text.len() && looks_real(&smaller),
                "{smaller}"
            );
        }
    }
}
