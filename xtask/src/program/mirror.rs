//! Builds a fresh mirror of the project for each run, and runs the program in it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use puzzle_engine::compare::{Program, Run, RunError};

use super::invocation::Invocation;
use super::platform;
use super::process::Supervisor;
use super::project::{Project, StandIn};

pub struct Mirrored {
    invocation: Invocation,
    project: Project,
    supervisor: Supervisor,
    /// A lane keeps its path from run to run, so that a build in it need not start over.
    busy_lanes: Mutex<HashSet<usize>>,
}

impl Mirrored {
    pub fn new(invocation: Invocation, project: Project) -> Result<Self> {
        Ok(Self {
            invocation,
            project,
            supervisor: Supervisor::new()?,
            busy_lanes: Mutex::default(),
        })
    }

    fn run_in(&self, lane: &Path, input: &[u8], limit: Duration) -> Result<Run> {
        let (tree, case) = (lane.join("mirror"), lane.join("input.txt"));
        let top = self.project.layout.keys().next().context("the project has no folder")?;
        let mirrored = |path: &Path| {
            path.strip_prefix(top).map_or(path.to_owned(), |inside| tree.join(inside))
        };
        let built = self.supervisor.write_scratch(|| {
            fs::create_dir_all(&tree)?;
            // This removes links, and never what they lead to.
            fs::remove_dir_all(&tree)?;
            for (original, &stand_in) in &self.project.layout {
                place(stand_in, original, &mirrored(original), input)?;
            }
            fs::write(&case, input)?;
            File::open(&case)
        });
        let mut command = self.invocation.command(mirrored, &case, &lane.join("build"));
        command.stdin(built.context("cannot make the scratch mirror")?);
        self.supervisor.run(command, limit)
    }
}

impl Program for Mirrored {
    fn run(&self, input: &[u8], limit: Duration) -> Result<Run, RunError> {
        let lanes = || self.busy_lanes.lock().unwrap_or_else(PoisonError::into_inner);
        let lane = (0..usize::MAX).take_while(|&lane| !lanes().insert(lane)).count();
        let run = self.run_in(&self.supervisor.scratch().join(lane.to_string()), input, limit);
        lanes().remove(&lane);
        Ok(run?)
    }
}

fn place(stand_in: StandIn, original: &Path, path: &Path, case: &[u8]) -> io::Result<()> {
    match stand_in {
        StandIn::Folder => fs::create_dir_all(path),
        StandIn::Case => File::create_new(path)?.write_all(case),
        // What cannot be read or linked is as good as absent to the program, too.
        StandIn::Copy => copy(original, path).or(Ok(())),
        StandIn::Link => platform::link(original, path).or(Ok(())),
    }
}

/// Keeps the time, by which build tools tell that a file has not changed.
fn copy(original: &Path, path: &Path) -> io::Result<()> {
    let (mut from, mut to) = (File::open(original)?, File::create_new(path)?);
    io::copy(&mut from, &mut to)?;
    let metadata = from.metadata()?;
    to.set_modified(metadata.modified()?)?;
    to.set_permissions(metadata.permissions())
}
