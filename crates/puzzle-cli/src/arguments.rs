//! The values that several commands take.

use std::env;
use std::ops::Deref;
use std::sync::LazyLock;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use puzzle_engine::{Entry, PUZZLES, Part};
use puzzle_kit::excerpt::escape;

use crate::status::Status;
use crate::terminal;

/// A puzzle, by its name, with `_` for `-`, or by its alias. clap suggests one after a near miss.
#[derive(Clone, Copy)]
pub struct PuzzleName(&'static Entry);

impl ValueEnum for PuzzleName {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<PuzzleName>> =
            LazyLock::new(|| PUZZLES.iter().map(PuzzleName).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).alias(self.name.replace('-', "_")).aliases(self.alias))
    }
}

impl Deref for PuzzleName {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        self.0
    }
}

/// The value of `--part`.
pub fn part(typed: &str) -> Result<Part, &'static str> {
    typed.parse().ok().and_then(Part::new).ok_or("a part is 1, 2 or 3")
}

pub fn print_help_or_usage(command_line: clap::Command, error: clap::Error) -> Result<Status> {
    // clap quotes arguments as they are, so its error is made again from escaped ones.
    let escaped = env::args_os().map(|word| escape(&word.to_string_lossy()));
    let error = command_line.try_get_matches_from(escaped).err().unwrap_or(error);
    terminal::unless_closed(error.print())?;
    Ok(if error.use_stderr() { Status::Refused } else { Status::Fine })
}
