//! The exit codes.

use std::process::ExitCode;

/// How a command ended. The value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Nothing to report.
    Fine = 0,
    /// A wrong answer, a disagreement or a failed check.
    Wrong = 1,
    /// Bad usage or input.
    Refused = 2,
    /// `compare` was told to stop.
    Interrupted = 130,
}

impl Status {
    #[must_use]
    pub fn fine_if(has_passed: bool) -> Self {
        if has_passed { Self::Fine } else { Self::Wrong }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
