//! Which puzzle an input is for, and what was read of it.

use std::collections::HashSet;

use puzzle_kit::characters::{is_line_end, without_file_marks};
use puzzle_kit::decode::decode;
use puzzle_kit::grammar::Syntax;
use puzzle_kit::text::unrecognized;
use puzzle_kit::workbench::{Measure, Unit};
use puzzle_kit::{ErrorKind, ParseError};
use serde::Serialize;

use crate::entry::Entry;
use crate::error::{Error, Refusal};
use crate::input::{Input, accepting};
use crate::numbers::grouped;
use crate::table::PUZZLES;

#[derive(Default, Serialize)]
pub struct Inspected {
    pub puzzle: Option<&'static str>,
    /// What was read, such as "2,503 rounds".
    pub size: Option<String>,
    /// What may not be as the user meant it.
    pub warnings: Vec<String>,
    /// Whether it is valid and has at least half the real size, and so is no mere piece of an input.
    #[serde(rename = "whole")]
    pub is_whole: bool,
    pub refusal: Option<Box<Refusal>>,
    /// Whether the user must say which puzzle it is for.
    #[serde(rename = "unsure")]
    pub is_unsure: bool,
}

/// Reads an input for the chosen puzzle, or else for the one that it looks like.
pub fn inspect(chosen: Option<&Entry>, input: &Input) -> Result<Inspected, Error> {
    let puzzle = chosen.or_else(|| recognize(&decode(&input.bytes).ok()?));
    let read = input.read(|text| {
        let puzzle = puzzle.ok_or_else(|| unrecognized(text))?;
        Ok((puzzle, measures(puzzle, text)?, is_joined_to_example(puzzle, text)))
    });
    let mut report = Inspected { puzzle: puzzle.map(|puzzle| puzzle.name), ..Inspected::default() };
    match read {
        Ok((puzzle, measures, is_joined)) => {
            let sizes: Vec<_> = measures.iter().map(|each| count(each.count, each.unit)).collect();
            report.size = (!sizes.is_empty()).then(|| sizes.join(", "));
            report.is_whole = measures.first().is_some_and(|size| 2 * size.count >= size.real);
            report.warnings.extend(measures.into_iter().find_map(unusual));
            if is_joined {
                let warning = "this starts or ends with the example; delete those lines unless they \
                               are in your input";
                report.warnings.push(warning.to_owned());
            }
            report.warnings.extend(input.skipped_comments(puzzle));
        }
        Err(Error::Refused(refusal)) => {
            report.is_unsure = puzzle.is_none() && refusal.error.kind() == ErrorKind::Unexpected;
            report.refusal = Some(refusal);
        }
        Err(error) => return Err(error),
    }
    Ok(report)
}

fn measures(puzzle: &Entry, text: &str) -> Result<Vec<Measure>, ParseError> {
    let workbench = (puzzle.workbench)();
    let plain = workbench.read(text)?;
    let size = puzzle.generator.map(|generator| Measure {
        unit: generator.unit,
        count: plain.size(),
        real: generator.real_size,
        spread: generator.real_spread,
    });
    Ok(size.into_iter().chain(plain.other_measures()).collect())
}

/// As when an input is pasted into a box that still holds the example.
fn is_joined_to_example(puzzle: &Entry, text: &str) -> bool {
    let (text, example) = (text.trim(), puzzle.example.trim());
    text != example && (text.starts_with(example) || text.ends_with(example))
}

fn count(size: usize, unit: Unit) -> String {
    format!("{} {}", grouped(size), if size == 1 { unit.one } else { unit.many })
}

fn unusual(Measure { unit, count: size, real, spread }: Measure) -> Option<String> {
    let about = if spread > 0 { "about " } else { "" };
    let this = if size < real { "shorter" } else { "longer" };
    (size.abs_diff(real) > spread).then(|| {
        let [size, real] = [size, real].map(|number| count(number, unit));
        format!("with {size}, this is {this} than a real input, which has {about}{real}")
    })
}

/// The puzzle that accepts a text, or else the only one whose example most of its lines look like.
fn recognize(text: &str) -> Option<&'static Entry> {
    accepting(text).or_else(|| {
        let lines: Vec<_> = openings(without_file_marks(text)).collect();
        let mut fitting = PUZZLES.iter().filter(|puzzle| {
            let known: HashSet<_> = openings(puzzle.example).collect();
            let alike = lines.iter().filter(|line| known.contains(line)).count();
            // One line alone says too little.
            alike > 1 && 2 * alike > lines.len()
        });
        fitting.next().filter(|_| fitting.next().is_none())
    })
}

/// How a line begins.
#[derive(PartialEq, Eq, Hash)]
enum Opening {
    LoneNumber,
    NumberAndMore,
    /// Its first letters, in upper case.
    Word(String),
}

fn openings(text: &str) -> impl Iterator<Item = Opening> {
    text.split(is_line_end).filter_map(|line| {
        let data = str::from_utf8(Syntax::LENIENT.skip_filler(line.as_bytes())).ok()?;
        let mut words = data.split_whitespace().take_while(|word| !word.starts_with('#'));
        let first = words.next()?.trim_start_matches('"');
        Some(if !first.starts_with(|c: char| c.is_ascii_digit()) {
            Opening::Word(first.split(|c: char| !c.is_alphabetic()).next()?.to_uppercase())
        } else if words.next().is_none() {
            Opening::LoneNumber
        } else {
            Opening::NumberAndMore
        })
    })
}

#[test]
fn a_faulty_input_is_recognized_by_most_of_its_lines() {
    for (text, puzzle) in [
        ("1\n123456789\n3 # three\n", Some("monkey-market")),
        ("1,234,567\n2,345,678\n", Some("monkey-market")),
        ("1x 2\n3 4\n\nADD 1 ALL\n", Some("whirlpool")),
        ("# mine\n\n7 Y\nb x\nC Z\n", Some("rps")),
        ("1\nA Y\n", None),
        ("1 2 3 2024", None),
        ("Dear diary\n", None),
        ("", None),
    ] {
        assert_eq!(recognize(text).map(|puzzle| puzzle.name), puzzle, "{text}");
    }
}
