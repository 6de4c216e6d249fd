//! `new`: a working crate for another puzzle, which is a program of its own.

use std::fs;

use anyhow::{Context, Result, ensure};
use puzzle_cli::status::Status;
use puzzle_cli::terminal;

use crate::checkout::Checkout;

/// Each file of the new crate, and its template.
const FILES: [(&str, &str); 8] = [
    ("Cargo.toml", include_str!("../../templates/Cargo.toml.in")),
    ("LICENSE", include_str!("../../LICENSE")),
    ("benches/stages.rs", include_str!("../../templates/stages.rs.in")),
    ("src/example.txt", include_str!("../../templates/example.txt.in")),
    ("src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("src/main.rs", include_str!("../../templates/main.rs.in")),
    ("tests/fixtures.rs", include_str!("../../templates/fixtures.rs.in")),
    ("tests/snapshots/fixtures__example.snap", include_str!("../../templates/example.snap.in")),
];

const LOCK_FILE: &str = "Cargo.lock";

const LONGEST_NAME: usize = 32;

/// Rust's keywords and own crates, the runner's binary, and the folders that Cargo puts beside it.
const RESERVED: &str = "abstract alloc as async await become box break const continue core crate \
    do dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv proc-macro pub puzzles ref return self static std struct super test trait true \
    try type typeof unsafe unsized use virtual where while yield build deps examples incremental";

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask new sand-castle")]
pub struct Args {
    /// Lower-case letters and digits, with `-` between words
    name: String,
}

pub fn execute(Args { name }: &Args) -> Result<Status> {
    let checkout = Checkout::find()?;
    check_form(name)?;
    let folder = checkout.root.join("crates").join(name);
    // A crate whose folder was deleted may still be listed.
    update_lock_file(&checkout)?;
    let lock_file = checkout.read(LOCK_FILE)?;
    let is_a_package = lock_file.replace('_', "-").contains(&format!("name = \"{name}\""));
    let has_a_folder = folder.symlink_metadata().is_ok();
    ensure!(!is_a_package && !has_a_folder, "the name `{name}` is taken, by a crate or a folder");

    if let Err(error) = create(&checkout, name) {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::write(checkout.root.join(LOCK_FILE), lock_file)?;
        return Err(error.context("nothing was created"));
    }
    terminal::note(format_args!(
        "created crates/{name}; edit src/lib.rs and src/example.txt there"
    ));
    terminal::note(format_args!(
        "then try `cargo xtask run {name} --example`; docs/new-puzzle.md has the other steps"
    ));
    Ok(Status::Fine)
}

fn check_form(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    ensure!(
        name.starts_with(char::is_alphabetic)
            && name.split('-').all(is_word)
            && name.len() <= LONGEST_NAME,
        "`{name}` is not a valid name: start with a letter, and use up to {LONGEST_NAME} \
         lower-case letters and digits, with `-` between words"
    );
    // Windows can have no folder that is named after a device.
    let is_device = matches!(
        name.as_bytes(),
        b"aux"
            | b"con"
            | b"nul"
            | b"prn"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    ensure!(
        !is_device && !RESERVED.split(' ').any(|word| word == name),
        "the name `{name}` is reserved"
    );
    Ok(())
}

fn create(checkout: &Checkout, name: &str) -> Result<()> {
    let fill = |template: &str| {
        template.replace("{{name}}", name).replace("{{module}}", &name.replace('-', "_"))
    };
    for (path, template) in FILES {
        let path = checkout.root.join("crates").join(name).join(path);
        fs::create_dir_all(path.parent().unwrap_or(&checkout.root))?;
        fs::write(path, fill(template))?;
    }
    update_lock_file(checkout)
}

fn update_lock_file(checkout: &Checkout) -> Result<()> {
    let status =
        checkout.cargo("update --workspace --quiet").status().context("cannot start cargo")?;
    ensure!(status.success(), "cannot update {LOCK_FILE}");
    Ok(())
}

#[test]
fn a_name_suits_a_crate_and_a_folder_everywhere() {
    for name in ["sand-castle", "day-1", "x", "comb"] {
        assert!(check_form(name).is_ok(), "{name}");
    }
    for name in
        ["", "../up", "two words", "Day", "a_b", "1st", "a--b", "a-", "é", "fn", "std", "com1"]
    {
        assert!(check_form(name).is_err(), "{name}");
    }
    assert!(check_form(&"a".repeat(LONGEST_NAME + 1)).is_err());
}
