//! Which column of the table holds the answer to each part.
//!
//! A column is *near* if it is within a factor of two of the answer on the largest cases. Of a
//! *repeating* line, which is printed more often for a longer input, only the last counts, or a first
//! one that is right. A part keeps the first column that it gets, except in step 4.
//!
//! 1. Timings and fractions are dropped, and false labels are set aside. Counts and constants wait
//!    until step 6. What is left are the [`Candidates`].
//! 2. By label.
//! 3. By match: the column that most often equals the right answer, or one known mistake's.
//! 4. By rival: a match can be a debug line, so a later column may take its place.
//! 5. By order, if as many columns as parts are left. If stdout then has nothing near, steps 1 to 4
//!    are tried on stderr.
//! 6. A count or a constant, under a label that has nothing better.
//! 7. If the user expects one part, its answer is there, however far off. That does not hold if all
//!    that is left is the answer to the user's own input, as a constant.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::candidate::{Candidate, Candidates, all_print_the_same};
use super::doubts::Doubt;
use super::rivals;
use super::table::{Column, Nth};
use crate::compare::cases::Cases;
use crate::compare::runs::{Run, Stream, always_prints_own_answer};

#[derive(Default)]
pub struct Answers {
    pub columns: BTreeMap<Part, Column>,
    /// The other columns that follow the input.
    pub unused: Vec<Column>,
    /// The parts with a label that was left from editing.
    pub set_aside: Vec<Part>,
    /// Whether the program prints numbers, but none that changes with the input.
    pub ignores_input: bool,
    /// Whether every run has printed the same numbers, apart from timings, or none has printed any.
    pub all_print_the_same: bool,
    /// The parts for which there is nothing but the answer to the user's input, in every run.
    pub untested: Vec<Part>,
    pub doubts: Vec<Doubt>,
}

impl Answers {
    /// A part's answer in the run with this index.
    pub fn get(&self, part: Part, at: usize) -> Option<&Answer> {
        self.columns.get(&part)?.cells[at].as_ref()
    }

    /// The parts that have a column.
    pub fn found(&self) -> Vec<Part> {
        self.columns.keys().copied().collect()
    }

    pub fn has_all(&self, parts: &[Part], at: usize) -> bool {
        parts.iter().all(|&part| self.get(part, at).is_some())
    }
}

/// Finds the answers. `only` is the one part that the user expects, if they have named one.
pub fn read(runs: &[Run], cases: &Cases<'_>, only: Option<Part>) -> Answers {
    let printed = Candidates::new(runs, cases, Stream::Stdout, only);
    let mut stdout = Choice::new(&printed, runs, cases);
    stdout.by_label();
    stdout.by_match();
    stdout.by_rival();
    stdout.by_order();
    if stdout.chosen.is_empty() && !printed.all.iter().any(Candidate::is_near_any_part) {
        // Some languages print to stderr.
        let logged = Candidates::new(runs, cases, Stream::Stderr, only);
        let mut stderr = Choice::new(&logged, runs, cases);
        stderr.by_label();
        stderr.by_match();
        stderr.by_rival();
        let is_untested = logged.ignores_input && runs[0].answers_own_input(cases);
        if !stderr.chosen.is_empty() || (is_untested && printed.all.is_empty()) {
            return stderr.finish();
        }
    }
    stdout.by_label_alone();
    if let Some(part) = only {
        if !stdout.is_untested(part) {
            stdout.by_elimination(part);
        }
        stdout.drop_guesses_except(part);
    }
    stdout.finish()
}

/// Which candidate each part has. Candidates never change, and are given by their index.
struct Choice<'a> {
    candidates: &'a Candidates,
    runs: &'a [Run],
    cases: &'a Cases<'a>,
    parts: &'static [Part],
    chosen: BTreeMap<Part, usize>,
    /// Those that were chosen until a rival took their place.
    replaced: Vec<usize>,
    doubts: Vec<Doubt>,
}

impl<'a> Choice<'a> {
    fn new(candidates: &'a Candidates, runs: &'a [Run], cases: &'a Cases<'a>) -> Self {
        let parts = cases.puzzle.all_parts();
        let (chosen, replaced, doubts) = Default::default();
        Self { candidates, runs, cases, parts, chosen, replaced, doubts }
    }

    fn by_label(&mut self) {
        for &part in self.parts {
            self.choose(part, self.labelled_answer(part));
            // If a label is printed twice, the second may have been meant for the next part.
            let overruled = self.labelled(part).find(|(_, other)| {
                other.column.sample.is_plain() && other.right_for() == Some(part)
            });
            if let (Some((_, other)), Some(own)) = (overruled, self.answer(part))
                && other.column.line < own.column.line
                && own.right_for() != Some(part)
            {
                self.doubts.extend(Doubt::overruled(&other.column, part, self.runs));
            }
        }
    }

