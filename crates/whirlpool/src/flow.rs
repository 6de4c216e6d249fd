//! The flow, which decides in what order parts 2 and 3 execute the instructions.

use std::fmt;

/// One line of the flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Selects the front instruction, which changes nothing.
    Take,
    /// Moves the front instruction to the back.
    Cycle,
    /// Executes and removes the front instruction.
    Act,
}

/// How often the flow is gone through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passes {
    /// Part 2.
    One,
    /// Part 3.
    UntilEmpty,
}

/// Why part 2 or 3 has no answer. Part 1 needs no flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FlowError {
    /// The input ends after its instructions.
    #[error("the input has no flow section (`TAKE`, `CYCLE` and `ACT` lines); is it cut short?")]
    Missing,
    /// Repeating the flow would never empty the queue.
    #[error("the flow has no `ACT`, so repeating it would never empty the queue")]
    NoAct,
}

/// Checks that the flow gives an order.
pub(crate) fn check(flow: &[Action], passes: Passes) -> Result<(), FlowError> {
    if flow.is_empty() {
        Err(FlowError::Missing)
    } else if passes == Passes::UntilEmpty && !flow.contains(&Action::Act) {
        Err(FlowError::NoAct)
    } else {
        Ok(())
    }
}

/// The positions of `count` instructions in the order of execution, for a flow that passed
/// [`check`]. It follows the flow action by action.
#[cfg(any(test, feature = "workbench"))]
pub(crate) fn order(flow: &[Action], passes: Passes, count: usize) -> Vec<usize> {
    let mut queue: std::collections::VecDeque<_> = (0..count).collect();
    let mut order = Vec::new();
    loop {
        for action in flow {
            let Some(front) = queue.pop_front() else { return order };
            match action {
                Action::Take => queue.push_front(front),
                Action::Cycle => queue.push_back(front),
                Action::Act => order.push(front),
            }
        }
        if passes == Passes::One {
            return order;
        }
    }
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
