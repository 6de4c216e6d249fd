//! The inputs that a program is tried on.

use std::sync::OnceLock;

use puzzle_kit::answer::Answer;
use puzzle_kit::decode::decode;
use puzzle_kit::puzzle::Part;

use crate::causes::Catalogue;
use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::rulebook::{Plain, Rulebook};

/// How many seeds are tried for one case that keeps the promises of real inputs.
const ATTEMPTS: u64 = 50;

/// Where a case comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Example,
    Witness,
    Generated {
        seed: u64,
        size: usize,
    },
    /// The user's input, with its name.
    File(String),
}

pub(super) struct Case<'a> {
    pub origin: Origin,
    pub text: String,
    /// What the program is given.
    pub bytes: Vec<u8>,
    pub is_real_size: bool,
    pub plain: Box<dyn Plain + 'a>,
    /// By part.
    right: Vec<Option<i128>>,
    by_slip: [OnceLock<Vec<Option<i128>>>; Part::ALL.len()],
}

impl Case<'_> {
    pub fn right(&self, part: Part) -> Option<i128> {
        self.right[part.index()]
    }

    /// The answer of someone who makes these slips.
    pub fn answer(&self, part: Part, slips: &[usize]) -> Option<i128> {
        self.plain.answer(part, slips).ok()?.number()
    }

    /// The answer for each single slip of `catalogue`.
    pub fn slip_answers(&self, part: Part, catalogue: &Catalogue<'_>) -> &[Option<i128>] {
        let all = || catalogue.singles.iter().map(|slip| self.answer(part, slip)).collect();
        self.by_slip[part.index()].get_or_init(all)
    }
}

/// Makes cases that are saved as the user's input is, since their program may rely on that.
pub(super) struct Cases<'a> {
    pub puzzle: &'a Entry,
    rulebook: &'a dyn Rulebook,
    /// By part.
    pub catalogues: Vec<Catalogue<'a>>,
    file: Option<&'a Input>,
    line_end: &'static str,
    /// What follows the last word.
    ending: String,
    real_size: usize,
}

impl<'a> Cases<'a> {
    pub fn new(
        puzzle: &'a Entry,
        rulebook: &'a dyn Rulebook,
        file: Option<&'a Input>,
    ) -> Result<Self, Error> {
        let catalogues =
            puzzle.all_parts().iter().map(|&part| Catalogue::new(rulebook, part)).collect();
        let real_size = puzzle.generator.map_or(0, |generator| generator.real_size);
        let (line_end, ending) = ("\n", "\n".to_owned());
        let mut cases = Self { puzzle, rulebook, catalogues, file, line_end, ending, real_size };
        if let Some(file) = file {
            file.read(|text| {
                let size = rulebook.read(text)?.size();
                // A program may have the size of its own input written into it.
                cases.real_size = if is_near(size, real_size) { size } else { real_size };
                cases.line_end =
                    ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
                let ending = &text[text.trim_end_matches(['\r', '\n']).len()..];
                ending[ending.len().saturating_sub(4)..].clone_into(&mut cases.ending);
                Ok(())
            })?;
        }
        Ok(cases)
    }

