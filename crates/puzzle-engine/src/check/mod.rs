//! Judges a user's answer, and names the mistakes behind it without giving the right one away.

mod clues;
mod report;

use std::collections::HashSet;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use puzzle_kit::threads;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::inspect::measures;
use crate::mistakes::{KnownMistakes, NamedMistake, Variants};
use crate::progress::{self, Progress};
use crate::recorded::Record;
use crate::verdict::{Judged, Verdict, judge};
use crate::workbench::PlainInput;
use report::ZERO;
pub use report::{Checked, PairSearch};

/// The work that may go into pairs: all of them on most real inputs, in a fraction of a second.
/// It is not a time, so that every machine gives the same report.
const PAIR_BUDGET: u64 = 200_000_000;

/// Each thread holds a working copy of several times the input's size, so larger inputs get fewer.
const INPUT_BYTES_FOR_ALL_THREADS: usize = 16 << 20;

/// Checks `typed`, the user's answer to a part, by the puzzle's solver. That must agree with `record`.
pub fn check(
    puzzle: &Entry,
    input: &Input,
    record: Option<&Record>,
    part: Part,
    typed: &str,
    progress: Progress<'_>,
) -> Result<Checked, Error> {
    puzzle.chosen(Some(part))?;
    let solver = input.read(puzzle, puzzle.parse)?;
    let right = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
    if let Some(record) = record {
        record.confirm(part, &right)?;
    }
    let Judged { answer, verdict, doubt } = judge(typed, &right)?;
    let mut report = Checked::new(puzzle.name, part, answer, verdict);
    report.summary.extend(puzzle.own_solver_note().into_iter().chain(doubt));
    if verdict == Verdict::Right {
        return Ok(report);
    }

    // Another part of a user's own puzzle may be unfinished, or never end.
    let others = puzzle.all_parts().iter().filter(|&&other| other != part && puzzle.is_reference);
    let others =
        others.filter_map(|&other| Some((solver(other).ok()?, NamedMistake::other_part(other))));
    let workbench = (puzzle.workbench)();
    let examples = [puzzle.example].into_iter().chain(puzzle.other_examples.iter().copied());
    let example_answers = examples.clone().filter_map(|example| {
        Some(((puzzle.parse)(example).ok()?(part).ok()?, NamedMistake::example_answer()))
    });
    let general: Vec<_> = others.chain(example_answers).collect();
    drop(solver);

    let (plain, is_example) = input.read(puzzle, |text| {
        let has_same_words = |example: &str| example.split_whitespace().eq(text.split_whitespace());
        Ok((workbench.read(text)?, examples.clone().any(has_same_words)))
    })?;
    report.is_short = !is_example
        && measures(puzzle, &*plain).iter().any(|size| size.count + size.spread < size.real);
    let threads = threads::count(INPUT_BYTES_FOR_ALL_THREADS, input.bytes.len());
    let search = Search { plain: &*plain, part, right: &right, threads, progress };
    search.diagnose(&KnownMistakes::new(puzzle, &*workbench, part), general, &mut report);
    if report.answer == ZERO || (report.mistakes.is_empty() && report.combinations.is_empty()) {
        report.clues = clues::about(&report.answer, &right, puzzle);
    }
    Ok(report.with_summary())
}

struct Search<'a> {
    plain: &'a dyn PlainInput,
    part: Part,
    right: &'a Answer,
    threads: usize,
    progress: Progress<'a>,
}

/// A single variant or a pair, with the wrong answer that it gives.
struct Attempt {
    variants: Variants,
    answer: Answer,
}

impl Search<'_> {
    /// Tries single mistakes, and only if none fits, pairs. `general` are those that any puzzle has.
    fn diagnose(
        &self,
        known: &KnownMistakes<'_>,
        general: Vec<(Answer, NamedMistake)>,
        report: &mut Checked,
    ) {
        let given = report.answer.clone();
        let name_fitting = |attempts: &[Attempt]| {
            let fitting = attempts.iter().filter(|attempt| attempt.answer == given);
            let fitting: Vec<_> = fitting.map(|attempt| attempt.variants.clone()).collect();
            known.name(&fitting, Some(self.right))
        };
        let mut explained: HashSet<_> = general.iter().map(|(answer, _)| answer.clone()).collect();
        let mut attempts = self.attempt(known.singles(), "trying known mistakes");
        let general = general.into_iter().filter(|(answer, _)| *answer == given);
        report.mistakes = general.map(|(_, mistake)| mistake).collect();
        report.mistakes.extend(name_fitting(&attempts).concat());

        if report.mistakes.is_empty() && given != ZERO {
            // Two mistakes that each change this answer are the likeliest pair to give another.
            let matters =
                |variant: &usize| attempts.iter().any(|single| single.variants == [*variant]);
            let mut pairs = known.pairs();
            pairs.sort_by_key(|pair| pair.iter().filter(|variant| !matters(variant)).count());
            let possible = pairs.len();
            let affordable = PAIR_BUDGET / self.plain.work(self.part).max(1);
            pairs.truncate(affordable.try_into().unwrap_or(usize::MAX));
            report.pairs = Some(PairSearch { tried: pairs.len(), possible });
            let pairs = self.attempt(pairs, "trying pairs of mistakes");
            report.combinations = name_fitting(&pairs);
            attempts.extend(pairs);
        }
        explained.extend(attempts.into_iter().map(|attempt| attempt.answer));
        report.chance = chance(&given, self.right, &explained);
    }

    fn attempt(&self, all: Vec<Variants>, doing: &'static str) -> Vec<Attempt> {
        let (total, stage) = (all.len(), (self.progress, doing));
        // A puzzle lists its slow mistakes last. Start with them, so that the threads end together.
        let last_first = all.into_iter().rev();
        let attempts = progress::map(last_first, total, self.threads, stage, |variants| {
            let answer = self.plain.answer(self.part, &variants).ok()?;
            (answer != *self.right).then_some(Attempt { variants, answer })
        });
        // The report needs them in the listed order.
        attempts.into_iter().rev().flatten().collect()
    }
}

/// The share of the wrong answers around `given` that known mistakes explain. Small misses crowd
/// together, so the range is about as wide as the miss. It has only three widths, and the share is
/// rounded up to a whole percent, so that neither tells where the right answer is.
fn chance(given: &Answer, right: &Answer, explained: &HashSet<Answer>) -> f64 {
    let (Some(given), Some(right)) = (given.number(), right.number()) else { return 0.0 };
    let miss = given.abs_diff(right);
    let reach = [10u8, 30].into_iter().find(|&reach| miss <= reach.into()).unwrap_or(100);
    // Any bug can land close to the right answer, so there the user's own answer counts too.
    let counts =
        |number: i128| number.abs_diff(given) <= reach.into() && (number != given || miss <= 100);
    let mut matched = 0.0;
    for number in explained.iter().filter_map(Answer::number) {
        matched += f64::from(number != right && counts(number));
    }
    (100.0 * matched / (2.0 * f64::from(reach))).ceil().min(100.0) / 100.0
}
