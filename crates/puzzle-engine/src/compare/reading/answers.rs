//! Which column of the table holds the answer to each part. A part keeps the first that it gets:
//!
//! 1. By label.
//! 2. By match: the column that most often equals the right answer, or one known mistake's.
//! 3. By order, if as many columns as parts are left.
//! 4. By steps 1 and 2 on stderr, if stdout has no label and nothing like an answer.
//! 5. By label alone, even if its number is a count or a constant.
//! 6. By elimination, if the user has named the part.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::candidate::{Candidate, Candidates};
use super::doubts::Doubt;
use super::table::{Column, Nth};
use crate::compare::cases::Cases;
use crate::compare::runs::{Run, Stream, always_prints_own_answer};

pub struct Answers {
    pub columns: BTreeMap<Part, Column>,
    pub doubts: BTreeMap<Part, Doubt>,
    /// The other columns that follow the input, less the items of a dump or a running total.
    pub unused: Vec<Column>,
    /// Whether one of those is the only number on its line that follows the input.
    pub has_leftover: bool,
    /// The parts whose column has no label and no match, and was taken for its place alone.
    pub guessed: Vec<Part>,
    /// The parts with a label that was left from editing.
    pub set_aside: Vec<Part>,
    /// The parts for which there is nothing but the answer to the user's input, in every run.
    pub untested: Vec<Part>,
    /// Whether the program prints numbers, but none that changes with the input.
    pub ignores_input: bool,
    /// Whether every run has printed the same numbers, apart from timings, or none has printed any.
    pub all_print_the_same: bool,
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
    let logged = Candidates::new(runs, cases, Stream::Stderr, only);
    let mut printed = Candidates::new(runs, cases, Stream::Stdout, only);
    // A match on stderr shows that the input was read.
    printed.ignores_input &= logged.all.iter().all(|candidate| candidate.matches.is_none());
    if printed.ignores_input {
        printed.all.clear();
    }
    let both = [&printed, &logged];

    let mut stdout = Choice::new(&printed, runs, cases);
    stdout.by_label();
    stdout.by_match();
    stdout.by_order();
    let has_label = runs.iter().any(|run| !run.captured.stdout.labelled.is_empty());
    if stdout.chosen.is_empty()
        && !has_label
        && !printed.all.iter().any(Candidate::is_near_any_part)
    {
        let mut stderr = Choice::new(&logged, runs, cases);
        stderr.by_label();
        stderr.by_match();
        let is_untested = logged.ignores_input && runs[0].answers_own_input(cases);
        if !stderr.chosen.is_empty() || (is_untested && printed.all.is_empty()) {
            return stderr.finish(both);
        }
    }
    stdout.by_label_alone();
    if let Some(part) = only {
        if !stdout.is_untested(part) {
            stdout.by_elimination(part);
        }
        stdout.drop_guesses_except(part);
    }
    stdout.finish(both)
}

/// Which candidate each part has. Candidates never change, and are given by their index.
struct Choice<'a> {
    candidates: &'a Candidates,
    runs: &'a [Run],
    cases: &'a Cases<'a>,
    parts: &'static [Part],
    chosen: BTreeMap<Part, usize>,
}

impl<'a> Choice<'a> {
    fn new(candidates: &'a Candidates, runs: &'a [Run], cases: &'a Cases<'a>) -> Self {
        Self { candidates, runs, cases, parts: cases.puzzle.all_parts(), chosen: BTreeMap::new() }
    }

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
        let pairs = || left.iter().copied().zip(spare.iter().map(|&(at, _)| at));
        if spare.len() == left.len() && pairs().all(|(part, at)| self.is_in_order(part, at)) {
            self.chosen.extend(pairs());
        }
    }

    /// Whether the candidate at this index comes after earlier parts' answers, and before later ones'.
    /// What follows a running total may as well be that total's result.
    fn is_in_order(&self, part: Part, at: usize) -> bool {
        self.chosen.iter().all(|(&other, &taken)| {
            if other < part {
                taken < at && !self.candidates.all[taken].column.repeats()
            } else {
                at < taken
            }
        })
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
        let is_used = |at| self.chosen.values().any(|&used| used == at);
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

    fn finish(self, both_streams: [&Candidates; 2]) -> Answers {
        let Candidates { all, ignores_input, .. } = self.candidates;
        // An answer may be printed twice.
        let is_taken =
            |column: &&Column| self.answers().any(|(_, own)| own.column.cells == column.cells);
        let taken: Vec<_> =
            all.iter().map(|candidate| &candidate.column).filter(is_taken).collect();
        let skipped: Vec<_> =
            both_streams.iter().flat_map(|stream| &stream.never_in_doubt).collect();
        let doubts = self.answers().filter_map(|(part, answer)| {
            Some((part, Doubt::find(part, &answer.column, &taken, &skipped, self.runs)?))
        });
        let singles = all.iter().filter(|candidate| candidate.is_single());
        let unused = singles.map(|candidate| &candidate.column).filter(|column| !is_taken(column));
        let is_alone = |column: &Column| {
            all.iter()
                .filter(|other| other.follows_input && other.column.lines == column.lines)
                .count()
                == 1
        };
        let guessed =
            self.answers().filter(|(_, own)| own.label.is_none() && own.matches.is_none());
        let unlabelled = all.iter().filter(|candidate| candidate.label.is_none());
        let set_aside = unlabelled
            .filter_map(|own| own.column.sample.label)
            .filter(|label| !label.is_short && !label.is_heading);
        Answers {
            columns: self.answers().map(|(part, answer)| (part, answer.column.clone())).collect(),
            doubts: doubts.collect(),
            has_leftover: unused.clone().any(|column| column.changes() && is_alone(column)),
            guessed: guessed.map(|(part, _)| part).collect(),
            unused: unused.cloned().collect(),
            set_aside: set_aside.map(|label| label.part).collect(),
            untested: self.parts.iter().copied().filter(|&part| self.is_untested(part)).collect(),
            ignores_input: *ignores_input,
            all_print_the_same: both_streams.iter().all(|stream| stream.are_all_the_same),
        }
    }
}
