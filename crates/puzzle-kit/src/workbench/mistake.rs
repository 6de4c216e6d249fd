//! Known mistakes. One is recognised by computing the answer that it leads to.

use nom::Offset;

use super::Workbench;
use super::shrink::data_lines;
use crate::puzzle::{Part, Puzzle};

/// A mistake that solvers make.
pub struct Mistake<P> {
    /// The name. Programs rely on it, so it never changes.
    pub id: &'static str,
    /// What goes wrong, and how to mend it.
    pub hint: &'static str,
    /// An input on which it gives a wrong answer, in every part that it applies to.
    pub witness: Witness,
    /// The answers that it leads to: none if it does not apply to the part.
    pub answers: fn(Attempt<'_, P>) -> Vec<i128>,
}

/// An input that exposes a mistake, and keeps the promises of real inputs.
#[derive(Clone, Copy)]
pub enum Witness {
    /// This text.
    Text(&'static str),
    /// A generated input of this size.
    Generated(usize),
}

/// One part of one input.
pub struct Attempt<'a, P> {
    /// The input.
    pub text: &'a str,
    /// The parsed input.
    pub puzzle: &'a P,
    /// The part.
    pub part: Part,
}

/// A known mistake that leads to a user's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// As [`Mistake::id`].
    pub id: &'static str,
    /// As [`Mistake::hint`].
    pub hint: &'static str,
}

const OTHER_PART: Diagnosis = Diagnosis {
    id: "other-part",
    hint: "This is the answer to another part. Check which part your program prints.",
};

const EXAMPLE_ANSWER: Diagnosis = Diagnosis {
    id: "example-answer",
    hint: "This is the example's answer. Check which file your program reads.",
};

impl<P: Workbench> Attempt<'_, P> {
    /// Every known mistake that leads to `wrong`, which is not the right answer.
    #[must_use]
    pub fn diagnose(&self, wrong: i128) -> Vec<Diagnosis> {
        let Self { text, puzzle, part } = *self;
        let gives_it = |puzzle: &P, part| puzzle.solve(part).is_ok_and(|got| wrong == got.into());
        let mut found = Vec::new();
        if P::parts().any(|other| other != part && gives_it(puzzle, other)) {
            found.push(OTHER_PART);
        }
        if P::EXAMPLE.parse().is_ok_and(|example| gives_it(&example, part)) {
            found.push(EXAMPLE_ANSWER);
        }
        for &Mistake { id, hint, answers, .. } in P::MISTAKES {
            if answers(Self { text, puzzle, part }).contains(&wrong) {
                found.push(Diagnosis { id, hint });
            }
        }
        found
    }
}

impl<P: Workbench> Mistake<P> {
    /// The text of the witness.
    #[must_use]
    pub fn witness_text(&self) -> Option<String> {
        match self.witness {
            Witness::Text(text) => Some(text.to_owned()),
            Witness::Generated(size) => Some(P::GENERATOR?.generate(0, size)),
        }
    }
}

impl<P: Puzzle> Mistake<P> {
    /// For puzzles with one item a line, where no lines at all would give 0.
    #[must_use]
    pub const fn last_line_dropped(witness: Witness) -> Self {
        Self {
            id: "last-line-dropped",
            hint: "The last line is lost. Read it even if no newline ends it, and do not cut the \
                   last piece off after splitting.",
            witness,
            answers: |Attempt { text, part, .. }| {
                let end = data_lines(text).next_back().map_or(0, |last| text.offset(last));
                let answer = text[..end].parse().map_or(Ok(0), |shorter: P| shorter.solve(part));
                answer.into_iter().map(i128::from).collect()
            },
        }
    }
}
