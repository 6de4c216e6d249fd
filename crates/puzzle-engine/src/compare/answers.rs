//! Which column of the table holds the answer to each part. The steps are numbered as in the manual.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::candidate::{Candidate, Candidates};
use super::cases::Cases;
use super::rivals::{self, Doubt};
use super::runs::{Run, Stream};
use super::table::{Column, Nth};

#[derive(Default)]
pub(super) struct Answers {
    pub columns: BTreeMap<Part, Column>,
    /// The other columns that follow the input.
    pub unused: Vec<Column>,
    /// Whether the program prints numbers, but none that changes with the input.
    pub ignores_input: bool,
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
pub(super) fn find(runs: &[Run], cases: &Cases<'_>, only: Option<Part>) -> Answers {
    let parts = cases.puzzle.all_parts();
    let printed = Candidates::new(runs, cases, Stream::Stdout);
    let mut stdout = Choice::new(&printed, runs, parts);
    stdout.by_label();
    stdout.by_match();
    stdout.by_rival();
    stdout.by_order();
    if stdout.chosen.is_empty() && !printed.all.iter().any(Candidate::is_near_any_part) {
        // Some languages print to stderr. Errors go there too, so nothing in it is guessed.
        let logged = Candidates::new(runs, cases, Stream::Stderr);
        let mut stderr = Choice::new(&logged, runs, parts);
        stderr.by_label();
        stderr.by_match();
        stderr.by_rival();
        if !stderr.chosen.is_empty() {
            return stderr.finish();
        }
    }
    stdout.by_label_alone();
    if let Some(part) = only {
        stdout.by_elimination(part);
        stdout.drop_guesses_except(part);
    }
    stdout.finish()
}

/// Which candidate each part has. Candidates never change, and are given by their index.
struct Choice<'a> {
    candidates: &'a Candidates,
    runs: &'a [Run],
    parts: &'static [Part],
    chosen: BTreeMap<Part, usize>,
    /// Those that were chosen until a rival took their place.
    replaced: Vec<usize>,
    /// Those that were chosen for a part that is not judged. They count as the last.
    given_back: Vec<usize>,
    doubts: Vec<Doubt>,
}

impl<'a> Choice<'a> {
    fn new(candidates: &'a Candidates, runs: &'a [Run], parts: &'static [Part]) -> Self {
        let (chosen, replaced, given_back, doubts) = Default::default();
        Self { candidates, runs, parts, chosen, replaced, given_back, doubts }
    }

    /// Step 2: a label says which part a number is for.
    fn by_label(&mut self) {
        for &part in self.parts {
            self.choose(part, self.labelled_answer(part));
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

    /// Step 3: a part gets the column that equals its right answer, or a known mistake's, most often.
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

    /// Step 4: a match can be a debug line, so a later column may take its place.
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
        let answer = self.answer(part).filter(|answer| !answer.is_on_plain_line());
        let Some(answer) = answer else { return Vec::new() };
        let later = self.later_than(answer).filter(|(_, other)| other.follows_input);
        later.filter(|(_, other)| rivals::could_answer(other, part, self.runs)).collect()
    }

    /// A repeating line is left out unless it is the last, since it leads up to another.
    fn later_than(&self, answer: &Candidate) -> impl Iterator<Item = (usize, &'a Candidate)> {
        self.available().filter(|(_, other)| {
            let leads_on = other.column.repeats() && other.column.line < self.candidates.last_line;
            other.column.line > answer.column.line && !leads_on && other.is_credible
        })
    }

    /// Step 5: if as many columns as parts are left, they are taken in order.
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

    /// Step 6: a count or a constant is the answer under a label that has nothing better.
    fn by_label_alone(&mut self) {
        for &part in self.parts {
            let labelled = self.labelled(part).filter(|(_, candidate)| candidate.is_usual);
            let best = labelled.max_by_key(|(_, candidate)| !candidate.column.changes());
            self.choose(part, best.map(|(at, _)| at));
        }
    }

    /// Step 7: the user expects one part, so its answer is there, however far off.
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

    /// A guess for a part that is not judged is never shown, so it becomes a rival again.
    fn drop_guesses_except(&mut self, judged: Part) {
        for &part in self.parts.iter().filter(|&&part| part != judged) {
            if self.answer(part).is_some_and(|own| own.label.is_none() && own.right_for().is_none())
            {
                self.given_back.extend(self.chosen.remove(&part));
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
        let in_place = (0..self.candidates.all.len()).filter(|at| !self.given_back.contains(at));
        (in_place.chain(self.given_back.iter().copied()))
            .filter(|at| !self.chosen.values().chain(&self.replaced).any(|taken| taken == at))
            .map(|at| (at, &self.candidates.all[at]))
    }

    /// Of a line that repeats, only the last counts. Once that is an answer, the one before it does.
    fn available(&self) -> impl Iterator<Item = (usize, &'a Candidate)> {
        self.unchosen().filter(|(_, candidate)| {
            let place = &candidate.column.place;
            let Nth::FromEnd(later @ 1..) = place.line else { return true };
            let mut taken = self.answers().map(|(_, answer)| &answer.column.place);
            taken.any(|next| next.wording == place.wording && next.line == Nth::FromEnd(later - 1))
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

    /// What comes after a part's answer and could be the real one. After a repeating line, any single
    /// number could, however far off.
    fn doubt(&self, part: Part, answer: &Candidate) -> Option<Doubt> {
        let mut rivals = self.rivals(part);
        if answer.column.repeats() && rivals.is_empty() {
            rivals.extend(self.later_than(answer).filter(|(_, other)| {
                other.label.is_none() && (other.follows_input || !other.column.changes())
            }));
        }
        let mut last_first = rivals.into_iter().rev();
        Doubt::no_number(answer, part, self.runs, self.candidates.last_line).or_else(|| {
            last_first.find_map(|(_, rival)| Doubt::rival(&rival.column, part, self.runs))
        })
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
        let doubts = self.answers().filter_map(|(part, answer)| self.doubt(part, answer));
        self.doubts.extend(doubts.collect::<Vec<_>>());
        let unused = self.unchosen().filter(|(_, candidate)| candidate.is_single());
        Answers {
            columns: self.answers().map(|(part, answer)| (part, answer.column.clone())).collect(),
            unused: unused.map(|(_, candidate)| candidate.column.clone()).collect(),
            ignores_input: self.candidates.ignores_input,
            doubts: self.doubts,
        }
    }
}
