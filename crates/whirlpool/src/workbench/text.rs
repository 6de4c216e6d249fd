//! A program as the puzzle's site writes it.

use crate::program::Program;

pub(super) fn write(program: &Program) -> String {
    format!("{}\n{}{}", program.grid, section(&program.instructions), section(&program.flow))
}

fn section(lines: &[impl ToString]) -> String {
    lines.iter().fold("\n".to_owned(), |section, line| section + &line.to_string() + "\n")
}

/// A program from its rows and its instructions, each separated by commas, and the flow's moves. A
/// `TAKE` is put before each move.
pub(super) fn from_shorthand(grid: &str, instructions: &str, moves: &str) -> String {
    let [grid, instructions] = [grid, instructions].map(|lines| lines.replace(", ", "\n"));
    format!("{grid}\n\n{instructions}\n\nTAKE\n{}\n", moves.replace(' ', "\nTAKE\n"))
}
