//! A program as the puzzle's site writes it.

use crate::program::Program;

pub(super) fn write(program: &Program) -> String {
    format!("{}\n{}{}", program.grid, section(&program.instructions), section(&program.flow))
}

fn section(lines: &[impl ToString]) -> String {
    lines.iter().fold("\n".to_owned(), |section, line| section + &line.to_string() + "\n")
}
