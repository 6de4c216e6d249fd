//! Parses the command line, and the values that several commands take.

use std::env;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};
use puzzle_engine::Part;
use puzzle_kit::excerpt::escape;

use crate::terminal;

/// The id of each command's argument that names a puzzle.
const PUZZLE: &str = "puzzle";

/// A puzzle's name. It can also be written with `_` for `-`.
#[must_use]
pub fn name(name: &str, alias: Option<&'static str>) -> PossibleValue {
    PossibleValue::new(name.to_owned()).alias(name.replace('-', "_")).aliases(alias)
}

/// Makes each command's puzzle take any form of these names, and give the usual one. clap suggests
/// one after a near miss. Which puzzles there are is known only at run time.
#[must_use]
pub fn with_puzzles(command_line: Command, names: Vec<PossibleValue>) -> Command {
    let parser = PossibleValuesParser::new(names.clone()).map(move |typed| {
        let found = names.iter().find(|name| name.matches(&typed, true));
        found.map_or(typed, |name| name.get_name().to_owned())
    });
    let set = |arg: Arg| {
        if arg.get_id() == PUZZLE {
            arg.value_parser(parser.clone()).ignore_case(true)
        } else {
            arg
        }
    };
    command_line.mut_subcommands(|command| command.mut_args(set))
}

/// The value of `--part`.
pub(crate) fn part(typed: &str) -> Result<Part, &'static str> {
    typed.parse().ok().and_then(Part::new).ok_or("a part is 1, 2 or 3")
}

/// The program's arguments, or `None` once help has been printed.
pub fn parse(command_line: Command) -> Result<Option<ArgMatches>> {
    let error = match command_line.clone().try_get_matches() {
        Ok(matches) => return Ok(Some(matches)),
        Err(error) => error,
    };
    // clap quotes arguments as they are, so its error is made again from escaped ones.
    let escaped = env::args_os().map(|word| escape(&word.to_string_lossy()));
    let error = command_line.try_get_matches_from(escaped).err().unwrap_or(error);
    if error.use_stderr() {
        return Err(error.into());
    }
    terminal::unless_closed(error.print())?;
    Ok(None)
}