    /// The user's input, byte for byte.
    pub fn file(&self) -> Option<Case<'a>> {
        let Input { name, bytes } = self.file?;
        self.case(Origin::File(name.clone()), decode(bytes).ok()?.into_owned(), bytes.clone())
    }

    /// The same case, for another run.
    pub fn again(&self, case: &Case<'_>) -> Option<Case<'a>> {
        self.case(case.origin.clone(), case.text.clone(), case.bytes.clone())
    }

    pub fn example(&self) -> Option<Case<'a>> {
        self.written(Origin::Example, self.puzzle.example)
    }

    /// A small case on which even a program with a known mistake answers otherwise than on the
    /// example, so that two runs tell whether it reads its input.
    pub fn probe(&self, seed: u64, example: &Case<'_>) -> Option<Case<'a>> {
        let alike = |case: &Case<'_>| {
            let in_part = |(&part, catalogue)| {
                let both = case
                    .slip_answers(part, catalogue)
                    .iter()
                    .zip(example.slip_answers(part, catalogue));
                (
                    case.right(part) == example.right(part),
                    both.filter(|(own, other)| own == other).count(),
                )
            };
            self.puzzle.all_parts().iter().zip(&self.catalogues).map(in_part).max()
        };
        (0..4).filter_map(|more| self.generated(seed, 10 + more)).min_by_key(alike)
    }

    /// Inputs on which the known mistakes show, since random ones rarely expose them all.
    pub fn witnesses(&self, parts: &[Part]) -> Vec<Case<'a>> {
        let catalogues = parts.iter().map(|part| &self.catalogues[part.index()]);
        let mut texts: Vec<_> = catalogues.flat_map(Catalogue::telling_witnesses).collect();
        texts.sort_by_key(|&text| (text.len(), text));
        texts.dedup();
        texts.retain(|&text| text != self.puzzle.example);
        texts.into_iter().filter_map(|text| self.written(Origin::Witness, text)).collect()
    }

    /// `count` cases that grow from 2 to a sixteenth of the real size, slowly at first. Together,
    /// the usual 30 then cost half a real one.
    pub fn small(&self, seed: u64, count: u32) -> impl Iterator<Item = Case<'a>> + Send {
        (0..count).filter_map(move |index| {
            let grown =
                u128::from(index).pow(3) * (self.real_size / 16) as u128 / u128::from(count).pow(3);
            self.generated(seed.wrapping_add(index.into()), 2 + usize::try_from(grown).ok()?)
        })
    }

    pub fn of_real_size(&self, seed: u64, count: u32) -> impl Iterator<Item = Case<'a>> + Send {
        (0..count).filter_map(move |index| {
            self.generated(seed.wrapping_add(index.into()), self.real_size)
        })
    }

    fn generated(&self, seed: u64, size: usize) -> Option<Case<'a>> {
        let seeds = (0..ATTEMPTS).map(|attempt| seed.wrapping_add(1000 * attempt));
        let mut cases = seeds.filter_map(|seed| {
            self.written(
                Origin::Generated { seed, size },
                &self.puzzle.generator?.generate(seed, size),
            )
        });
        cases.find(|case| case.plain.keeps_promises())
    }

    /// A case for `text`, whose lines end with LF, if it is valid.
    pub fn written(&self, origin: Origin, text: &str) -> Option<Case<'a>> {
        let text = text.trim_end_matches('\n').replace('\n', self.line_end) + &self.ending;
        let marked = format!("\u{feff}{text}");
        let bytes = match self.file.map(|file| &file.bytes[..]) {
            Some([0xef, 0xbb, 0xbf, ..]) => marked.into(),
            Some([0xff, 0xfe, ..]) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Some([0xfe, 0xff, ..]) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.clone().into(),
        };
        self.case(origin, text, bytes)
    }

    fn case(&self, origin: Origin, text: String, bytes: Vec<u8>) -> Option<Case<'a>> {
        let (solver, plain) = ((self.puzzle.parse)(&text).ok()?, self.rulebook.read(&text).ok()?);
        let right = |&part| solver(part).ok().as_ref().and_then(Answer::number);
        let right = self.puzzle.all_parts().iter().map(right).collect();
        let is_real_size = self.real_size > 0 && 2 * plain.size() >= self.real_size;
        Some(Case { origin, text, bytes, is_real_size, plain, right, by_slip: Default::default() })
    }
}

fn is_near(size: usize, real_size: usize) -> bool {
    (real_size.div_ceil(2)..=2 * real_size).contains(&size)
}

/// Tells which files are a user's own input to a puzzle: valid, and of half to twice the real size.
pub struct InputTest {
    rulebook: Box<dyn Rulebook>,
    real_size: usize,
    real_bytes: u64,
}

impl InputTest {
    #[must_use]
    pub fn new(puzzle: &Entry) -> Self {
        let real_bytes = puzzle.generate(0, None).map_or(0, |text| text.len() as u64);
        let real_size = puzzle.generator.map_or(0, |generator| generator.real_size);
        Self { rulebook: (puzzle.rulebook)(), real_size, real_bytes }
    }

    /// Whether a file of this length is worth reading, in any encoding.
    #[must_use]
    pub fn could_pass(&self, length: u64) -> bool {
        (self.real_bytes / 4..self.real_bytes * 8).contains(&length)
    }

    #[must_use]
    pub fn passes(&self, bytes: &[u8]) -> bool {
        let plain = decode(bytes).and_then(|text| self.rulebook.read(&text));
        plain.is_ok_and(|plain| is_near(plain.size(), self.real_size))
    }
}
