//! The known mistakes of one part, and how a user can confirm one on a small input.

use std::cmp::Reverse;
use std::collections::HashMap;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use serde::Serialize;

use crate::entry::Entry;
use crate::workbench::{AnyWorkbench, PlainInput, VariantInfo};

/// A known mistake that fits the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NamedMistake {
    pub id: &'static str,
    pub hint: &'static str,
    /// The variant.
    pub detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirm: Option<Confirmation>,
    /// Whether it gives the same answers as an earlier one on every input, and need not be shown.
    pub duplicate: bool,
}

/// A small input on which a mistake shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Confirmation {
    /// What to do with the input, in sentences.
    pub text: String,
    pub input: String,
    pub right: Answer,
    /// What this mistake gives.
    pub wrong: Answer,
    /// What both mistakes of a pair give, if that is something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub together: Option<Answer>,
}

impl NamedMistake {
    pub(crate) fn other_part(other: Part) -> Self {
        let hint =
            "Check which part your program prints, and that each part has a total of its own.";
        Self::general("other-part", hint, format!("this is the answer to part {other}"))
    }

    pub(crate) fn example_answer() -> Self {
        let hint = "Your program may still read an example. Check which file it opens.";
        Self::general("example-answer", hint, "this is the answer to an example".to_owned())
    }

    fn general(id: &'static str, hint: &'static str, detail: String) -> Self {
        Self { id, hint, detail, confirm: None, duplicate: false }
    }
}

/// How many mistakes a report shows: it leaves out the duplicates.
pub(crate) fn count(mistakes: &[NamedMistake]) -> usize {
    mistakes.iter().filter(|mistake| !mistake.duplicate).count()
}

/// As [`count`], for pairs.
pub(crate) fn count_pairs(pairs: &[Vec<NamedMistake>]) -> usize {
    pairs.iter().filter(|pair| !pair[0].duplicate).count()
}

/// The start of a sentence that says what some mistakes give.
pub(crate) fn subject(mistakes: &[NamedMistake]) -> String {
    match count(mistakes) {
        0 => "No known mistake gives".to_owned(),
        1 => "One known mistake gives".to_owned(),
        count => format!("Each of {count} known mistakes gives"),
    }
}

/// One variant, or a pair. Each is an index into [`AnyWorkbench::variants`].
pub(crate) type Variants = Vec<usize>;

/// The answer on each witness. Variants that have the same ones are taken to be one function.
type WitnessAnswers = Vec<Option<Answer>>;

struct Witness<'a> {
    text: String,
    plain: Box<dyn PlainInput + 'a>,
    right: Answer,
}

pub(crate) struct KnownMistakes<'a> {
    workbench: &'a dyn AnyWorkbench,
    part: Part,
    /// Smallest first.
    witnesses: Vec<Witness<'a>>,
}

impl<'a> KnownMistakes<'a> {
    pub fn new(puzzle: &Entry, workbench: &'a dyn AnyWorkbench, part: Part) -> Self {
        let mut texts = (puzzle.witnesses)(part);
        texts.sort_by_key(String::len);
        let read = |text: String| {
            let plain = workbench.read(&text).ok()?;
            Some(Witness { right: plain.answer(part, &[]).ok()?, plain, text })
        };
        Self { workbench, part, witnesses: texts.into_iter().filter_map(read).collect() }
    }

    /// Each variant by itself.
    pub fn singles(&self) -> Vec<Variants> {
        (0..self.workbench.variants(self.part).len()).map(|variant| vec![variant]).collect()
    }

    /// Every two variants that can be made together.
    pub fn pairs(&self) -> Vec<Variants> {
        let variants = self.workbench.variants(self.part);
        let paired: Vec<_> =
            (0..variants.len()).filter(|&variant| variants[variant].pairs).collect();
        let mut pairs = Vec::new();
        for (at, &second) in paired.iter().enumerate() {
            for &first in &paired[..at] {
                if self.workbench.can_combine(self.part, first, second) {
                    pairs.push(vec![first, second]);
                }
            }
        }
        pairs
    }

