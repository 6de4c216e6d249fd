//! Styles and messages. `anstream` drops the styles off a terminal and under `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use puzzle_kit::excerpt::escape;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const NOTE: Style = AnsiColor::Cyan.on_default().bold();

/// Where results go. Once a reader such as `head` has left, writes go nowhere and succeed, so that
/// the command ends quietly and with its own exit code.
pub fn stdout() -> impl Write {
    Stdout(anstream::stdout())
}

struct Stdout(anstream::Stdout);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write_all(bytes) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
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
