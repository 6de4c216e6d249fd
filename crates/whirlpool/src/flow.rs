//! The words of the flow. What they do is in `rules`.

use std::fmt;

/// One line of the flow. It is displayed and parsed as an input writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Selects the front instruction, which changes nothing.
    Take,
    /// Moves the front instruction to the back.
    Cycle,
    /// Executes and removes the front instruction.
    Act,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Take => "TAKE",
            Self::Cycle => "CYCLE",
            Self::Act => "ACT",
        })
    }
}

/// Why part 2 or 3 has no answer. Part 1 needs no flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FlowError {
    /// There are no actions: the input ends after its instructions.
    #[error("the input has no flow section (`TAKE`, `CYCLE` and `ACT` lines); is it cut short?")]
    Missing,
    /// Repeating the flow would never empty the queue.
    #[error("the flow has no `ACT`, so repeating it would never empty the queue")]
    NoAct,
}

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