    /// Of the witnesses that keep the promises of real inputs, each that tells some variants, or the
    /// right solver, apart when no smaller one does.
    pub fn telling_witnesses(&self) -> Vec<&str> {
        let solvers = [self.singles(), vec![Vec::new()]].concat();
        // Solvers that have not been told apart yet are in the same group.
        let (mut groups, mut count) = (vec![0; solvers.len()], 1);
        let mut telling = Vec::new();
        for witness in self.witnesses.iter().filter(|witness| witness.plain.keeps_promises()) {
            let mut new_groups = HashMap::new();
            for (group, variants) in groups.iter_mut().zip(&solvers) {
                let (answer, next) =
                    (witness.plain.answer(self.part, variants).ok(), new_groups.len());
                *group = *new_groups.entry((*group, answer)).or_insert(next);
            }
            if new_groups.len() > count {
                count = new_groups.len();
                telling.push(&*witness.text);
            }
        }
        telling
    }

    /// Names each variant of each single or pair. `secret` is an answer that must not be shown.
    pub fn name(&self, fitting: &[Variants], secret: Option<&Answer>) -> Vec<Vec<NamedMistake>> {
        let answers: Vec<_> = fitting.iter().map(|made| self.witness_answers(made)).collect();
        let right = self.witness_answers(&[]);
        let name_all = |(at, made): (usize, &Variants)| {
            // Nothing is known about variants that no witness exposes.
            let duplicate = answers[at] != right && answers[..at].contains(&answers[at]);
            let name = |&variant: &usize| {
                let VariantInfo { id, hint, detail, .. } =
                    &self.workbench.variants(self.part)[variant];
                let confirm = self.confirmation(variant, made, &answers, secret);
                NamedMistake { id, hint, detail: detail.clone(), confirm, duplicate }
            };
            made.iter().map(name).collect()
        };
        fitting.iter().enumerate().map(name_all).collect()
    }

    /// The smallest witness of `variant` that tells what was `made` from the most `rivals`. In a
    /// pair, the other variant must not hide it, and should make no difference.
    fn confirmation(
        &self,
        variant: usize,
        made: &[usize],
        rivals: &[WitnessAnswers],
        secret: Option<&Answer>,
    ) -> Option<Confirmation> {
        let others: Vec<_> = made.iter().copied().filter(|&other| other != variant).collect();
        let [alone, together, without] =
            [&[variant], made, &others].map(|variants| self.witness_answers(variants));
        let exposing = (0..self.witnesses.len()).filter(|&at| {
            let right = &self.witnesses[at].right;
            let shown = [Some(right), alone[at].as_ref(), together[at].as_ref()];
            alone[at].as_ref().is_some_and(|wrong| wrong != right)
                && secret.is_none_or(|secret| !shown.contains(&Some(secret)))
        });
        let at = exposing.min_by_key(|&at| {
            let is_hidden = without[at] == together[at];
            let told_apart = rivals.iter().filter(|rival| rival[at] != together[at]).count();
            (is_hidden, Reverse(told_apart), together[at] != alone[at])
        })?;
        let Witness { text: input, right, .. } = &self.witnesses[at];
        let wrong = alone[at].clone()?;
        let together = together[at].clone().filter(|together| *together != wrong);
        let both = together.as_ref().map(|both| format!(", and the two together give {both}"));
        let text = format!(
            "To confirm, run your program on the input below. It should give {right}. This mistake \
             gives {wrong}{}.",
            both.unwrap_or_default()
        );
        Some(Confirmation { text, input: input.clone(), right: right.clone(), wrong, together })
    }

    fn witness_answers(&self, variants: &[usize]) -> WitnessAnswers {
        self.witnesses
            .iter()
            .map(|witness| witness.plain.answer(self.part, variants).ok())
            .collect()
    }
}
