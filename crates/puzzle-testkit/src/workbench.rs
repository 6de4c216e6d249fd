//! Checks of a puzzle's workbench.

use std::collections::BTreeMap;

use proptest::strategy::Strategy;
use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::Workbench;

use crate::property::for_all;

/// Asserts that the tuned path, and the solver that can make mistakes, give the rules' answers.
pub fn solvers_follow_the_rules<P: Workbench>(cases: u32, valid: impl Strategy<Value = String>) {
    for_all(cases, valid, |text| assert_solvers_agree::<P>(&text));
}

fn assert_solvers_agree<P: Workbench>(text: &str) {
    let (plain, puzzle) = (parse_one::<P>(text), text.parse::<P>().unwrap());
    let comparable = |answer: Result<Answer, NoAnswer>| match answer {
        Ok(answer) => answer.to_string(),
        Err(reason) => format!("no answer ({reason})"),
    };
    for part in P::parts() {
        let right = comparable(P::solve_plainly(&plain, part));
        let others = [
            ("`Puzzle::PARTS` in src/lib.rs", puzzle.solve(part)),
            (
                "`Workbench::answer` in src/workbench.rs or src/workbench/, with the default settings,",
                P::answer(&plain, part, &P::Settings::default()),
            ),
        ];
        for (solver, answer) in others {
            let answer = comparable(answer);
            assert!(
                answer == right,
                "two solvers in crates/{} disagree on part {part}:\n  \
                 {solver} gives {answer}\n  \
                 src/rules.rs, through `Workbench::solve_plainly`, gives {right}\n\
                 The input is:\n{text}",
                P::NAME
            );
        }
    }
}

/// Asserts that the solvers agree, and that `looks_real` holds, for every input that `compare`
/// could make: probes, witnesses, generated and shrunk ones.
pub fn check_cases<P: Workbench>(looks_real: impl Fn(&str) -> bool) {
    let keeps_promises = |text: &String| P::keeps_promises(&parse_one::<P>(text));
    let probes: Vec<_> = P::parts().flat_map(P::probes).map(|probe| probe.input).collect();
    assert!(probes.iter().all(keeps_promises), "a probe breaks the promises of real inputs");
    let witnesses: Vec<_> = P::parts().flat_map(P::witnesses).chain(probes).collect();
    let generated =
        generated::<P>((2..20).chain(P::GENERATOR.map(|generator| generator.real_size)));
    for text in generated.into_iter().chain(witnesses).filter(keeps_promises) {
        assert!(looks_real(&text), "{text}");
        assert_solvers_agree::<P>(&text);
        let plain = parse_one::<P>(&text);
        for smaller in P::smaller(&plain).take(150).filter(keeps_promises) {
            assert!(
                smaller != text && smaller.len() <= text.len() && looks_real(&smaller),
                "{smaller}"
            );
        }
    }
}

/// Asserts that each variant changes some answer, to a witness, the example, or a generated input of
/// one of `sizes`.
pub fn every_mistake_shows<P: Workbench>(sizes: &[usize]) {
    let mut shows = BTreeMap::new();
    for part in P::parts() {
        let mut texts = [P::witnesses(part), generated::<P>(sizes.to_vec())].concat();
        texts.push(P::EXAMPLE.to_owned());
        let inputs = parse::<P>(&texts);
        let right = answers::<P>(&inputs, part, &P::Settings::default());
        for (name, settings) in variants::<P>(part) {
            *shows.entry(name).or_default() |= answers::<P>(&inputs, part, &settings) != right;
        }
    }
    shows.retain(|_, shows: &mut bool| !*shows);
    assert!(shows.is_empty(), "these change no answer: {:?}", shows.keys());
}

