//! The user's program as the engine runs it: a process in a copy of their project.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

mod changes;
mod copy;
mod inputs;
mod invocation;
mod launch;
mod paths;
mod plan;
mod process;
mod python;

use std::env;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, Once};
use std::time::Duration;

use anyhow::{Context, Result};
use pathdiff::diff_paths;
use puzzle_engine::compare::{Captured, RunError, UserProgram};

use crate::{meter, terminal};
use changes::RealFiles;
use copy::ProjectCopy;
pub use inputs::{find_inputs, nearest_inputs};
pub use invocation::Invocation;
use launch::Launch;
pub use paths::is_home;
pub use plan::Plan;
use process::{Supervisor, lock};

/// The most changed files that one warning names.
const NAMED: usize = 5;

pub struct CopiedProgram {
    invocation: Invocation,
    plan: Plan,
    supervisor: Supervisor,
    /// The copies that no run is using. Each keeps its path, so that a build need not start over.
    idle: Mutex<Vec<(ProjectCopy, Launch)>>,
    copies: AtomicUsize,
    real_files: Mutex<RealFiles>,
    first_run: Once,
}

impl CopiedProgram {
    pub fn new(invocation: Invocation, plan: Plan) -> Result<Self> {
        let (supervisor, first_run) = (Supervisor::new()?, Once::new());
        let real_files = Mutex::new(RealFiles::new(&plan, &invocation.root));
        let (idle, copies) = Default::default();
        Ok(Self { invocation, plan, supervisor, idle, copies, real_files, first_run })
    }

    /// Looks at the real files once more. Dropping the supervisor then removes the copies.
    pub fn finish(self) {
        self.warn_of_changes();
    }

    /// An idle copy, or else a new one, with the case in place.
    fn prepare(&self, case: &[u8]) -> Result<(ProjectCopy, Launch)> {
        let idle = lock(&self.idle).pop();
        // One that cannot be restored, say because a file in it is still open, is set aside.
        if let Some((mut copy, launch)) = idle
            && copy.restore(&self.plan, case).is_ok()
        {
            return Ok((copy, launch));
        }
        let number = self.copies.fetch_add(1, Ordering::Relaxed);
        let mut copy = ProjectCopy::new(self.supervisor.scratch().join(number.to_string()));
        copy.restore(&self.plan, case).with_context(|| {
            let folder = env::temp_dir();
            format!(
                "cannot copy your project to {}; make room there, or set TMPDIR",
                folder.display()
            )
        })?;
        let launch = Launch::new(&self.invocation, &self.plan, &copy)?;
        Ok((copy, launch))
    }

    fn warn_of_changes(&self) {
        let changed = lock(&self.real_files).new_changes();
        let name = |path: &PathBuf| {
            terminal::path(&diff_paths(path, &self.invocation.here).unwrap_or(path.clone()))
        };
        let mut names: Vec<_> = changed.iter().take(NAMED).map(name).collect();
        if changed.len() > NAMED {
            names.push(format!("and {} more", changed.len() - NAMED));
        }
        if !names.is_empty() {
            terminal::warning(format_args!(
                "real files of your project have changed while your program ran: {}. If nothing \
                 else changed them, it reaches past the copy; look for an absolute path, or for a \
                 package that is installed from your source",
                names.join(", ")
            ));
        }
    }
}

impl UserProgram for CopiedProgram {
    fn run(&self, input: &[u8], limit: Duration) -> Result<Captured, RunError> {
        let (copy, launch) = self.supervisor.write_scratch(|| self.prepare(input))?;
        let unmap = copy.unmapper(&self.invocation.root);
        let captured = self.supervisor.run(launch.command()?, limit, unmap)?;
        lock(&self.idle).push((copy, launch));
        // The user can still stop the other runs.
        self.first_run.call_once(|| meter::suspend(|| self.warn_of_changes()));
        Ok(captured)
    }
}
