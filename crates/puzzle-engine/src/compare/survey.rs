//! Which cases are run, in what order, and what happens after a crash or a timeout.

use puzzle_kit::puzzle::Part;

use super::cases::{Case, Cases, Origin};
use super::ignoring::ignores_input;
use super::slots::Evidence;
use super::trials::{Runner, Trial};
use crate::error::Error;
use crate::progress;

/// How many cases are generated for a program that can handle only the real size.
const CASES_OF_REAL_SIZE: u32 = 3;

/// Which cases to make.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub wanted: &'a [Part],
    pub seed: u64,
    pub generated: u32,
}

/// Every run that counts.
pub(super) struct Survey<'c> {
    pub trials: Vec<Trial<'c>>,
    /// A second run on the first case, which tells timings from answers.
    pub repeat: Option<Trial<'c>>,
    /// A run that failed only because its case was smaller than the program can handle.
    pub too_small: Option<Trial<'c>>,
}

impl<'c> Survey<'c> {
    pub fn take(cases: &Cases<'c>, runner: &mut Runner<'_>, plan: Plan<'_>) -> Result<Self, Error> {
        let example = cases.example().ok_or(cases.puzzle.lacks("valid example"))?;
        let (witnesses, file) = (cases.witnesses(plan.wanted), cases.file());
        let real = plan.generated.min(if file.is_some() { 1 } else { 2 });
        let total = 2 + witnesses.len() + usize::from(file.is_some()) + plan.generated as usize;

        // The first runs go alone: a program may have to be built, or may not read its input.
        progress::report(runner.progress, "running your program", 0, total)?;
        let probe = cases.probe(plan.seed, &example);
        let mut survey = Self { trials: vec![runner.run(example)?], repeat: None, too_small: None };
        if let Some(probe) = probe.filter(|_| survey.failure().is_none()) {
            survey.trials.push(runner.run(probe)?);
        }
        if survey.ignores_input(cases) {
            return Ok(survey);
        }
        if survey.failure().is_none() {
            survey.repeat = cases.example().map(|again| runner.run(again)).transpose()?;
        }

        let mut pending =
            (witnesses.into_iter().chain(cases.small(plan.seed, plan.generated - real)))
                .chain(file)
                .chain(cases.of_real_size(plan.seed, real));
        if survey.failure().is_none() {
            runner.run_until_failure(&mut pending, &mut survey.trials, total)?;
        }
        if survey.needs_more_input(cases, runner, plan.seed)? {
            let failed = survey.trials.iter().position(|trial| !trial.finished());
            survey.too_small = failed.map(|at| survey.trials.remove(at));
            let done: Vec<_> =
                survey.trials.iter().map(|trial| trial.case.origin.clone()).collect();
            let mut more = cases
                .of_real_size(plan.seed, CASES_OF_REAL_SIZE)
                .filter(|case| !done.contains(&case.origin));
            runner.run_until_failure(
                &mut more,
                &mut survey.trials,
                done.len() + CASES_OF_REAL_SIZE as usize,
            )?;
        }
        Ok(survey)
    }

    /// After a failure, tries the real size once. Tells whether the program is fine there, and has
    /// finished no case as small as the one that it failed on.
    fn needs_more_input(
        &mut self,
        cases: &Cases<'c>,
        runner: &Runner<'_>,
        seed: u64,
    ) -> Result<bool, Error> {
        let Some(failed) = self.failure() else { return Ok(false) };
        let (size, is_small) = (failed.case.text.len(), !failed.case.is_real_size);
        let file = cases.file();
        let generated = file
            .as_ref()
            .is_none_or(|file| !file.is_real_size)
            .then(|| cases.of_real_size(seed, 1));
        for case in file.into_iter().chain(generated.into_iter().flatten().filter(|_| is_small)) {
            if self.trials.iter().all(|trial| trial.case.origin != case.origin) {
                progress::report(runner.progress, "trying the real size", 0, 1)?;
                self.trials.push(runner.run(case)?);
            }
        }
        let (real, small): (Vec<_>, Vec<_>) =
            self.trials.iter().partition(|trial| trial.case.is_real_size);
        // The example says little, since programs often make an exception for it.
        let is_as_small = |trial: &&Trial<'_>| {
            trial.case.origin != Origin::Example && trial.case.text.len() <= size
        };
        Ok(!real.is_empty()
            && real.iter().all(|trial| trial.finished())
            && !small.iter().any(|trial| trial.finished() && is_as_small(trial))
            && small.iter().filter(|trial| !trial.finished()).count() == 1)
    }

    /// The first run that crashed or timed out.
    pub fn failure(&self) -> Option<&Trial<'c>> {
        self.trials.iter().find(|trial| !trial.finished())
    }

    /// The run on the user's input.
    pub fn on_file(&self) -> Option<&Trial<'c>> {
        self.trials.iter().find(|trial| matches!(trial.case.origin, Origin::File(_)))
    }

    pub fn evidence<'t>(&'t self, cases: &'t Cases<'c>) -> Evidence<'t, 'c> {
        Evidence {
            trials: &self.trials,
            repeat: self.repeat.as_ref().filter(|again| again.finished()),
            cases,
        }
    }

    pub fn ignores_input(&self, cases: &Cases<'c>) -> bool {
        let own = |file: Case<'_>| {
            cases.puzzle.all_parts().iter().filter_map(|&part| file.right(part)).collect()
        };
        let own: Vec<_> = cases.file().map(own).unwrap_or_default();
        ignores_input(&self.evidence(cases), &own)
    }
}
