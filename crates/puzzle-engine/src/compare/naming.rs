//! Names a mistake only if it gives the program's answer in every run.

use puzzle_kit::puzzle::Part;

use super::cases::{Case, Cases};
use super::trials::Runner;
use crate::causes::{Cause, Theory};
use crate::error::Error;
use crate::progress;

/// What explains every run.
pub(super) struct Named {
    other_parts: Vec<Part>,
    /// Single mistakes, or if nothing else fits, pairs.
    pub theories: Vec<Theory>,
}

/// A case, and what the program answered.
pub(super) type Answered<'t, 'c> = (&'t Case<'c>, i128);

pub(super) fn name(
    cases: &Cases<'_>,
    runner: &Runner<'_>,
    part: Part,
    mut runs: Vec<Answered<'_, '_>>,
) -> Result<Named, Error> {
    // Nearly every theory fails on the first small case that is wrong.
    runs.sort_by_key(|&(case, got)| {
        (case.is_real_size, case.right(part) == Some(got), case.text.len())
    });
    let fitting = |theories: &[Theory]| {
        let fits = progress::map(
            theories,
            runner.lanes,
            (runner.progress, "naming the mistake"),
            |theory| {
                runs.iter()
                    .all(|&(case, got)| case.answer(part, theory) == Some(got))
                    .then(|| theory.clone())
            },
        );
        fits.map(|fits| fits.into_iter().flatten().collect::<Vec<_>>())
    };
    let is_given = |other: &Part| runs.iter().all(|&(case, got)| case.right(*other) == Some(got));
    let other_parts: Vec<_> = cases.puzzle.all_parts().iter().copied().filter(is_given).collect();
    let catalogue = &cases.catalogues[part.index()];
    let mut theories = fitting(&catalogue.singles)?;
    if theories.is_empty() && other_parts.is_empty() {
        theories = fitting(&catalogue.pairs())?;
    }
    Ok(Named { other_parts, theories })
}

impl Named {
    pub fn is_empty(&self) -> bool {
        self.other_parts.is_empty() && self.theories.is_empty()
    }

    /// The single mistakes, and the pairs.
    pub fn causes(&self, cases: &Cases<'_>, part: Part) -> (Vec<Cause>, Vec<Vec<Cause>>) {
        let all = cases.catalogues[part.index()].causes(&self.theories, None);
        let (singles, pairs): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|slips| slips.len() == 1);
        let general = self.other_parts.iter().copied().map(Cause::other_part);
        (singles.concat().into_iter().chain(general).collect(), pairs)
    }
}
