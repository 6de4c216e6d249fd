//! The user's program, as far as the engine knows it.

use std::time::Duration;

use super::transcript::Transcript;

/// Runs the user's program. The front end makes the mirrors and the processes.
pub trait Program: Sync {
    /// Runs it on one input, for at most `limit`. The error says why it could not be run at all.
    fn run(&self, input: &[u8], limit: Duration) -> Result<Run, RunError>;
}

pub type RunError = Box<dyn std::error::Error + Send + Sync>;

pub struct Run {
    pub ending: Ending,
    pub stdout: Transcript,
    pub stderr: Transcript,
    pub took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// How, as a sentence goes on after "crashed".
    Crashed(String),
    TimedOut,
}
