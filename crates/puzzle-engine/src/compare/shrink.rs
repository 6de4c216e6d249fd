//! Makes a case smaller while the program stays wrong on it.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::cases::Case;
use super::runs::{Run, Runner};
use super::suspects::Suspects;
use crate::error::Error;
use crate::progress::Stage;

/// How long one part may take.
const BUDGET: Duration = Duration::from_secs(12);

/// The run on the smallest wrong case that is found below `start`. `read` gives the part's answer in a
/// run. Each run on the way may clear some of the `suspects`.
pub(super) fn shrink(
    runner: &Runner<'_>,
    part: Part,
    read: &dyn Fn(&Run) -> Option<Answer>,
    start: &Arc<Case>,
    suspects: &mut Suspects,
) -> Result<Option<Run>, Error> {
    let (cases, began) = (runner.cases, runner.now());
    let (mut smallest, mut tried) = (None::<Run>, HashSet::new());
    // After a success the search goes on from the same place, since what came before it has just
    // failed. It ends when a whole round brings nothing.
    let mut from = 0;
    'search: loop {
        let current = Arc::clone(smallest.as_ref().map_or(start, |run| &run.case));
        let parsed = cases.parse(&current);
        for (at, text) in parsed.smaller().enumerate() {
            let spent = runner.now().saturating_sub(began);
            if spent >= BUDGET {
                return Ok(smallest);
            }
            if at < from || !tried.insert(tried.hasher().hash_one(&text)) {
                continue;
            }
            let Some(mut case) = cases.written(start.origin, &text) else { continue };
            case.is_shrunk = true;
            if !is_as_fair(&case, &current) || suspects.are_right_on(cases, &case) {
                continue;
            }
            let [done, total] = [spent, BUDGET].map(|time| time.as_secs().try_into().unwrap_or(0));
            (runner.progress)(Stage { doing: "shrinking the input", done, total });
            let run = runner.run(Arc::new(case), BUDGET.saturating_sub(spent))?;
            let Some(got) = read(&run) else { continue };
            suspects.keep_if_they_give(cases, &run.case, &got);
            if !run.is_right(part, &got) {
                (smallest, from) = (Some(run), at);
                continue 'search;
            }
        }
        if from == 0 {
            return Ok(smallest);
        }
        from = 0;
    }
}

/// Whether a smaller case still has every answer, and keeps the promises that the larger one kept.
fn is_as_fair(smaller: &Case, larger: &Case) -> bool {
    let mut answers = smaller.right.iter().zip(&larger.right);
    answers.all(|(after, before)| after.is_some() || before.is_none())
        && (smaller.keeps_promises || !larger.keeps_promises)
}
