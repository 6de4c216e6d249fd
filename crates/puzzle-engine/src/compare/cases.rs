//! The inputs that a program is tried on.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use puzzle_kit::answer::Answer;
use puzzle_kit::decode::decode;
use puzzle_kit::puzzle::Part;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::mistakes::KnownMistakes;
use crate::probes::{self, ListedProbe};
use crate::workbench::{AnyWorkbench, PlainInput};

/// How many seeds are tried for one case that keeps the promises of real inputs.
const ATTEMPTS: u64 = 50;

/// Where a case comes from. A shrunk one keeps the origin of the case that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Example,
    /// A probe of this part, with its number.
    Probe(Part, usize),
    /// A witness, with its place among the edge cases.
    Witness(usize),
    Generated {
        seed: u64,
        size: usize,
    },
    /// The user's own input.
    File,
}

pub(super) struct Case {
    pub origin: Origin,
    pub is_shrunk: bool,
    pub text: Arc<str>,
    /// As the generator counts it.
    pub size: usize,
    pub lines: usize,
    pub is_real_size: bool,
    pub keeps_promises: bool,
    /// By part.
    pub right: Vec<Option<Answer>>,
    /// By part, and then by variant.
    mistaken: [OnceLock<Vec<Option<Answer>>>; Part::ALL.len()],
}

impl Case {
    pub fn right(&self, part: Part) -> Option<&Answer> {
        self.right.get(part.index())?.as_ref()
    }
}

/// How a text ends its lines.
pub(super) struct SavedAs {
    pub line_end: &'static str,
    /// What follows the last word.
    pub ending: String,
}

/// Makes cases that are saved as the user's input is, since their program may rely on that.
pub(super) struct Cases<'a> {
    pub puzzle: &'a Entry,
    pub workbench: &'a dyn AnyWorkbench,
    /// Both are by part.
    pub mistakes: Vec<KnownMistakes<'a>>,
    pub probes: Vec<Vec<ListedProbe>>,
    pub file: Option<&'a Input>,
    pub file_case: Option<Arc<Case>>,
    /// The bytes of the input that cases are saved like.
    model: &'a [u8],
    pub saved_as: SavedAs,
    real_size: usize,
    /// The one part to solve, since the others of a user's own puzzle may be unfinished, or never end.
    only: Option<Part>,
}

impl<'a> Cases<'a> {
    pub fn new(
        puzzle: &'a Entry,
        workbench: &'a dyn AnyWorkbench,
        file: Option<&'a Input>,
        saved_like: Option<&'a Input>,
        judged_alone: Option<Part>,
    ) -> Result<Self, Error> {
        let mistakes =
            puzzle.all_parts().iter().map(|&part| KnownMistakes::new(puzzle, workbench, part));
        let probes = puzzle.all_parts().iter().map(|&part| probes::list(puzzle, part));
        let mut cases = Self {
            puzzle,
            workbench,
            mistakes: mistakes.collect(),
            probes: probes.map(Result::unwrap_or_default).collect(),
            file,
            file_case: None,
            model: &[],
            saved_as: SavedAs { line_end: "\n", ending: "\n".to_owned() },
            real_size: puzzle.generator.map_or(0, |generator| generator.real_size),
            only: judged_alone.filter(|_| !puzzle.is_reference),
        };
        let Some(model) = file.or(saved_like) else { return Ok(cases) };
        model.read(puzzle, |text| {
            // A program may have the size of its own input written into it.
            let size = workbench.read(text)?.size();
            if is_about_real(size, cases.real_size) {
                cases.real_size = size;
            }
            cases.model = &model.bytes;
            cases.saved_as.line_end =
                ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
            let ending = &text[text.trim_end_matches(['\r', '\n']).len()..];
            ending[ending.len().saturating_sub(4)..].clone_into(&mut cases.saved_as.ending);
            if file.is_some() {
                cases.file_case = cases.case(Origin::File, text).map(Arc::new);
            }
            Ok(())
        })?;
        Ok(cases)
    }

    pub fn example(&self) -> Option<Arc<Case>> {
        self.written(Origin::Example, self.puzzle.example).map(Arc::new)
    }

    /// The probes of some parts, and then other inputs on which the known mistakes show, since random
    /// ones rarely expose them all.
    pub fn edge_cases(&self, parts: &[Part]) -> Vec<Arc<Case>> {
        let probes = parts.iter().flat_map(|part| &self.probes[part.index()]);
        let mut all: Vec<_> =
            probes.map(|probe| (Origin::Probe(probe.part, probe.number), &*probe.input)).collect();
        for text in parts.iter().flat_map(|part| self.mistakes[part.index()].telling_witnesses()) {
            if text != self.puzzle.example && all.iter().all(|&(_, other)| other != text) {
                all.push((Origin::Witness(all.len()), text));
            }
        }
        all.into_iter()
            .filter_map(|(origin, text)| self.written(origin, text))
            .map(Arc::new)
            .collect()
    }

    /// Two small cases of one size whose answers differ in every part. They tell answers from counts.
    pub fn twins(&self, seed: u64) -> Vec<Arc<Case>> {
        let mut cases =
            (0..ATTEMPTS).filter_map(|more| self.generated(seed.wrapping_add(more), 10));
        let Some(first) = cases.next() else { return Vec::new() };
        let differs = |other: &Arc<Case>| {
            first.right.iter().zip(&other.right).all(|(a, b)| a.is_none() || a != b)
        };
        let second = cases.find(differs);
        [first].into_iter().chain(second).collect()
    }

