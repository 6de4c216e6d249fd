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
        f.pad(match self {
            Self::Take => "TAKE",
            Self::Cycle => "CYCLE",
            Self::Act => "ACT",
        })
    }
}

/// Why part 2 or 3 has no answer. Part 1 needs no flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum FlowError {
    /// There are no actions.
    #[error("there is no flow section (`TAKE`, `CYCLE` and `ACT` lines) after the instructions")]
    Missing,
    /// Repeating the flow would never empty the queue.
    #[error("the flow has no `ACT`, so repeating it would never empty the queue")]
    NoAct,
}
