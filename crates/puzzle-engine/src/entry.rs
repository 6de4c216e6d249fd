//! A puzzle without its types, so that each job is written and compiled once.

use puzzle_kit::answer::Answer;
use puzzle_kit::decode::MAX_BYTES;
use puzzle_kit::grammar::Syntax;
use puzzle_kit::puzzle::{NoAnswer, Part, Puzzle};
use puzzle_kit::text::parse_tidied;
use puzzle_kit::workbench::{Column, Diagnosis, Generator, Probe, Workbench};
use puzzle_kit::{ParseError, panics};
use serde::Serialize;

use crate::bare::Bare;
use crate::error::Error;
use crate::workbench::{self, AnyWorkbench};

/// A puzzle, as every job takes it.
#[derive(Clone)]
pub struct Entry {
    pub name: &'static str,
    pub alias: Option<&'static str>,
    pub source: &'static str,
    pub author: Option<&'static str>,
    pub url: Option<&'static str>,
    pub example: &'static str,
    /// How many parts it has.
    pub parts: usize,
    /// Whether it is one of this project's puzzles, whose solvers are known to be right.
    pub is_reference: bool,
    /// The puzzles that a refused input may be meant for.
    pub(crate) others: &'static [Self],
    pub(crate) syntax: Syntax,
    pub(crate) parse: fn(&str) -> Result<Solver, ParseError>,
    /// The rest is the puzzle's [`Workbench`]. This has the items that need its types.
    pub(crate) workbench: fn() -> Box<dyn AnyWorkbench>,
    pub(crate) generator: Option<Generator>,
    pub(crate) step_heading: &'static str,
    pub(crate) witnesses: fn(Part) -> Vec<String>,
    pub(crate) probes: fn(Part) -> Vec<Probe>,
    pub(crate) diagnose: fn(Part, &[Answer]) -> Option<Diagnosis>,
    pub(crate) needs_all_probes: bool,
    pub(crate) trace_columns: fn(Part) -> &'static [Column],
    pub(crate) opened_columns: &'static [Column],
    pub(crate) choices: fn(Part) -> Option<&'static str>,
    pub(crate) is_choice: fn(&str) -> bool,
    pub(crate) modulus_bits: Option<u32>,
    pub(crate) adds_up_lines: bool,
    pub(crate) other_examples: &'static [&'static str],
}

/// The sizes that a puzzle can generate.
#[derive(Serialize)]
pub struct Sizes {
    /// What a size counts, in the plural.
    pub unit: &'static str,
    pub real: usize,
    pub largest: usize,
}

/// Which tools work for a part. No other may be offered as a next step.
#[derive(Clone, Copy, Serialize)]
pub struct Tools {
    pub probes: bool,
    pub trace: bool,
    pub compare: bool,
}

/// Solves the parts of one input, by the tuned path.
pub(crate) type Solver = Box<dyn Fn(Part) -> Result<Answer, NoAnswer>>;

fn solver<P: Puzzle>(puzzle: P) -> Solver {
    Box::new(move |part| panics::as_no_answer(&|| puzzle.solve(part)))
}

impl Entry {
    /// The entry for one of this project's puzzles. Its grammar reads any text as it is.
    #[must_use]
    pub const fn reference<P: Workbench>() -> Self {
        Self { is_reference: true, parse: |text| text.parse().map(solver::<P>), ..Self::of::<P>() }
    }

    /// The entry for a puzzle with a workbench.
    #[must_use]
    pub const fn of<P: Workbench>() -> Self {
        Self::new::<P, P>()
    }

    /// The entry for a puzzle that has only its answers.
    #[must_use]
    pub const fn without_workbench<P: Puzzle>() -> Self {
        Self::new::<P, Bare<P>>()
    }

