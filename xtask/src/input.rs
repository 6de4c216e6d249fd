//! Finds, reads and parses the input that a command works on.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use puzzle_kit::ParseError;
use puzzle_kit::puzzle::Puzzle;
use puzzle_kit::text::{MAX_BYTES, check_size, decode};

use crate::diagnostic::RefusedInput;
use crate::table::PUZZLES;
use crate::terminal;

/// An input as it was saved.
pub struct Input {
    /// The path, `<stdin>` or `<example>`.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The arguments that choose an input.
#[derive(clap::Args)]
pub struct Choice {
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

impl Choice {
    pub fn read<P: Puzzle>(&self, fallback: Fallback) -> Result<Input> {
        if self.example {
            return Ok(Input::example::<P>());
        }
        if let Some(file) = &self.file {
            return Input::read(file);
        }
        let default = format!("inputs/{}.txt", P::NAME);
        match (Path::new(&default).exists(), fallback) {
            (true, Fallback::Refuse) => Input::read(default.as_ref()),
            (true, Fallback::Example) => {
                terminal::note(format_args!("reading {default}; pass a FILE to read another"));
                Input::read(default.as_ref())
            }
            (false, Fallback::Refuse) => {
                bail!("no input: pass a FILE or `-`, or save your input as {default}")
            }
            (false, Fallback::Example) => {
                terminal::note(format_args!(
                    "this is the built-in example; pass a FILE, or save your input as {default}"
                ));
                Ok(Input::example::<P>())
            }
        }
    }

    pub fn warn_of_unread_pipe(&self) {
        if self.file.is_none() && stdin_is_redirected().unwrap_or(false) {
            terminal::warning("standard input was not read; pass `-` as the FILE to read it");
        }
    }
}

impl Input {
    fn example<P: Puzzle>() -> Self {
        Self { name: "<example>".to_owned(), bytes: P::EXAMPLE.into() }
    }

    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::read_up_to_limit("<stdin>".to_owned(), io::stdin(), 0);
        }
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "{name} is a folder; pass the input file itself");
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        Self::read_up_to_limit(name, file, size.try_into().unwrap_or(usize::MAX))
    }

    fn read_up_to_limit(name: String, source: impl Read, known_size: usize) -> Result<Self> {
        let mut input = Self { name, bytes: Vec::new() };
        check_size(known_size).map_err(|error| input.refusal(error, None))?;
        input.bytes.reserve_exact(known_size);
        // One byte over the limit is enough for `text` to refuse an endless pipe.
        let read = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut input.bytes);
        read.with_context(|| format!("cannot read {}", input.name))?;
        Ok(input)
    }

    pub fn text(&self) -> Result<Cow<'_, str>> {
        Ok(decode(&self.bytes).map_err(|error| self.refusal(error, None))?)
    }

    /// Parses what [`text`](Self::text) returned.
    pub fn parse<P: Puzzle>(&self, text: &str) -> Result<P> {
        Ok(text.parse().map_err(|error| {
            let fits = PUZZLES.iter().find(|row| row.name != P::NAME && (row.accepts)(text));
            self.refusal(error, fits.map(|row| row.name))
        })?)
    }

    fn refusal(&self, error: ParseError, fits: Option<&'static str>) -> RefusedInput {
        RefusedInput { input: self.name.clone(), error, fits }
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
