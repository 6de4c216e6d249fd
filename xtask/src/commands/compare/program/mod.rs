//! The user's program as the engine runs it: a process in a copy of their project.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

mod copy;
mod inputs;
mod invocation;
mod launch;
mod paths;
mod plan;
mod process;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use puzzle_engine::compare::{Captured, RunError, UserProgram};

use copy::ProjectCopy;
pub use inputs::{find_inputs, nearest_inputs};
pub use invocation::Invocation;
pub use plan::Plan;
use process::{Supervisor, lock};

pub struct CopiedProgram {
    invocation: Invocation,
    plan: Plan,
    supervisor: Supervisor,
    /// The copies that no run is using. Each keeps its path, so that a build need not start over.
    idle: Mutex<Vec<ProjectCopy>>,
    copies: AtomicUsize,
}

impl CopiedProgram {
    pub fn new(invocation: Invocation, plan: Plan) -> Result<Self> {
        let (idle, copies) = Default::default();
        Ok(Self { invocation, plan, supervisor: Supervisor::new()?, idle, copies })
    }

    /// An idle copy, or else a new one, with the case in place.
    fn prepare(&self, case: &[u8]) -> Result<ProjectCopy> {
        let idle = lock(&self.idle).pop();
        // One that cannot be restored, say because a file in it is still open, is set aside.
        if let Some(mut copy) = idle
            && copy.restore(&self.plan, case).is_ok()
        {
            return Ok(copy);
        }
        let number = self.copies.fetch_add(1, Ordering::Relaxed);
        let mut copy = ProjectCopy::new(self.supervisor.scratch().join(number.to_string()));
        copy.restore(&self.plan, case).context("cannot copy your project")?;
        Ok(copy)
    }
}

impl UserProgram for CopiedProgram {
    fn run(&self, input: &[u8], limit: Duration) -> Result<Captured, RunError> {
        let copy = self.supervisor.write_scratch(|| self.prepare(input))?;
        let command = self.invocation.command(&copy)?;
        let captured = self.supervisor.run(command, limit, copy.unmapper(&self.invocation.root))?;
        lock(&self.idle).push(copy);
        Ok(captured)
    }
}
