//! Which column of the table holds the answer to each part. The steps are numbered as in the manual.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::candidate::{Candidate, untimed_columns};
use super::cases::Cases;
use super::line::Label;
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
    let mut stdout = Reader::new(runs, cases, Stream::Stdout);
    stdout.by_label();
    stdout.by_match();
    stdout.by_rival();
    stdout.by_order();
    let is_near = |candidate: &Candidate| candidate.follows_input && candidate.is_near_any_part();
    if stdout.chosen.is_empty() && !stdout.candidates.iter().any(is_near) {
        // Some languages print to stderr. Errors go there too, so nothing in it is guessed.
        let mut stderr = Reader::new(runs, cases, Stream::Stderr);
        stderr.candidates.retain(|other| other.follows_input && is_credible(other, runs));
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

struct Reader<'a> {
    runs: &'a [Run],
    parts: &'static [Part],
    /// In the order in which they are printed.
    candidates: Vec<Candidate>,
    chosen: BTreeMap<Part, Candidate>,
    /// The index of the last line that follows the input.
    last_line: usize,
    ignores_input: bool,
    doubts: Vec<Doubt>,
}

impl<'a> Reader<'a> {
    /// Step 1: sets timings aside, and tells counts and constants from the rest.
    fn new(runs: &'a [Run], cases: &Cases<'_>, stream: Stream) -> Self {
        let parts = cases.puzzle.all_parts();
        let mut table = untimed_columns(runs, parts, stream);
        let answers_differ = runs.iter().any(|run| run.case.right != runs[0].case.right);
        let ignores_input =
            answers_differ && !table.is_empty() && !table.iter().any(Column::changes);
        if ignores_input {
            table.clear();
        }
        let mut candidates: Vec<_> =
            table.into_iter().map(|column| Candidate::new(column, runs, cases)).collect();
        candidates.retain(|other| !other.column.is_first_of_many || other.right_for().is_some());
        let last = candidates.iter().rfind(|candidate| candidate.follows_input);
        let last_line = last.map_or(0, |last| last.column.line);
        let (chosen, doubts) = Default::default();
        Self { runs, parts, candidates, chosen, last_line, ignores_input, doubts }
    }

    /// Step 2: a label says which part a number is for.
    fn by_label(&mut self) {
        if self.candidates.iter().any(|candidate| self.has_false_label(candidate)) {
            self.candidates.iter_mut().for_each(|candidate| candidate.label = None);
        }
        for &part in self.parts {
            self.choose(part, self.labelled_answer(part));
        }
    }