    const fn new<P: Puzzle, W: Workbench>() -> Self {
        assert!(matches!(P::PARTS.len(), 1..=3), "a puzzle has one, two or three `PARTS`");
        Self {
            name: P::NAME,
            alias: P::ALIAS,
            source: P::SOURCE,
            author: P::AUTHOR,
            url: P::URL,
            example: P::EXAMPLE,
            parts: P::PARTS.len(),
            is_reference: false,
            others: &[],
            syntax: P::SYNTAX,
            generator: W::GENERATOR,
            step_heading: W::STEP_HEADING,
            parse: |text| parse_tidied(text).map(solver::<P>),
            workbench: workbench::of::<W>,
            witnesses: W::witnesses,
            probes: W::probes,
            diagnose: W::diagnose,
            needs_all_probes: W::NEEDS_ALL_PROBES,
            trace_columns: W::trace_columns,
            opened_columns: W::OPENED_COLUMNS,
            choices: W::choices,
            is_choice: W::is_choice,
            modulus_bits: W::MODULUS_BITS,
            adds_up_lines: W::ADDS_UP_LINES,
            other_examples: W::OTHER_EXAMPLES,
        }
    }

    /// The same puzzle, whose refusals say which of `others` an input fits.
    #[must_use]
    pub fn among(&self, others: &'static [Self]) -> Self {
        Self { others, ..*self }
    }

    /// A valid input for a seed, of real size unless a size is given.
    pub fn generate(&self, seed: u64, size: Option<usize>) -> Result<String, Error> {
        let generator = self.generator.ok_or(self.lacks("generator"))?;
        let size = size.unwrap_or(generator.real_size);
        if !(1..=generator.largest_size).contains(&size) {
            let valid = format!("must be from 1 to {} for {}", generator.largest_size, self.name);
            return Err(Error::BadOption { option: "size", valid });
        }
        Ok(generator.generate(seed, size))
    }

    /// The sizes for a front end that takes no input of more than `most_bytes`.
    #[must_use]
    pub fn sizes(&self, most_bytes: usize) -> Option<Sizes> {
        let Generator { unit, real_size, largest_size, .. } = self.generator?;
        let fitting = largest_size / MAX_BYTES.div_ceil(most_bytes.max(1));
        let round = 10usize.pow(fitting.checked_ilog10().unwrap_or(0));
        let largest = (fitting / round * round).max(real_size);
        Some(Sizes { unit: unit.many, real: real_size, largest })
    }

    /// Without a generator, `compare` does not know what a real input is like, and cannot find one.
    #[must_use]
    pub fn has_generator(&self) -> bool {
        self.generator.is_some()
    }

    #[must_use]
    pub fn tools(&self, part: Part) -> Tools {
        // `compare` starts with the example, and reads only numbers.
        let answer = (self.parse)(self.example).ok().and_then(|solver| solver(part).ok());
        Tools {
            probes: !(self.probes)(part).is_empty(),
            trace: !(self.trace_columns)(part).is_empty(),
            compare: answer.is_some_and(|answer| answer.number().is_some()),
        }
    }

    #[must_use]
    pub fn all_parts(&self) -> &'static [Part] {
        &Part::ALL[..self.parts]
    }

    /// The part that is named, or else all.
    pub fn chosen(&self, part: Option<Part>) -> Result<Vec<Part>, Error> {
        match part {
            None => Ok(self.all_parts().into()),
            Some(part) if part.number() <= self.parts => Ok(vec![part]),
            Some(part) => Err(Error::NoSuchPart { puzzle: self.name, part, last: self.parts }),
        }
    }

    /// Says whose solver a verdict rests on, if that is the user's own.
    pub(crate) fn own_solver_note(&self) -> Option<String> {
        let note =
            format!("That is judged by your own solver for {}, which may be wrong.", self.name);
        (!self.is_reference).then_some(note)
    }

    pub(crate) fn lacks(&self, what: &'static str) -> Error {
        Error::Lacks { puzzle: self.name, what }
    }
}
