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
mod python;
mod sandbox;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use puzzle_engine::compare::{Captured, RunError, UserProgram};

use copy::ProjectCopy;
pub use inputs::{find_inputs, nearest_inputs};
pub use invocation::Invocation;
use launch::Launch;
pub use paths::is_home;
pub use plan::Plan;
use process::{Supervisor, lock};
pub use sandbox::Sandbox;
use sandbox::Signs;

/// Dropping it removes the copies.
pub struct CopiedProgram {
    invocation: Invocation,
    plan: Plan,
    sandbox: Option<Sandbox>,
    supervisor: Supervisor,
    /// The copies that no run is using. Each keeps its path, so that a build need not start over.
    idle: Mutex<Vec<(ProjectCopy, Launch)>>,
    copies: AtomicUsize,
    signs: Arc<Signs>,
}

impl CopiedProgram {
    pub fn new(invocation: Invocation, plan: Plan, sandbox: Option<Sandbox>) -> Result<Self> {
        let (idle, copies, signs) = Default::default();
        Ok(Self { invocation, plan, sandbox, supervisor: Supervisor::new()?, idle, copies, signs })
    }

    /// What to say if the sandbox may be why the program is not right.
    pub fn sandbox_advice(&self) -> Vec<&'static str> {
        self.signs.advice()
    }

    /// An idle copy, or else a new one, with the case in place.
    fn prepare(&self, case: &[u8]) -> Result<(ProjectCopy, Launch)> {
        let idle = lock(&self.idle).pop();
        if let Some((mut copy, launch)) = idle {
            // A process that has left its group may still be making links in there.
            let folder = copy.folder().to_owned();
            let restored = self.confine(&folder, || Ok(copy.restore(&self.plan, case)?));
            // One that cannot be restored, say because a file in it is still open, is set aside.
            if restored.is_ok() {
                return Ok((copy, launch));
            }
        }
        let number = self.copies.fetch_add(1, Ordering::Relaxed);
        let mut copy = ProjectCopy::new(self.supervisor.scratch().join(number.to_string()));
        let folder = self.supervisor.scratch().display();
        let advice = format!("cannot copy your project to {folder}; make room there");
        copy.restore(&self.plan, case).context(advice)?;
        let launch = Launch::new(&self.invocation, &self.plan, &copy)?;
        Ok((copy, launch))
    }

    fn confine<T: Send>(
        &self,
        folder: &Path,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> Result<T> {
        match &self.sandbox {
            Some(sandbox) => sandbox.confine(folder, work),
            None => work(),
        }
    }
}

impl UserProgram for CopiedProgram {
    fn run(&self, input: &[u8], limit: Duration) -> Result<Captured, RunError> {
        let (copy, launch) = self.supervisor.write_scratch(|| self.prepare(input))?;
        let command = launch.command(&copy, self.sandbox.as_ref())?;
        let unmap = copy.unmapper(&self.invocation.root);
        let signs = self.sandbox.is_some().then_some(&self.signs);
        let run = || self.supervisor.run(command, copy.folder(), limit, unmap, signs);
        let captured = self.confine(copy.folder(), run)?;
        lock(&self.idle).push((copy, launch));
        Ok(captured)
    }
}
