//! A short way to write a program.

/// A program from its rows and its instructions, each separated by commas, and the flow's moves. A
/// `TAKE` is put before each move.
pub(super) fn from_shorthand(grid: &str, instructions: &str, moves: &str) -> String {
    let [grid, instructions] = [grid, instructions].map(|lines| lines.replace(", ", "\n"));
    format!("{grid}\n\n{instructions}\n\nTAKE\n{}\n", moves.replace(' ', "\nTAKE\n"))
}
