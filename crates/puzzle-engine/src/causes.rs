//! The known mistakes of one part, and how a user can confirm one on a small input.

use std::cmp::Reverse;
use std::collections::HashSet;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use serde::Serialize;

use crate::rulebook::{Plain, Rulebook, Slip};

/// A known mistake that fits the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cause {
    pub id: &'static str,
    pub hint: &'static str,
    /// The variant.
    pub detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confirm: Option<Confirmation>,
    /// Whether it gives the same answers as an earlier cause on every input, and need not be shown.
    pub duplicate: bool,
}

/// A small input on which a mistake shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Confirmation {
    pub input: String,
    pub right: Answer,
    /// What this mistake gives.
    pub wrong: Answer,
    /// What both mistakes of a pair give, if that is something else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub together: Option<Answer>,
}

impl Cause {
    pub(crate) fn other_part(other: Part) -> Self {
        let hint =
            "Check which part your program prints, and that each part has a total of its own.";
        Self::general("other-part", hint, format!("this is the answer to part {other}"))
    }

    pub(crate) fn example_answer() -> Self {
        let hint = "Your program still reads the example. Check which file it opens.";
        Self::general("example-answer", hint, "this is the example's answer".to_owned())
    }

    fn general(id: &'static str, hint: &'static str, detail: String) -> Self {
        Self { id, hint, detail, confirm: None, duplicate: false }
    }
}

/// The slips that someone is supposed to have made: one, or a pair.
pub(crate) type Theory = Vec<usize>;

struct Witness<'a> {
    text: String,
    plain: Box<dyn Plain + 'a>,
    right: Answer,
}

/// What a theory gives on each witness. Theories with equal ones are the same function.
type Signature = Vec<Option<Answer>>;

pub(crate) struct Catalogue<'a> {
    rulebook: &'a dyn Rulebook,
    part: Part,
    /// Smallest first.
    witnesses: Vec<Witness<'a>>,
    /// The slips that can change this part's answer.
    pub singles: Vec<Theory>,
}

impl<'a> Catalogue<'a> {
    pub fn new(rulebook: &'a dyn Rulebook, part: Part) -> Self {
        let mut texts = rulebook.witnesses(part);
        texts.sort_by_key(String::len);
        let read = |text: String| {
            let plain = rulebook.read(&text).ok()?;
            Some(Witness { right: plain.answer(part, &[]).ok()?, plain, text })
        };
        let witnesses: Vec<_> = texts.into_iter().filter_map(read).collect();
        let is_exposed = |theory: &Theory| {
            let mut answers = witnesses.iter().map(|w| (w.plain.answer(part, theory), &w.right));
            answers.any(|(answer, right)| answer.is_ok_and(|answer| answer != *right))
        };
        let singles = (0..rulebook.slips(part).len()).map(|slip| vec![slip]).filter(is_exposed);
        Self { rulebook, part, singles: singles.collect(), witnesses }
    }

    /// Every two slips that can be made together.
    pub fn pairs(&self) -> Vec<Theory> {
        let slips = self.rulebook.slips(self.part);
        let paired =
            || self.singles.iter().map(|single| single[0]).filter(|&slip| slips[slip].pairs);
        let pairs = paired().flat_map(|second| paired().map(move |first| vec![first, second]));
        pairs
            .filter(|pair| {
                pair[0] < pair[1] && self.rulebook.can_combine(self.part, pair[0], pair[1])
            })
            .collect()
    }

    /// Of the witnesses that keep the promises of real inputs, each that tells some slips, or the
    /// right rules, apart when no smaller one does.
    pub fn telling_witnesses(&self) -> Vec<&str> {
        let theories = self.singles.iter().map(Vec::as_slice).chain([&[][..]]);
        let signatures: Vec<_> = theories.map(|theory| self.signature(theory)).collect();
        let told_apart = |kept: &[usize]| {
            let on_kept =
                |all: &Signature| kept.iter().map(|&at| all[at].clone()).collect::<Vec<_>>();
            signatures.iter().map(on_kept).collect::<HashSet<_>>().len()
        };
        let mut kept = Vec::new();
        for at in (0..self.witnesses.len()).filter(|&at| self.witnesses[at].plain.keeps_promises())
        {
            let with = [&kept[..], &[at]].concat();
            if told_apart(&with) > told_apart(&kept) {
                kept = with;
            }
        }
        kept.into_iter().map(|at| &*self.witnesses[at].text).collect()
    }

    /// A cause for each slip of each theory. `secret` is an answer that should not be shown.
    pub fn causes(&self, fitting: &[Theory], secret: Option<&Answer>) -> Vec<Vec<Cause>> {
        let signatures: Vec<_> = fitting.iter().map(|theory| self.signature(theory)).collect();
        let of_theory = |(at, theory): (usize, &Theory)| {
            let cause = |&slip: &usize| {
                let Slip { id, hint, detail, .. } = &self.rulebook.slips(self.part)[slip];
                let confirm = self.confirmation(slip, theory, &signatures[at], &signatures, secret);
                let duplicate = signatures[..at].contains(&signatures[at]);
                Cause { id, hint, detail: detail.clone(), confirm, duplicate }
            };
            theory.iter().map(cause).collect()
        };
        fitting.iter().enumerate().map(of_theory).collect()
    }

    /// The smallest witness of `slip` that tells its theory from the most rivals. In a pair, the
    /// other slip must not hide it, and should have no say.
    fn confirmation(
        &self,
        slip: usize,
        theory: &[usize],
        signature: &Signature,
        rivals: &[Signature],
        secret: Option<&Answer>,
    ) -> Option<Confirmation> {
        let others: Vec<_> = theory.iter().copied().filter(|&other| other != slip).collect();
        let without = self.signature(&others);
        let exposing = (self.signature(&[slip]).into_iter().enumerate())
            .filter_map(|(at, wrong)| Some((at, wrong?, signature[at].clone()?)))
            .filter(|(at, wrong, _)| *wrong != self.witnesses[*at].right);
        let (at, wrong, together) = exposing.min_by_key(|(at, wrong, together)| {
            let right = &self.witnesses[*at].right;
            let told_apart = rivals.iter().filter(|rival| rival[*at] != signature[*at]).count();
            (
                without[*at].as_ref() == Some(together),
                Some(right) == secret,
                Reverse(told_apart),
                together != wrong,
            )
        })?;
        let Witness { text, right, .. } = &self.witnesses[at];
        let together = (together != wrong).then_some(together);
        Some(Confirmation { input: text.clone(), right: right.clone(), wrong, together })
    }

    fn signature(&self, theory: &[usize]) -> Signature {
        self.witnesses.iter().map(|witness| witness.plain.answer(self.part, theory).ok()).collect()
    }
}