/// The rule that the probes name for each variant, for a snapshot. Asserts that a variant which
/// passes them all is caught by one of `compare`'s other cases, or shows on no input like a real one.
#[must_use]
pub fn describe_probes<P: Workbench>(sizes: &[usize]) -> String {
    let like_real = |texts: &[String]| -> Vec<_> {
        parse::<P>(texts).into_iter().filter(P::keeps_promises).collect()
    };
    let generated = like_real(&generated::<P>(sizes.to_vec()));
    let mut lines = Vec::new();
    for part in P::parts() {
        let (probes, witnesses) = (P::probes(part), like_real(&P::witnesses(part)));
        let inputs =
            parse::<P>(&probes.iter().map(|probe| probe.input.clone()).collect::<Vec<_>>());
        let right = |inputs| answers::<P>(inputs, part, &P::Settings::default());
        for (name, settings) in variants::<P>(part) {
            let shows_on = |inputs| answers::<P>(inputs, part, &settings) != right(inputs);
            let got = answers::<P>(&inputs, part, &settings);
            let caught = match got.iter().zip(right(&inputs)).position(|(got, right)| *got != right)
            {
                Some(at) => P::diagnose(part, &got).map_or(probes[at].rule, |found| found.rule).id,
                None if shows_on(&witnesses) => "(an extra case)",
                None => {
                    assert!(!shows_on(&generated), "part {part}: nothing catches {name}");
                    "(changes no real input's answer)"
                }
            };
            lines.push(format!("part {part}, {caught}: {name}"));
        }
    }
    lines.join("\n")
}

/// A variant's answers to the witnesses and to generated inputs.
struct Results {
    name: String,
    on_witnesses: Vec<Answer>,
    on_generated: Vec<Answer>,
}

/// Where each variant first shows, for a snapshot. Asserts that two which the witnesses expose, but
/// do not tell apart, also agree on generated inputs of `sizes`.
#[must_use]
pub fn describe_witnesses<P: Workbench>(sizes: &[usize]) -> String {
    let generated = parse::<P>(&generated::<P>(sizes.to_vec()));
    let mut lines = Vec::new();
    for part in P::parts() {
        let mut texts = P::witnesses(part);
        texts.sort_by_key(String::len);
        let witnesses = parse::<P>(&texts);
        let results = |(name, settings)| Results {
            name,
            on_witnesses: answers::<P>(&witnesses, part, &settings),
            on_generated: answers::<P>(&generated, part, &settings),
        };
        let right = results((String::new(), P::Settings::default()));
        let all: Vec<_> = variants::<P>(part).into_iter().map(results).collect();
        for (at, Results { name, on_witnesses, on_generated }) in all.iter().enumerate() {
            let is_wrong = |&witness: &usize| on_witnesses[witness] != right.on_witnesses[witness];
            let Some(first) = (0..texts.len()).find(is_wrong) else {
                if *on_generated != right.on_generated {
                    lines.push(format!("part {part}, {name}: has no witness"));
                }
                continue;
            };
            let mut same = String::new();
            if let Some(twin) = all[..at].iter().find(|other| other.on_witnesses == *on_witnesses) {
                let complaint = format!("part {part}: no witness tells {name} from {}", twin.name);
                assert_eq!(*on_generated, twin.on_generated, "{complaint}");
                same = format!("; same as {}", twin.name);
            }
            let (wrong, right) = (&on_witnesses[first], &right.on_witnesses[first]);
            let length = texts[first].lines().count();
            lines.push(format!("part {part}, {name}: {wrong} for {right} on {length} lines{same}"));
        }
    }
    lines.join("\n")
}

/// The name and the settings of each variant.
fn variants<P: Workbench>(part: Part) -> Vec<(String, P::Settings)> {
    let mut variants = Vec::new();
    for mistake in P::mistakes(part).into_iter().filter(|mistake| mistake.parts.contains(&part)) {
        for variant in mistake.variants {
            let mut settings = P::Settings::default();
            (variant.change)(&mut settings);
            variants.push((format!("{}: {}", mistake.id, variant.detail), settings));
        }
    }
    variants
}

fn generated<P: Workbench>(sizes: impl IntoIterator<Item = usize>) -> Vec<String> {
    let Some(generator) = P::GENERATOR else { return Vec::new() };
    (0..).zip(sizes).map(|(seed, size)| generator.generate(seed, size)).collect()
}

fn parse<P: Workbench>(texts: &[String]) -> Vec<P::Plain> {
    texts.iter().map(|text| parse_one::<P>(text)).collect()
}

fn parse_one<P: Workbench>(text: &str) -> P::Plain {
    P::parse_plainly(text).unwrap_or_else(|error| {
        panic!(
            "the grammar of crates/{} refuses an input from its `probes`, `witnesses`, `GENERATOR` \
             or `smaller`: {error}\nThe input is:\n{text}",
            P::NAME
        )
    })
}

fn answers<P: Workbench>(inputs: &[P::Plain], part: Part, settings: &P::Settings) -> Vec<Answer> {
    let answer = |input| P::answer(input, part, settings).expect("there is an answer");
    inputs.iter().map(answer).collect()
}