    /// `count` cases that grow from 2 to a sixteenth of the real size, slowly at first. Together,
    /// the usual 30 then cost half a real one.
    pub fn small(&self, seed: u64, count: u32) -> impl Iterator<Item = Arc<Case>> + Send {
        (0..count).filter_map(move |index| {
            let grown =
                u128::from(index).pow(3) * (self.real_size / 16) as u128 / u128::from(count).pow(3);
            self.generated(seed.wrapping_add(index.into()), 2 + usize::try_from(grown).ok()?)
        })
    }

    /// The generated case of real size with this number, from 0.
    pub fn of_real_size(&self, seed: u64, number: u32) -> Option<Arc<Case>> {
        self.generated(seed.wrapping_add(number.into()), self.real_size)
    }

    fn generated(&self, seed: u64, size: usize) -> Option<Arc<Case>> {
        let generator = self.puzzle.generator?;
        let seeds = (0..ATTEMPTS).map(|attempt| seed.wrapping_add(1000 * attempt));
        let mut cases = seeds.filter_map(|seed| {
            self.written(Origin::Generated { seed, size }, &generator.generate(seed, size))
        });
        cases.find(|case| case.keeps_promises).map(Arc::new)
    }

    /// A case for `text`, whose lines end with LF, if it is valid.
    pub fn written(&self, origin: Origin, text: &str) -> Option<Case> {
        self.written_as(origin, text, &self.saved_as)
    }

    pub fn written_as(&self, origin: Origin, text: &str, form: &SavedAs) -> Option<Case> {
        self.case(
            origin,
            &(text.trim_end_matches('\n').replace('\n', form.line_end) + &form.ending),
        )
    }

    /// Whether any input of the user's was named or found.
    pub fn has_model(&self) -> bool {
        !self.model.is_empty()
    }

    fn case(&self, origin: Origin, text: &str) -> Option<Case> {
        let right = {
            let solver = (self.puzzle.parse)(text).ok()?;
            let is_solved = |part| self.only.is_none_or(|only| only == part);
            let solve = |&part: &Part| if is_solved(part) { solver(part).ok() } else { None };
            self.puzzle.all_parts().iter().map(solve).collect()
        };
        let plain = self.workbench.read(text).ok()?;
        Some(Case {
            origin,
            is_shrunk: false,
            text: text.into(),
            size: plain.size(),
            lines: text.lines().count(),
            is_real_size: match self.puzzle.generator {
                Some(_) => 2 * plain.size() >= self.real_size,
                None => origin == Origin::File && !text.lines().eq(self.puzzle.example.lines()),
            },
            keeps_promises: plain.keeps_promises(),
            right,
            mistaken: Default::default(),
        })
    }

    /// What the program is given. The user's own input is given byte for byte.
    pub fn bytes<'c>(&'c self, case: &'c Case) -> Cow<'c, [u8]> {
        let marked = || format!("\u{feff}{}", case.text);
        match self.model {
            _ if case.origin == Origin::File && !case.is_shrunk => self.model.into(),
            [0xef, 0xbb, 0xbf, ..] => marked().into_bytes().into(),
            [0xff, 0xfe, ..] => marked().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff, ..] => marked().encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => case.text.as_bytes().into(),
        }
    }

    /// A case is parsed again when it is needed, since a parsed one can be several times as large.
    pub fn parse(&self, case: &Case) -> Box<dyn PlainInput + 'a> {
        self.workbench.read(&case.text).expect("a case is made only of a valid text")
    }

    /// The answer for each variant of each known mistake.
    pub fn mistaken_answers<'c>(&self, case: &'c Case, part: Part) -> &'c [Option<Answer>] {
        case.mistaken[part.index()].get_or_init(|| {
            let (plain, singles) = (self.parse(case), &self.mistakes[part.index()].singles());
            singles.iter().map(|single| plain.answer(part, single).ok()).collect()
        })
    }

    /// Where a case comes from, worded to follow "on".
    pub fn describe(&self, case: &Case) -> String {
        let origin = match case.origin {
            Origin::Example => "the example".to_owned(),
            Origin::Probe(part, number) => format!("probe {number} of part {part}"),
            Origin::Witness(_) => "an edge case".to_owned(),
            Origin::Generated { seed, size } => {
                format!("a generated input (seed {seed}, size {size})")
            }
            Origin::File => self.file.map(|file| file.name.clone()).unwrap_or_default(),
        };
        if case.is_shrunk { format!("an input shrunk from {origin}") } else { origin }
    }
}

fn is_about_real(size: usize, real_size: usize) -> bool {
    (real_size.div_ceil(2)..=2 * real_size).contains(&size)
}

/// Tells which files are a user's own input to a puzzle: valid, of half to twice the real size, and
/// keeping the promises of real inputs. Only a file with one of the lengths is worth reading.
pub fn input_test(puzzle: &Entry) -> (Range<u64>, impl Fn(&[u8]) -> bool) {
    let real_bytes = puzzle.generate(0, None).map_or(0, |text| text.len() as u64);
    let real_size = puzzle.generator.map_or(0, |generator| generator.real_size);
    let workbench = (puzzle.workbench)();
    let is_input = move |bytes: &[u8]| {
        let plain = decode(bytes).and_then(|text| workbench.read(&text));
        plain.is_ok_and(|plain| is_about_real(plain.size(), real_size) && plain.keeps_promises())
    };
    (real_bytes / 4..real_bytes * 8, is_input)
}
