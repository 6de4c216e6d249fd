//! The inputs that a program is tried on, in order.

use std::marker::PhantomData;

use anyhow::Result;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Mistake, Workbench};

use crate::input::Input;
use crate::parts;

/// One input.
#[derive(Clone)]
pub struct Case {
    /// Where it comes from, as a sentence goes on after "on".
    pub origin: String,
    pub text: String,
    /// What the program is given: the text, in the encoding of the file that it came from.
    pub bytes: Vec<u8>,
}

impl Case {
    /// Gives `text`, whose lines end with LF, the line ends of `model`: a program may be wrong just
    /// because of those.
    pub fn with_line_ends_of(model: &str, origin: String, text: &str) -> Self {
        let text = if model.ends_with(['\n', '\r']) { text } else { text.trim_end_matches('\n') };
        let text = text.replace('\n', if model.contains("\r\n") { "\r\n" } else { "\n" });
        Self { origin, bytes: text.clone().into(), text }
    }
}

pub struct Cases<P> {
    file: Option<Case>,
    witnesses: Vec<String>,
    seed: u64,
    generated: u32,
    puzzle: PhantomData<P>,
}

impl<P: Workbench> Cases<P> {
    /// Refuses a file that lacks an answer, before the program is run on anything.
    pub fn new(file: Option<Input>, parts: &[Part], seed: u64, generated: u32) -> Result<Self> {
        let file = file.map(|input| {
            let text = input.text()?.into_owned();
            let puzzle = input.parse::<P>(&text)?;
            for &part in parts {
                puzzle.solve(part).map_err(|reason| parts::no_answer(part, &reason))?;
            }
            anyhow::Ok(Case { origin: input.name, text, bytes: input.bytes })
        });
        let mut witnesses = Vec::new();
        for witness in P::MISTAKES.iter().filter_map(Mistake::witness_text) {
            if witness != P::EXAMPLE && !witnesses.contains(&witness) {
                witnesses.push(witness);
            }
        }
        let generated = if P::GENERATOR.is_some() { generated } else { 0 };
        Ok(Self { file: file.transpose()?, witnesses, seed, generated, puzzle: PhantomData })
    }

    pub fn count(&self) -> u64 {
        (1 + self.witnesses.len() + self.file.iter().len()) as u64 + u64::from(self.generated)
    }

    /// The example comes first.
    pub fn all(&self) -> impl Iterator<Item = Case> {
        let example = self.made_here("the example".to_owned(), P::EXAMPLE);
        let witness = |text: &String| self.made_here("an edge case".to_owned(), text);
        let generated = (0..self.generated).filter_map(|index| {
            let size = growing_size(index, self.generated, P::GENERATOR?.real_size);
            self.generate(index, size)
        });
        let fixed = [example].into_iter().chain(self.witnesses.iter().map(witness));
        fixed.chain(self.file.clone()).chain(generated)
    }

    /// Two inputs of real size, if the puzzle has a generator.
    pub fn of_real_size(&self) -> Vec<Case> {
        (0..2).filter_map(|index| self.generate(index, P::GENERATOR?.real_size)).collect()
    }

    fn generate(&self, index: u32, size: usize) -> Option<Case> {
        let seed = self.seed.wrapping_add(index.into());
        let origin = format!("the input of `gen {} --seed {seed} --size {size}`", P::NAME);
        Some(self.made_here(origin, &P::GENERATOR?.generate(seed, size)))
    }

    /// Ends with a newline unless the user's file does not.
    fn made_here(&self, origin: String, text: &str) -> Case {
        let unterminated =
            self.file.as_ref().is_some_and(|file| !file.text.ends_with(['\n', '\r']));
        Case::with_line_ends_of(if unterminated { "" } else { "\n" }, origin, text)
    }
}

/// From 2 up to an eighth of the real size, slowly at first, and the real size for the last two.
/// Those two then take most of the time.
fn growing_size(index: u32, count: u32, real_size: usize) -> usize {
    let small = count.saturating_sub(2);
    if index >= small {
        return real_size;
    }
    let grown = u128::from(index).pow(2) * (real_size / 8) as u128 / u128::from(small).pow(2);
    2 + usize::try_from(grown).unwrap_or_default()
}

#[test]
fn sizes_grow_and_end_real() {
    let sizes = |count| (0..count).map(|index| growing_size(index, count, 800)).collect::<Vec<_>>();
    assert_eq!(sizes(7), [2, 6, 18, 38, 66, 800, 800]);
    assert_eq!(sizes(1), [800]);
}