    /// The last line with just a label and a changing number holds the answer. Without one, it is the
    /// labelled number that fits best, or else a stub's constant, unless a right number follows.
    fn labelled_answer(&self, part: Part) -> Option<usize> {
        let changing = || self.labelled(part).filter(|(_, candidate)| candidate.follows_input);
        let bare = changing().filter(|(_, candidate)| candidate.column.sample.is_bare);
        let last_bare = bare.max_by_key(|(_, candidate)| {
            let is_heading = candidate.label.is_some_and(|label| label.is_heading);
            (!is_heading, !candidate.column.repeats())
        });
        if let Some((at, _)) = last_bare {
            return Some(at);
        }
        let best = changing().max_by_key(|&(at, candidate)| {
            (!candidate.column.repeats(), candidate.fit(part), Reverse(at))
        });
        let stubs = self.labelled(part).filter(|(_, candidate)| {
            candidate.column.sample.is_bare && !candidate.column.changes() && candidate.is_usual
        });
        let (at, _) = best.or(stubs.last())?;
        let mut later = self.unchosen().filter(|&(other, _)| other > at);
        if later.any(|(_, later)| later.right_for() == Some(part)) { None } else { Some(at) }
    }

    fn by_match(&mut self) {
        // The last item of a dump looks just like the answer of someone who forgets to add up.
        let has_single = self.candidates.all.iter().any(Candidate::is_single);
        // The last part goes first, since a repeating line is available from its end.
        for &part in self.parts.iter().rev() {
            let matching = self.available().filter(|(_, candidate)| {
                let Candidate { column, matches, .. } = candidate;
                let may_be_dump = column.is_in_list || (column.repeats() && has_single);
                *matches == Some(part) && (!may_be_dump || candidate.right_for() == Some(part))
            });
            let best = matching.max_by_key(|&(at, candidate)| {
                (candidate.fit(part), !candidate.column.repeats(), Reverse(at))
            });
            self.choose(part, best.map(|(at, _)| at));
        }
    }

    /// A rival wins if it is wrong only after an overflow, or is the last line after a repeating one.
    fn by_rival(&mut self) {
        // The last part goes first, since the last line is most likely its answer.
        for &part in self.parts.iter().rev() {
            let Some(answer) = self.answer(part) else { continue };
            let rivals = || self.rivals(part).into_iter();
            let better = rivals().rfind(|(_, rival)| {
                rivals::is_right_until_overflow(&rival.column, &answer.column, part, self.runs)
            });
            let final_line = rivals().rfind(|(_, rival)| {
                answer.column.repeats()
                    && rival.column.line == self.candidates.last_line
                    && !rival.column.repeats()
            });
            let Some((at, _)) = better.or(final_line) else { continue };
            if better.is_none() {
                self.doubts.extend(Doubt::overruled(&answer.column, part, self.runs));
            }
            self.replaced.extend(self.chosen.insert(part, at));
        }
    }

    /// The columns after a part's answer that could be the real one.
    fn rivals(&self, part: Part) -> Vec<(usize, &'a Candidate)> {
        let is_plain =
            |answer: &&Candidate| answer.label.is_some() && answer.column.sample.is_plain();
        let Some(answer) = self.answer(part).filter(|answer| !is_plain(answer)) else {
            return Vec::new();
        };
        let later = self.available().filter(|(_, other)| {
            // A repeating line leads up to another, unless it is the last.
            let leads_on = other.column.repeats() && other.column.line < self.candidates.last_line;
            other.column.line > answer.column.line && !leads_on && other.follows_input
        });
        later.filter(|(_, other)| rivals::could_answer(other, part, self.runs)).collect()
    }

    fn by_order(&mut self) {
        let left = self.parts.iter().copied().filter(|part| !self.chosen.contains_key(part));
        let left: Vec<_> = left.collect();
        let mut spare: Vec<_> = self.available().collect();
        spare.retain(|(_, candidate)| {
            // The opponent's score, say, is a by-product of a part that has its answer.
            let is_by_product = candidate.matches.is_some() && candidate.right_for().is_none();
            let is_free = candidate.label.is_none() && !is_by_product;
            candidate.is_single() && is_free && candidate.is_credible
        });
        if spare.len() != self.parts.len() || left.len() != self.parts.len() {
            spare.retain(|(_, candidate)| {
                left.iter().any(|&part| candidate.fit(part).is_near)
                    || self.answers().any(|(_, answer)| answer.has_line_like(candidate))
            });
        }
        if spare.len() == left.len() {
            self.chosen.extend(left.into_iter().zip(spare.into_iter().map(|(at, _)| at)));
        }
    }

    fn by_label_alone(&mut self) {
        for &part in self.parts {
            let labelled = self.labelled(part).filter(|(_, candidate)| candidate.is_usual);
            let best = labelled.max_by_key(|(_, candidate)| !candidate.column.changes());
            self.choose(part, best.map(|(at, _)| at));
        }
    }

    /// If a column is left over, the constant may be what a self-check expects.
    fn is_untested(&self, part: Part) -> bool {
        !self.chosen.contains_key(&part)
            && !self.unchosen().any(|(_, other)| other.is_single())
            && always_prints_own_answer(self.runs, self.cases, part)
    }

