//! `ci`: every check that a change must pass. It stops at the first that fails.

use anyhow::Result;

use super::checkout::{Checkout, succeeds};
use super::snapshots;
use crate::table::{PUZZLES, Row};
use crate::{Status, terminal};

pub fn execute() -> Result<Status> {
    if passes(&Checkout::find()?)? {
        terminal::note("every check passed");
        Ok(Status::Fine)
    } else {
        terminal::error("the check above failed");
        Ok(Status::Wrong)
    }
}

fn passes(checkout: &Checkout) -> Result<bool> {
    let run = |words: &str| {
        succeeds(checkout.cargo(words).env("RUSTDOCFLAGS", "-D warnings").env("INSTA_UPDATE", "no"))
    };
    let mut passed = run("fmt --all --check")?
        && run("clippy --workspace --all-targets --all-features --locked -- -D warnings")?
        && run("doc --workspace --all-features --no-deps --document-private-items --locked")?
        && snapshots::test(checkout, "--locked", &snapshots::Args { accept: false })?;
    // In the workspace's build, the runner turns on features that a crate may lack on its own.
    for Row { name, .. } in PUZZLES {
        for features in ["", " --features workbench"] {
            let alone = format!("--package {name}{features} --locked --quiet");
            passed = passed
                && run(&format!("clippy {alone} -- -D warnings"))?
                && run(&format!("test {alone}"))?;
        }
    }
    Ok(passed)
}
