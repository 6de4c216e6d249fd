//! What was read of an input.

use puzzle_kit::ErrorKind;
use puzzle_kit::decode::decode;
use puzzle_kit::text::unrecognized;
use puzzle_kit::workbench::{Measure, Unit};
use serde::Serialize;

use crate::entry::Entry;
use crate::error::{Error, Refusal};
use crate::input::Input;
use crate::numbers::grouped;
use crate::workbench::PlainInput;

#[derive(Default, Serialize)]
pub struct Inspected {
    pub puzzle: Option<&'static str>,
    /// What was read, such as "2,503 rounds".
    pub size: Option<String>,
    /// What may not be as the user meant it.
    pub warnings: Vec<String>,
    pub refusal: Option<Box<Refusal>>,
    /// Whether the user must say which puzzle it is for.
    #[serde(rename = "unsure")]
    pub is_unsure: bool,
}

/// Reads an input for its puzzle, or says why none was found.
pub fn inspect(puzzle: Option<&Entry>, input: &Input) -> Result<Inspected, Error> {
    let read = match puzzle {
        Some(puzzle) => input.read(puzzle, |text| {
            Ok((puzzle, measures(puzzle, &*(puzzle.workbench)().read(text)?)))
        }),
        None => Err(input.refusal(match decode(&input.bytes) {
            Ok(text) => unrecognized(&text),
            Err(error) => error,
        })),
    };
    let mut report = Inspected { puzzle: puzzle.map(|puzzle| puzzle.name), ..Inspected::default() };
    match read {
        Ok((puzzle, measures)) => {
            let sizes: Vec<_> = measures.iter().map(|each| count(each.count, each.unit)).collect();
            report.size = (!sizes.is_empty()).then(|| sizes.join(", "));
            report.warnings.extend(measures.into_iter().find_map(unusual));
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

/// What was read of a valid input. A large one is not read again for that, and is no mere piece.
#[must_use]
pub fn size(puzzle: &Entry, input: &Input) -> Option<String> {
    const MOST_BYTES: usize = 1 << 20;
    if input.bytes.len() > MOST_BYTES {
        return None;
    }
    if !puzzle.has_generator() {
        let lines = decode(&input.bytes).ok()?.lines().count();
        return Some(count(lines, Unit { one: "line", many: "lines" }));
    }
    inspect(Some(puzzle), input).ok()?.size
}

pub(crate) fn measures(puzzle: &Entry, plain: &dyn PlainInput) -> Vec<Measure> {
    let size = puzzle.generator.map(|generator| Measure {
        unit: generator.unit,
        count: plain.size(),
        real: generator.real_size,
        spread: generator.real_spread,
    });
    size.into_iter().chain(plain.other_measures()).collect()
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
