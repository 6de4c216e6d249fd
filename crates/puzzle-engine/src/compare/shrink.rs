//! Makes a case smaller while the program stays wrong on it.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Duration;

use puzzle_kit::puzzle::Part;

use super::cases::{Case, Cases};
use super::slots::Place;
use super::trials::{Runner, Trial};
use crate::error::Error;
use crate::progress;

/// How long the runs for one part may take together.
const BUDGET: Duration = Duration::from_secs(12);

/// What making a candidate is taken to cost for each of its bytes, since there is no clock here.
const COST_OF_A_BYTE: Duration = Duration::from_nanos(100);

pub(super) struct Shrinker<'a, 'c> {
    pub runner: Runner<'a>,
    pub cases: &'a Cases<'c>,
    pub part: Part,
    pub place: &'a Place,
    /// The slips that explain every run so far, if some do. They spare runs that would be right.
    pub theory: Option<&'a [usize]>,
}

impl<'c> Shrinker<'_, 'c> {
    /// Every trial that finished on the way. The last one that is wrong is the smallest.
    pub fn shrink(&self, start: &Case<'c>) -> Result<Vec<Trial<'c>>, Error> {
        let (mut trials, mut tried) = (Vec::<Trial<'c>>::new(), HashSet::new());
        let (mut smallest, mut spent) = (None::<usize>, Duration::ZERO);
        // After a success the search goes on from the same place, since what came before it has
        // just failed. It ends when a whole round brings nothing.
        let mut from = 0;
        while spent < BUDGET {
            let current = smallest.map_or(start, |at| &trials[at].case);
            let mut batch = Vec::new();
            for (at, text) in current.plain.smaller().enumerate() {
                spent += COST_OF_A_BYTE * u32::try_from(text.len()).unwrap_or(u32::MAX);
                if batch.len() == self.runner.lanes || spent >= BUDGET {
                    break;
                }
                if at >= from && tried.insert(tried.hasher().hash_one(&text)) {
                    let case = self.cases.written(start.origin.clone(), &text);
                    batch.extend(
                        case.filter(|case| self.is_worth_running(case, current))
                            .map(|case| (at, case)),
                    );
                }
            }
            if batch.is_empty() && from == 0 {
                break;
            }
            let [done, total] =
                [spent, BUDGET].map(|time| time.as_secs().try_into().unwrap_or(usize::MAX));
            progress::report(self.runner.progress, "shrinking the input", done, total)?;
            let (places, batch): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            let runner = Runner {
                timeout: self.runner.timeout.min(BUDGET.saturating_sub(spent)),
                ..self.runner
            };
            let ran = runner.run_all(batch)?;
            spent += ran.iter().map(|trial| trial.took).max().unwrap_or_default();
            let wrong = ran.iter().position(|trial| self.is_wrong(trial));
            from = wrong.map_or(places.last().map_or(0, |last| last + 1), |wrong| places[wrong]);
            trials.extend(
                ran.into_iter()
                    .take(wrong.map_or(usize::MAX, |wrong| wrong + 1))
                    .filter(Trial::finished),
            );
            smallest = wrong.map(|_| trials.len() - 1).or(smallest);
        }
        Ok(trials)
    }

    fn is_worth_running(&self, case: &Case<'_>, current: &Case<'_>) -> bool {
        let mut parts = self.cases.puzzle.all_parts().iter();
        parts.all(|&part| case.right(part).is_some() || current.right(part).is_none())
            && (case.plain.keeps_promises() || !current.plain.keeps_promises())
            && self
                .theory
                .is_none_or(|slips| case.answer(self.part, slips) != case.right(self.part))
    }

    fn is_wrong(&self, trial: &Trial<'_>) -> bool {
        trial.finished() && self.place.is_wrong(trial, self.part)
    }
}