    fn by_elimination(&mut self, part: Part) {
        if self.chosen.contains_key(&part) {
            return;
        }
        let is_free = |other: &Candidate| other.label.is_none_or(|label| label.part == part);
        let guess = self.guess(part, is_free);
        // If the last answer matches another part, that is the mistake.
        let is_last = |answer: &Candidate| {
            guess.is_none_or(|at| self.candidates.all[at].column.line < answer.column.line)
        };
        if self.chosen.len() == 1 && self.answers().all(|(_, own)| is_free(own) && is_last(own)) {
            self.chosen = self.chosen.values().map(|&at| (part, at)).collect();
        } else {
            self.choose(part, guess);
        }
    }

    /// The only column that is near, or else the last that has a line to itself. A count will do only
    /// if nothing else is printed.
    fn guess(&self, part: Part, is_free: impl Fn(&Candidate) -> bool) -> Option<usize> {
        let is_all_output = self.candidates.all.len() == 1;
        let mut spare: Vec<_> = self.available().collect();
        spare.retain(|(_, other)| {
            let is_answer_like = (other.follows_input || is_all_output) && !other.column.is_in_list;
            is_free(other) && is_answer_like && other.is_credible
        });
        let near = spare.iter().filter(|(_, own)| own.fit(part).is_near && !own.column.repeats());
        if let [&(only, _)] = near.collect::<Vec<_>>()[..] {
            return Some(only);
        }
        let on_line = |line| spare.iter().filter(|(_, other)| other.column.line == line).count();
        spare.iter().rfind(|(_, own)| on_line(own.column.line) == 1).map(|&(at, _)| at)
    }

    /// A guess for a part that is not judged is never shown, so it must not hide a doubt.
    fn drop_guesses_except(&mut self, judged: Part) {
        for &part in self.parts.iter().filter(|&&part| part != judged) {
            if self.answer(part).is_some_and(|own| own.label.is_none() && own.right_for().is_none())
            {
                self.chosen.remove(&part);
            }
        }
    }

    fn answer(&self, part: Part) -> Option<&'a Candidate> {
        Some(&self.candidates.all[*self.chosen.get(&part)?])
    }

    fn answers(&self) -> impl Iterator<Item = (Part, &'a Candidate)> {
        self.chosen.iter().map(|(&part, &at)| (part, &self.candidates.all[at]))
    }

    fn unchosen(&self) -> impl Iterator<Item = (usize, &'a Candidate)> {
        let is_used = |at| self.chosen.values().chain(&self.replaced).any(|&used| used == at);
        self.candidates.all.iter().enumerate().filter(move |&(at, _)| !is_used(at))
    }

    /// Of a line that repeats, only the last counts. Once that is an answer, the one before it does.
    fn available(&self) -> impl Iterator<Item = (usize, &'a Candidate)> {
        self.unchosen().filter(|(_, candidate)| {
            let place = &candidate.column.place;
            let Nth::FromEnd(later @ 1..) = place.line else { return true };
            let mut taken = self.answers().map(|(_, answer)| &answer.column.place);
            taken.any(|next| next.group == place.group && next.line == Nth::FromEnd(later - 1))
        })
    }

    fn labelled(&self, part: Part) -> impl Iterator<Item = (usize, &'a Candidate)> {
        self.available().filter(move |(_, candidate)| candidate.has_label(part))
    }

    /// Gives a part that has no answer yet the candidate at this index.
    fn choose(&mut self, part: Part, at: Option<usize>) {
        if let Some(at) = at {
            self.chosen.entry(part).or_insert(at);
        }
    }

    fn finish(mut self) -> Answers {
        // An answer that is printed twice is read where it comes last.
        for &part in self.parts {
            let Some(answer) = self.answer(part) else { continue };
            let mut rivals = self.rivals(part).into_iter();
            if let Some((at, _)) =
                rivals.rfind(|(_, again)| again.column.cells == answer.column.cells)
            {
                self.replaced.extend(self.chosen.insert(part, at));
            }
        }
        let columns: BTreeMap<_, _> =
            self.answers().map(|(part, answer)| (part, answer.column.clone())).collect();
        let Candidates { all, timings_and_counts, ignores_input, .. } = self.candidates;
        let doubt = |&part| Doubt::later_line(part, &columns, timings_and_counts, self.runs);
        self.doubts.extend(self.parts.iter().filter_map(doubt));
        let unused = self.unchosen().filter(|(_, candidate)| candidate.is_single());
        let unused = unused.map(|(_, candidate)| candidate.column.clone()).collect();
        let unlabelled = all.iter().filter(|candidate| candidate.label.is_none());
        let set_aside = unlabelled
            .filter_map(|own| own.column.sample.label)
            .filter(|label| !label.is_short && !label.is_heading);
        let set_aside = set_aside.map(|label| label.part).collect();
        let untested = self.parts.iter().copied().filter(|&part| self.is_untested(part)).collect();
        Answers {
            columns,
            unused,
            set_aside,
            ignores_input: *ignores_input,
            all_print_the_same: all_print_the_same(self.runs, self.parts),
            untested,
            doubts: self.doubts,
        }
    }
}
