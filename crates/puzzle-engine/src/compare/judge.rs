//! A verdict for each part, from the runs.

use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use super::cases::{Cases, Origin};
use super::naming::{self, Answered};
use super::program::Ending;
use super::reading::Places;
use super::report::{Finding, PartVerdict, Verdict, WrongAnswer};
use super::shrink::Shrinker;
use super::slots::Place;
use super::survey::Survey;
use super::trials::{Runner, Trial};
use crate::error::Error;

const FIND_THE_INPUT: &str = "It does not seem to read the input that it is given, so it cannot be judged. If it reads a file \
    that `compare` did not find, name that file before the `--`. An absolute path, or an input that is compiled in, cannot be replaced: read a relative \
    path or standard input.";

pub(super) struct Judge<'a, 'c> {
    pub cases: &'a Cases<'c>,
    pub runner: Runner<'a>,
    pub survey: &'a Survey<'c>,
    pub places: &'a Places,
}

/// A part's verdict, and whether it holds only for the real size.
pub(super) struct Judged {
    pub verdict: PartVerdict,
    pub assumes_size: bool,
}

impl<'c> Judge<'_, 'c> {
    pub fn part(&self, part: Part) -> Result<Judged, Error> {
        let place = self.places[part.index()].as_ref();
        let on_file = self.survey.on_file().and_then(|trial| Some((trial, place?.read(trial)?)));
        let right_on_file = on_file.map(|(trial, read)| trial.case.right(part) == Some(read.value));
        let judged = |verdict, finding, assumes_size| {
            Ok(Judged {
                verdict: PartVerdict { part, verdict, right_on_file, finding },
                assumes_size,
            })
        };
        let failure = self.survey.failure().map(|trial| self.failure(trial));
        let Some(place) = place else {
            let (verdict, finding) = failure.unwrap_or_else(|| self.unread(part));
            return judged(verdict, Some(finding), false);
        };

        let trials = &self.survey.trials;
        let smallest = |is_bad: &dyn Fn(&Trial<'_>) -> bool| {
            // The user's own input comes last, since showing it gives its answer away.
            let rank = |trial: &&Trial<'_>| {
                (matches!(trial.case.origin, Origin::File(_)), trial.case.text.len())
            };
            trials.iter().filter(|trial| is_bad(trial)).min_by_key(rank)
        };
        if let Some(wrong) = smallest(&|trial| place.is_wrong(trial, part)) {
            let named = naming::name(self.cases, &self.runner, part, answered(trials, place))?;
            if named.is_empty() && self.is_right_only_at_real_size(part, place) {
                return judged(Verdict::Agree, None, true);
            }
            let finding = self.disagreement(part, place, wrong, named.theories.first())?;
            return judged(Verdict::Disagree, Some(finding), false);
        }
        match (smallest(&|trial| place.read(trial).is_none()), failure) {
            (None, _) => judged(Verdict::Agree, None, false),
            (Some(_), Some((verdict, finding))) => judged(verdict, Some(finding), false),
            _ if self.is_right_only_at_real_size(part, place) => judged(Verdict::Agree, None, true),
            (Some(silent), None) => {
                let reason = format!("printed no whole number for part {part}");
                judged(Verdict::Failed, Some(self.finding(silent, reason, None)), false)
            }
        }
    }

    /// A bug that real inputs hide shows on a few small ones. A size that is written into the
    /// program shows on nearly all.
    fn is_right_only_at_real_size(&self, part: Part, place: &Place) -> bool {
        let is_right =
            |trial: &&Trial<'_>| place.read(trial).map(|read| read.value) == trial.case.right(part);
        let (real, small): (Vec<_>, Vec<_>) =
            self.survey.trials.iter().partition(|trial| trial.case.is_real_size);
        let right_on_small = small.iter().copied().filter(is_right).count();
        real.len() >= 2 && real.iter().all(is_right) && 4 * right_on_small < small.len()
    }

    fn disagreement(
        &self,
        part: Part,
        place: &Place,
        start: &Trial<'c>,
        theory: Option<&Vec<usize>>,
    ) -> Result<Finding, Error> {
        let Self { cases, runner, survey, .. } = *self;
        // A program that needs the real size would only crash on anything smaller.
        let can_shrink =
            !(survey.too_small.is_some() && start.case.is_real_size) && start.finished();
        let shrinker = Shrinker { runner, cases, part, place, theory: theory.map(Vec::as_slice) };
        let shrunk = if can_shrink { shrinker.shrink(&start.case)? } else { Vec::new() };
        let smallest = shrunk.iter().rfind(|trial| place.is_wrong(trial, part));
        let trial = smallest.unwrap_or(start);

        let runs = [answered(&survey.trials, place), answered(&shrunk, place)].concat();
        let (mistakes, combinations) =
            naming::name(cases, &runner, part, runs)?.causes(cases, part);
        let mut finding = self.finding(trial, format!("is wrong in part {part}"), None);
        if smallest.is_some() {
            finding.origin.insert_str(0, "this input, shrunk from ");
        }
        finding.wrong = place.read(trial).zip(trial.case.right(part)).map(|(read, expected)| {
            let (expected, got, line) =
                (expected.into(), read.value.into(), shorten(&read.line, 300));
            WrongAnswer { part, expected, got, line, mistakes, combinations }
        });
        Ok(finding)
    }

    pub fn failure(&self, trial: &Trial<'_>) -> (Verdict, Finding) {
        let verdict =
            if trial.ending == Ending::TimedOut { Verdict::Timeout } else { Verdict::Failed };
        let reason = self.runner.describe(&trial.ending);
        let on_file =
            self.survey.on_file().filter(|on_file| on_file.case.origin != trial.case.origin);
        let hint = match on_file {
            Some(on_file) if on_file.finished() => {
                Some("It does run to the end on your input.".to_owned())
            }
            Some(on_file) => {
                Some(format!("On your input it also {}.", self.runner.describe(&on_file.ending)))
            }
            None if self.survey.trials.iter().any(Trial::finished) => None,
            None if trial.ending == Ending::TimedOut => {
                Some("--timeout gives it longer.".to_owned())
            }
            None => {
                Some("If it could not find its input, name that file before the `--`.".to_owned())
            }
        };
        (verdict, self.finding(trial, reason, hint))
    }

    /// Why no answer to a part was read, although every run finished.
    fn unread(&self, part: Part) -> (Verdict, Finding) {
        let first = &self.survey.trials[0];
        let parts = self.cases.puzzle.all_parts().iter();
        let printed = parts.copied().find(|other| self.places[other.index()].is_some());
        if printed.is_none() && self.survey.ignores_input(self.cases) {
            let reason = "prints the same for any input as it does";
            return (
                Verdict::Failed,
                self.finding(first, reason.to_owned(), Some(FIND_THE_INPUT.to_owned())),
            );
        }
        let label = first
            .case
            .right(part)
            .map(|right| format!("`Part {part}: {right}`"))
            .unwrap_or_default();
        let (reason, hint) = match printed {
            Some(other) => (
                format!("printed no answer for part {part}"),
                format!(
                    "If it solves part {other} alone, pass --part {other}. Otherwise print a line such as {label}."
                ),
            ),
            None => (
                format!("printed nothing that can be told to be the answer to part {part}"),
                format!("Say which part it solves with --part, or print a line such as {label}."),
            ),
        };
        (Verdict::Missing, self.finding(first, reason, Some(hint)))
    }

    fn finding(&self, trial: &Trial<'_>, reason: String, hint: Option<String>) -> Finding {
        Finding::new(self.cases.puzzle.name, trial, reason, hint)
    }
}

fn answered<'t, 'c>(trials: &'t [Trial<'c>], place: &Place) -> Vec<Answered<'t, 'c>> {
    trials.iter().filter_map(|trial| Some((&trial.case, place.read(trial)?.value))).collect()
}
