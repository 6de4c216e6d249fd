//! Finds and reads the input that a command works on.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dunce::canonicalize;
use pathdiff::diff_paths;
use puzzle_engine::recorded::Record;
use puzzle_engine::{Entry, Input};
use puzzle_kit::decode::{MAX_BYTES, check_size};

use crate::{checkout, terminal};

/// The arguments that choose an input.
#[derive(clap::Args)]
pub struct InputArgs {
    /// The input, or `-` for standard input [default: inputs/PUZZLE.txt, or else the example]
    pub file: Option<PathBuf>,
    /// Use the built-in example
    #[arg(long, conflicts_with = "file")]
    pub example: bool,
}

/// What to do when there is no FILE and no default file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    Example,
    /// For output in which the example's answers could be taken for the user's.
    Refuse,
}

impl InputArgs {
    pub fn read(&self, puzzle: &Entry, fallback: Fallback) -> Result<Input> {
        if self.example {
            return Ok(Input::example(puzzle));
        }
        if let Some(file) = &self.file {
            return read(file);
        }
        let default = default_file(puzzle);
        let shown = terminal::path(&default);
        // A link that leads nowhere is an error, not a reason for the example.
        if default.symlink_metadata().is_ok() {
            if fallback == Fallback::Example {
                terminal::note(format_args!("reading {shown}; pass a FILE to read another"));
            }
            return read(&default);
        }
        let record = default.with_extension("answers");
        if record.exists() {
            let record = terminal::path(&record);
            terminal::warning(format_args!("{record} is not checked, since {shown} is missing"));
        }
        ensure!(
            fallback == Fallback::Example,
            "no input: pass a FILE or `-`, or save your input as {}",
            default.display()
        );
        terminal::note(format_args!(
            "this is the built-in example; pass a FILE, or save your input as {shown}"
        ));
        Ok(Input::example(puzzle))
    }

    /// The recorded answers, if these arguments lead to an `inputs/PUZZLE.txt` that has some.
    pub fn read_record(&self, puzzle: &Entry) -> Result<Option<Record>> {
        let default = default_file(puzzle);
        let file = self.file.as_ref().unwrap_or(&default);
        let real = canonicalize(file).ok().filter(|_| !self.example && file != Path::new("-"));
        let Some(real) = real else { return Ok(None) };
        // Find a path to this file that ends in `inputs/PUZZLE.txt`. With links, only one of these may:
        // the default one, the one that was typed, or the real one.
        let input = [&default, file, &real].into_iter().find(|path| {
            path.ends_with(in_inputs(puzzle)) && canonicalize(path).is_ok_and(|path| path == real)
        });
        match input.map(|input| input.with_extension("answers")) {
            Some(path) if path.symlink_metadata().is_ok() => {
                Ok(Some(Record::read(puzzle, &read(&path)?)?))
            }
            _ => Ok(None),
        }
    }

    pub fn warn_of_unread_pipe(&self) {
        if self.file.is_none() && stdin_is_redirected().unwrap_or(false) {
            terminal::warning("standard input was not read; pass `-` as the FILE to read it");
        }
    }
}

/// `inputs/PUZZLE.txt`: the current folder's if it has one, or else that of the checkout around it.
pub fn default_file(puzzle: &Entry) -> PathBuf {
    let own = in_inputs(puzzle);
    let way_up = || diff_paths(checkout::root()?, env::current_dir().ok()?);
    if own.exists() { own } else { way_up().unwrap_or_default().join(own) }
}

fn in_inputs(puzzle: &Entry) -> PathBuf {
    format!("inputs/{}.txt", puzzle.name).into()
}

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
fn stdin_is_redirected() -> io::Result<bool> {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    let kind = File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()?.file_type();
    Ok(kind.is_fifo() || kind.is_file())
}

#[cfg(windows)]
fn stdin_is_redirected() -> io::Result<bool> {
    use std::os::windows::io::AsHandle;
    // Pipes count as files here, and devices have no metadata.
    Ok(File::from(io::stdin().as_handle().try_clone_to_owned()?).metadata()?.is_file())
}
