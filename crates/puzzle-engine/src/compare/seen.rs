//! What a program was seen to do: its runs, its answers, and what counts against each part.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::cases::Origin;
use super::columns::{Column, Nature};
use super::reading::{self, Answers};
use super::runs::{Run, Runner, Stream};
use super::suspects::Suspects;

pub(super) struct Seen<'a> {
    pub runner: &'a Runner<'a>,
    pub runs: &'a [Run],
    pub answers: Answers,
}

/// What counts against a part in one run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    Wrong,
    /// It crashed, hung, or printed no number there.
    Failed,
}

/// Runs are given by their index.
pub(super) struct Faults {
    /// The smallest wrong answer, or else the smallest failure.
    pub worst: Option<(usize, Fault)>,
    /// The largest case that was skipped because the program cannot handle its size.
    pub skipped: Option<(usize, Fault)>,
}

impl<'a> Seen<'a> {
    pub fn new(runner: &'a Runner<'a>, runs: &'a [Run]) -> Self {
        Self { runner, runs, answers: reading::read(runs, runner.cases, runner.options.part) }
    }

    /// A part's answer in the run with this index.
    pub fn answer(&self, part: Part, at: usize) -> Option<&Answer> {
        self.answers.columns.get(&part)?.value(at)
    }

    /// How many of the parts that are judged a run has answered.
    pub fn answered(&self, at: usize) -> usize {
        self.runner.parts.iter().filter_map(|&part| self.answer(part, at)).count()
    }

    /// Whether anything that is printed depends on the input.
    pub fn follows_input(&self) -> bool {
        self.answers.natures.iter().any(|nature| matches!(nature, Nature::Answer | Nature::Count))
            || self.answers.columns.values().any(Column::changes)
    }

    /// Whether it prints values, but none that depends on the input. Those of a mere error do not count.
    pub fn prints_the_same(&self) -> bool {
        let Answers { stream, columns, doubts, .. } = &self.answers;
        !self.follows_input() && (*stream == Stream::Stdout || columns.len() + doubts.len() > 0)
    }

    /// An answer is judged however its run ended. A bad ending counts against the parts that other runs
    /// answer and this one does not, or else against those that no run answers. A hang after all the
    /// answers counts against the last part.
    pub fn fault(&self, part: Part, at: usize) -> Option<Fault> {
        let (run, found) = (&self.runs[at], &self.answers.columns);
        let is_last = part.number() == self.runner.cases.puzzle.parts;
        let has_failed = match self.answer(part, at) {
            Some(got) if !run.is_right(part, got) => return Some(Fault::Wrong),
            Some(_) => run.has_hung() && is_last && self.answered(at) == self.runner.parts.len(),
            None if found.contains_key(&part) => true,
            None => !run.ended_well() && found.values().all(|column| column.value(at).is_some()),
        };
        (has_failed && !run.is_excused()).then_some(Fault::Failed)
    }

    pub fn faults(&self, part: Part) -> Faults {
        let runs = self.runs;
        // Programs often make an exception for the example, or check their answer to their own input.
        let is_handled = |&at: &usize| {
            !matches!(runs[at].case.origin, Origin::Example | Origin::File)
                && !runs[at].is_excused()
                && self.fault(part, at) != Some(Fault::Failed)
        };
        let least_size = (0..runs.len()).filter(is_handled).map(|at| runs[at].case.size).min();
        let assumes_size = self.assumes_size(part);
        // A timeout ends the search early, so skipping it would leave too little tested.
        let is_skipped = |&(at, fault): &(usize, Fault)| {
            let is_too_small = fault == Fault::Failed && Some(runs[at].case.size) < least_size;
            (assumes_size || is_too_small) && !runs[at].has_hung()
        };
        let all = (0..runs.len()).filter_map(|at| Some((at, self.fault(part, at)?)));
        let (skipped, counted): (Vec<_>, Vec<_>) = all.partition(is_skipped);
        // The user's own input comes last, since it cannot be shown with its answer.
        let rank = |&(at, fault): &(usize, Fault)| {
            (fault == Fault::Failed, runs[at].is_on_file(), runs[at].case.text.len())
        };
        Faults {
            worst: counted.into_iter().min_by_key(rank),
            skipped: skipped.into_iter().max_by_key(|&(at, _)| runs[at].case.size),
        }
    }

    /// A bug that real inputs hide shows on a few small cases. A size that is written into the program
    /// shows on nearly all, and is no known mistake.
    fn assumes_size(&self, part: Part) -> bool {
        let Some(column) = self.answers.columns.get(&part) else { return false };
        let (real, small): (Vec<_>, Vec<_>) =
            (0..self.runs.len()).partition(|&at| self.runs[at].case.is_real_size);
        let count = |fault| small.iter().filter(|&&at| self.fault(part, at) == fault).count();
        real.len() >= 2
            && real.iter().all(|&at| column.value(at) == self.runs[at].case.right(part))
            && 4 * count(None) < small.len()
            && count(Some(Fault::Wrong)) > count(Some(Fault::Failed))
            && Suspects::of(column, self.runs, self.runner.cases, part).is_empty()
    }
}
