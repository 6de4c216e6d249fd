//! `completions`: a script that completes the command line in a shell.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Status, cli, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(puzzles completions bash)")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn execute(args: &Args) -> Result<Status> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli::Command::command(), "puzzles", &mut script);
    terminal::stdout().write_all(&script)?;
    Ok(Status::Fine)
}
