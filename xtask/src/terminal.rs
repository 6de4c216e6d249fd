//! Styles and messages. `anstream` drops the styles off a terminal and under `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use puzzle_kit::excerpt::escape;
use serde::Serialize;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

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
    let mut line = String::new();
    for c in serde_json::to_string(report)?.chars() {
        // JSON lets DEL and the C1 controls stand as they are, but a terminal might obey them.
        if c.is_control() {
            line.extend(["\\u", &format!("{:04x}", u32::from(c))]);
        } else {
            line.push(c);
        }
    }
    print_exactly((line + "\n").as_bytes())
}

/// Once a reader such as `head` has left, a command ends quietly and with its own exit code.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// Sentences as lines that start with `indent`.
pub fn wrap(indent: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => {
                line.extend([" ", word]);
            }
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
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
pub fn path(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

/// A path as one word of a command that is safe to print and to paste.
pub fn shell_word(file: &Path) -> String {
    let word = path(file);
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-".contains(c) || cfg!(windows) && "\\:".contains(c))
    {
        word
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
