//! Reads an input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use puzzle_engine::{Entry, Input};
use puzzle_kit::decode::{MAX_BYTES, check_size};

use crate::terminal;

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Input> {
    if path == Path::new("-") {
        return read_up_to_limit("<stdin>".to_owned(), io::stdin(), 0);
    }
    let name = path.display().to_string();
    ensure!(!path.is_dir(), "{name} is a folder; pass the input file itself");
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_up_to_limit(name, file, size.try_into().unwrap_or(usize::MAX))
}

fn read_up_to_limit(name: String, source: impl Read, known_size: usize) -> Result<Input> {
    let mut input = Input { name, bytes: Vec::new() };
    check_size(known_size).map_err(|error| input.refusal(error))?;
    input.bytes.reserve_exact(known_size);
    // One byte over the limit is enough for the engine to refuse an endless pipe.
    let read = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut input.bytes);
    read.with_context(|| format!("cannot read {}", input.name))?;
    Ok(input)
}

/// For an input that was accepted.
pub fn note_comments(puzzle: &Entry, input: &Input) {
    if let Some(note) = input.skipped_comments(puzzle) {
        terminal::note(note);
    }
}

/// Whether standard input is a pipe or a file, and not a terminal or the null device.
#[cfg(unix)]
pub fn stdin_is_redirected() -> io::Result<bool> {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    let kind = File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()?.file_type();
    Ok(kind.is_fifo() || kind.is_file())
}

#[cfg(windows)]
pub fn stdin_is_redirected() -> io::Result<bool> {
    use std::os::windows::io::AsHandle;
    // Pipes count as files here, and devices have no metadata.
    Ok(File::from(io::stdin().as_handle().try_clone_to_owned()?).metadata()?.is_file())
}
