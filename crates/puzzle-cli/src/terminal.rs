//! Styles and messages. `anstream` drops the styles off a terminal and under `NO_COLOR`.

use std::env;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anstyle::{AnsiColor, Style};
use puzzle_kit::excerpt::escape;
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// In this variable, `puzzles` tells a puzzle's own program what the user has typed to start it.
pub const STARTED_AS: &str = "PUZZLES_STARTED_AS";

/// The width at which sentences are wrapped.
const WIDTH: usize = 96;

/// Prints a result and a newline.
pub fn print(result: impl Display) -> io::Result<()> {
    unless_closed(writeln!(anstream::stdout(), "{result}"))
}

/// Prints a result byte for byte. `anstream` would drop whatever it takes for a style.
pub fn print_exactly(result: &[u8]) -> io::Result<()> {
    let mut out = io::stdout();
    unless_closed(out.write_all(result).and_then(|()| out.flush()))
}

/// Prints a report as one line of JSON.
pub fn print_json(report: &impl Serialize) -> io::Result<()> {
    let mut json = serde_json::to_string(report)?;
    // JSON lets DEL and the C1 controls stand as they are, but a terminal might obey them.
    while let Some(control) = json.chars().find(|letter| letter.is_control()) {
        json = json.replace(control, &format!("\\u{:04x}", u32::from(control)));
    }
    print_exactly((json + "\n").as_bytes())
}

/// Once a reader such as `head` has left, a command ends quietly and with its own exit code.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// Sentences as lines that start with `indent`.
#[must_use]
pub fn wrap(indent: &str, text: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(
        text,
        options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

pub fn note(message: impl Display) {
    tell(format_args!("{NOTE}note{NOTE:#}: {message}"));
}

pub fn warning(message: impl Display) {
    tell(format_args!("{WARNING}warning{WARNING:#}: {message}"));
}

pub fn error(message: impl Display) {
    tell(format_args!("{BAD}error{BAD:#}: {message}"));
}

/// Writes a line to stderr.
pub fn tell(message: impl Display) {
    // If stderr is gone, there is nowhere left to complain.
    writeln!(anstream::stderr(), "{message}").ok();
}

/// A path that is safe to print.
#[must_use]
pub fn path(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

/// A command for this program with these arguments, safe to print and to paste.
pub fn command(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let arguments: Vec<_> = arguments.into_iter().map(|word| shell_word(word.as_ref())).collect();
    let is_compare = arguments.first().is_some_and(|first| first == "compare");
    format!("{} {}", program(is_compare), arguments.join(" "))
}

/// This program as the user started it, so that it works whether or not it is installed. `compare`
/// is typed in another folder, where neither `cargo xtask` nor a relative path would work.
fn program(is_compare: bool) -> String {
    let started = env::var_os(STARTED_AS).or(env::args_os().next());
    let started = PathBuf::from(started.unwrap_or("puzzles".into()));
    // Cargo sets this for the program that it runs.
    let is_from_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "xtask");
    if is_compare && !needs_checkout() && started.components().count() > 1 {
        shell_word(path::absolute(&started).unwrap_or(started).as_os_str())
    } else if is_from_cargo {
        "cargo xtask".to_owned()
    } else {
        shell_word(started.as_os_str())
    }
}

/// Whether the command was handed over by `puzzles`, which finds this program only in its checkout.
pub(crate) fn needs_checkout() -> bool {
    env::var_os(STARTED_AS).is_some()
}

fn shell_word(word: &OsStr) -> String {
    let word = escape(&word.to_string_lossy());
    if cfg!(windows) {
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c));
        return if is_plain { word } else { format!("\"{}\"", word.replace('"', "\\\"")) };
    }
    // Only a NUL cannot be quoted, and that has been escaped.
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}
