//! The flow as runs of `CYCLE`s, so that a whole run can be taken in one step.

use crate::flow::Action;

/// The lengths of the runs of `CYCLE`s: the one before each `ACT`, then the one after the last.
pub(crate) fn cycle_runs(flow: &[Action]) -> Vec<usize> {
    let length = |run: &[Action]| run.iter().filter(|&&action| action == Action::Cycle).count();
    flow.split(|&action| action == Action::Act).map(length).collect()
}

/// How many `CYCLE`s come between each `ACT` and the one before it, if the flow repeats for ever.
pub(crate) fn cycles_before_each_act(flow: &[Action]) -> impl Iterator<Item = usize> {
    let mut runs = cycle_runs(flow);
    let after_last_act = runs.pop().unwrap_or(0);
    (0..runs.len()).cycle().enumerate().map(move |(acts_done, at)| {
        let starts_another_pass = at == 0 && acts_done > 0;
        if starts_another_pass { after_last_act + runs[at] } else { runs[at] }
    })
}
