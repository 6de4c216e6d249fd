//! The chores, in checkouts made for the purpose.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn run(folder: &Path, program: &str, words: &str) -> (Option<i32>, String) {
    let mut command = Command::new(program);
    command
        .args(words.split(' '))
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", folder.join("../target"));
    let output = command.env_remove("INSTA_WORKSPACE_ROOT").output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

fn puzzles(folder: &Path, words: &str) -> (Option<i32>, String) {
    run(folder, env!("CARGO_BIN_EXE_puzzles"), words)
}

#[test]
fn chores_need_a_checkout() {
    let elsewhere = tempfile::tempdir().unwrap();
    for chore in ["ci", "snapshots", "bench", "site", "new demo"] {
        let (code, output) = puzzles(elsewhere.path(), chore);
        assert!(code == Some(2) && output.contains("checkout"), "{output}");
    }
}

const STALE: &str = "crates/puzzle-kit/tests/snapshots/unused.snap";
const STALE_IN_RPS: &str = "crates/rps/tests/snapshots/unused.snap";

/// A checkout with one empty crate, and two snapshots that no test uses.
fn tiny_checkout(scratch: &Path) -> PathBuf {
    let checkout = scratch.join("checkout");
    for (path, content) in [
        ("Cargo.toml", "[workspace]\n[package]\nname = 'rps'\nedition = '2024'\n"),
        ("src/lib.rs", ""),
        ("crates/puzzle-table/src/lib.rs", ""),
        (STALE, ""),
        (STALE_IN_RPS, ""),
    ] {
        fs::create_dir_all(checkout.join(path).parent().unwrap()).unwrap();
        fs::write(checkout.join(path), content).unwrap();
    }
    checkout
}

#[test]
fn a_stale_snapshot_fails_until_it_is_accepted() {
    let scratch = tempfile::tempdir().unwrap();
    let checkout = tiny_checkout(scratch.path());
    let (code, output) = puzzles(&checkout, "snapshots");
    assert!(code == Some(1) && output.contains("no test uses"), "{output}");
    assert_eq!(puzzles(&checkout, "snapshots --accept").0, Some(0));
    assert!(!checkout.join(STALE).exists());
}

#[test]
fn accepting_is_suggested_only_if_it_has_not_been_tried() {
    let scratch = tempfile::tempdir().unwrap();
    let checkout = tiny_checkout(scratch.path());
    fs::write(checkout.join("src/lib.rs"), "#[test] fn fails() { panic!() }").unwrap();
    for (words, is_suggested) in [("snapshots", true), ("snapshots --accept", false)] {
        let (code, output) = puzzles(&checkout, words);
        assert_eq!((code, output.contains("--accept")), (Some(1), is_suggested), "{output}");
    }
}

#[test]
fn accepting_for_one_puzzle_leaves_other_snapshots_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let checkout = tiny_checkout(scratch.path());
    assert_eq!(puzzles(&checkout, "snapshots rps --accept").0, Some(0));
    assert!(!checkout.join(STALE_IN_RPS).exists() && checkout.join(STALE).exists());
}

#[test]
fn no_variable_makes_a_check_rewrite_snapshots() {
    let scratch = tempfile::tempdir().unwrap();
    let checkout = tiny_checkout(scratch.path());
    let test = r#"#[test] fn unset() { std::env::var("INSTA_FORCE_UPDATE").unwrap_err(); }"#;
    fs::write(checkout.join("src/lib.rs"), test).unwrap();
    let mut snapshots = Command::new(env!("CARGO_BIN_EXE_puzzles"));
    snapshots.arg("snapshots").current_dir(&checkout).env("INSTA_FORCE_UPDATE", "1");
    let output = snapshots.env("CARGO_TARGET_DIR", scratch.path().join("target")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
}

#[test]
#[cfg(unix)]
fn a_dangling_link_among_the_fixtures_is_named() {
    let scratch = tempfile::tempdir().unwrap();
    let checkout = tiny_checkout(scratch.path());
    fs::create_dir_all(checkout.join("fixtures/rps")).unwrap();
    std::os::unix::fs::symlink("gone", checkout.join("fixtures/rps/mine.txt")).unwrap();
    let (code, output) = puzzles(&checkout, "snapshots");
    assert!(code == Some(2) && output.contains("fixtures/rps/mine.txt is a link"), "{output}");
}

#[test]
fn every_package_holds_the_licence() {
    let licence = fs::read("../LICENSE").unwrap();
    let crates = fs::read_dir("../crates").unwrap().map(|entry| entry.unwrap().path());
    for package in crates.chain([".".into()]).filter(|folder| folder.join("Cargo.toml").exists()) {
        assert_eq!(fs::read(package.join("LICENSE")).ok().as_ref(), Some(&licence), "{package:?}");
    }
}
