//! `ci`: the Rust lints and tests. It stops at the first that fails.

use anyhow::Result;
use puzzle_cli::status::Status;
use puzzle_cli::terminal;
use puzzle_table::PUZZLES;

use super::snapshots;
use crate::checkout::{Checkout, succeeds};
use crate::own_puzzles::OwnPuzzle;

pub fn execute(own: &[OwnPuzzle]) -> Result<Status> {
    if passes(&Checkout::find()?, own)? {
        terminal::note("every check passed");
        Ok(Status::Fine)
    } else {
        terminal::error("the check above failed");
        Ok(Status::Wrong)
    }
}

fn passes(checkout: &Checkout, own: &[OwnPuzzle]) -> Result<bool> {
    let run = |words: &str| {
        succeeds(checkout.cargo(words).env("RUSTDOCFLAGS", "-D warnings").env("INSTA_UPDATE", "no"))
    };
    let mut passed = run("fmt --all --check")?
        && run("clippy --workspace --all-targets --locked -- -D warnings")?
        && run("doc --workspace --no-deps --document-private-items --locked")?
        && snapshots::test(checkout, "--locked", &snapshots::Args { puzzle: None, accept: false })?;
    // In the workspace's build, the runner turns on features that a crate may lack on its own.
    for name in PUZZLES.iter().map(|puzzle| puzzle.name) {
        for features in ["", " --all-features"] {
            let alone = format!("--package {name}{features} --locked --quiet");
            passed = passed
                && run(&format!("clippy {alone} -- -D warnings"))?
                && run(&format!("test {alone}"))?;
        }
        // A dependent's debug build optimises nothing, and so needs the most stack.
        let unoptimised = format!("--config profile.dev.package.{name}.opt-level=0");
        passed = passed
            && run(&format!(
                "test --package {name} --test fixtures --locked --quiet {unoptimised} stack"
            ))?;
    }
    for OwnPuzzle { name } in own {
        passed = passed
            && run(&format!(
                "clippy --package {name} --features cli --locked --quiet -- -D warnings"
            ))?;
    }
    // Building a second checkout takes a while, so `cargo test` leaves this out.
    Ok(passed && run("test --package xtask --test own_puzzle --locked -- --ignored")?)
}