    /// Whether a label stands before another part's answer, and cannot be meant.
    fn has_false_label(&self, candidate: &Candidate) -> bool {
        let (Some(label), Some(other)) = (candidate.label, candidate.right_for()) else {
            return false;
        };
        let is_left_from_editing = self.labelled(other).next().is_none();
        let other_is_right = self.labelled(other).any(|(_, own)| own.right_for() == Some(other));
        let means_a_player = label.is_short && !other_is_right;
        label.part != other && (is_left_from_editing || means_a_player)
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
            candidate.column.sample.is_bare
                && !candidate.column.changes()
                && is_whole(candidate, self.runs)
        });
        let (at, _) = best.or(stubs.last())?;
        let mut later = self.candidates[at + 1..].iter();
        if later.any(|later| later.right_for() == Some(part)) { None } else { Some(at) }
    }

    /// Step 3: a part gets the column that equals its right answer, or a known mistake's, most often.
    fn by_match(&mut self) {
        // The last item of a dump looks just like the answer of someone who forgets to add up.
        let mut all = self.candidates.iter().chain(self.chosen.values());
        let has_single =
            all.any(|candidate| candidate.follows_input && !candidate.column.repeats());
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
        for &part in self.parts.iter().rev() {
            let Some(answer) = self.chosen.get(&part) else { continue };
            let rivals = || self.rivals(part).into_iter();
            let better = rivals().rfind(|(_, rival)| {
                rivals::is_right_until_overflow(&rival.column, &answer.column, part, self.runs)
            });
            let final_line = rivals().rfind(|(_, rival)| {
                answer.column.repeats()
                    && rival.column.line == self.last_line
                    && !rival.column.repeats()
            });
            let Some((at, _)) = better.or(final_line) else { continue };
            if better.is_none() {
                self.doubts.extend(Doubt::overruled(&answer.column, part, self.runs));
            }
            self.chosen.insert(part, self.candidates.remove(at));
        }
    }

    /// The columns after a part's answer that could be the real one.
    fn rivals(&self, part: Part) -> Vec<(usize, &Candidate)> {
        let answer = self.chosen.get(&part).filter(|answer| !answer.is_on_plain_line());
        let Some(answer) = answer else { return Vec::new() };
        let later = self.later_than(answer).filter(|(_, other)| other.follows_input);
        later.filter(|(_, other)| rivals::could_answer(other, part, self.runs)).collect()
    }

    /// A repeating line is left out unless it is the last, since it leads up to another.
    fn later_than(&self, answer: &Candidate) -> impl Iterator<Item = (usize, &Candidate)> {
        self.available().filter(|(_, other)| {
            let leads_on = other.column.repeats() && other.column.line < self.last_line;
            other.column.line > answer.column.line && !leads_on && is_credible(other, self.runs)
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
            let is_plain = candidate.follows_input && !candidate.column.repeats();
            let is_free = candidate.label.is_none() && !is_by_product;
            is_plain && is_free && is_credible(candidate, self.runs)
        });
        if spare.len() != self.parts.len() || left.len() != self.parts.len() {
            spare.retain(|(_, candidate)| {
                left.iter().any(|&part| candidate.fit(part).is_near)
                    || self.chosen.values().any(|answer| answer.has_line_like(candidate))
            });
        }
        if spare.len() == left.len() {
            let spare: Vec<_> = spare.into_iter().map(|(at, _)| at).collect();
            for (part, at) in left.into_iter().zip(spare).rev() {
                self.choose(part, Some(at));
            }
        }
    }

    /// Step 6: a count or a constant is the answer under a label that has nothing better.
    fn by_label_alone(&mut self) {
        for &part in self.parts {
            let labelled =
                self.labelled(part).filter(|(_, candidate)| is_whole(candidate, self.runs));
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
            guess.is_none_or(|at| self.candidates[at].column.line < answer.column.line)
        };
        if self.chosen.len() == 1 && self.chosen.values().all(|own| is_free(own) && is_last(own)) {
            let only = std::mem::take(&mut self.chosen).into_values();
            self.chosen.extend(only.map(|candidate| (part, candidate)));
        } else {
            self.choose(part, guess);
        }
    }

    /// The only column that is near, or else the last that has a line to itself. A count will do only
    /// if nothing else is printed.
    fn guess(&self, part: Part, is_free: impl Fn(&Candidate) -> bool) -> Option<usize> {
        let is_all_output = self.candidates.len() == 1 && self.chosen.is_empty();
        let mut spare: Vec<_> = self.available().collect();
        spare.retain(|(_, other)| {
            let is_answer_like = (other.follows_input || is_all_output) && !other.column.is_in_list;
            is_free(other) && is_answer_like && is_credible(other, self.runs)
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
            if self
                .chosen
                .get(&part)
                .is_some_and(|own| own.label.is_none() && own.right_for().is_none())
            {
                self.candidates.extend(self.chosen.remove(&part));
            }
        }
    }

    /// Of a line that repeats, only the last counts. Once that is an answer, the one before it does.
    fn available(&self) -> impl Iterator<Item = (usize, &Candidate)> {
        self.candidates.iter().enumerate().filter(|(_, candidate)| {
            let place = &candidate.column.place;
            let Nth::FromEnd(later @ 1..) = place.line else { return true };
            let mut taken = self.chosen.values().map(|answer| &answer.column.place);
            taken.any(|next| next.wording == place.wording && next.line == Nth::FromEnd(later - 1))
        })
    }

    fn labelled(&self, part: Part) -> impl Iterator<Item = (usize, &Candidate)> {
        let has_label = move |label: Label| label.part == part;
        self.available().filter(move |(_, candidate)| candidate.label.is_some_and(has_label))
    }

    /// Gives a part that has no answer yet the candidate at this index. A column serves one part.
    fn choose(&mut self, part: Part, at: Option<usize>) {
        if let Some(at) = at {
            self.chosen.entry(part).or_insert_with(|| self.candidates.remove(at));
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
        Doubt::no_number(answer, part, self.runs, self.last_line).or_else(|| {
            last_first.find_map(|(_, rival)| Doubt::rival(&rival.column, part, self.runs))
        })
    }

    fn finish(mut self) -> Answers {
        // An answer that is printed twice is read where it comes last.
        for &part in self.parts {
            let Some(answer) = self.chosen.get(&part) else { continue };
            let mut rivals = self.rivals(part).into_iter();
            if let Some((at, _)) =
                rivals.rfind(|(_, again)| again.column.cells == answer.column.cells)
            {
                self.chosen.insert(part, self.candidates.remove(at));
            }
        }
        let doubts = self.chosen.iter().filter_map(|(&part, answer)| self.doubt(part, answer));
        self.doubts.extend(doubts.collect::<Vec<_>>());
        let unused = self.candidates.into_iter().filter(|candidate| candidate.follows_input);
        let unused = unused.map(|candidate| candidate.column).filter(|column| !column.repeats());
        Answers {
            columns: self.chosen.into_iter().map(|(part, answer)| (part, answer.column)).collect(),
            unused: unused.collect(),
            ignores_input: self.ignores_input,
            doubts: self.doubts,
        }
    }
}

/// Whether most of the runs that ended well have a number there.
fn is_whole(candidate: &Candidate, runs: &[Run]) -> bool {
    let filled = candidate.column.filled(runs).filter(|(run, _)| run.finished());
    2 * filled.count() > runs.iter().filter(|run| run.finished()).count()
}

/// Whether it may be guessed to be an answer. What comes before a crash is often debug output, so if
/// no run ends well, it must be near.
fn is_credible(candidate: &Candidate, runs: &[Run]) -> bool {
    if runs.iter().any(Run::finished) {
        is_whole(candidate, runs)
    } else {
        candidate.follows_input && candidate.is_near_any_part()
    }
}
