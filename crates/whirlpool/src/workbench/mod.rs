//! What only the runner and the benchmarks need.

mod explain;
mod generate;
mod mistakes;
mod shrink;

use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part, Solver};
use puzzle_kit::workbench::{Explainer, Generator, Mistake, Workbench};

use crate::flow::{self, Passes};
use crate::{FlowError, Grid, ParseError, Program, grammar, plain};
pub use generate::write_with_side;

#[doc(hidden)]
impl Workbench for Program {
    const EXPLAINER: Option<Explainer<Self>> =
        Some(|program, part| Ok(explain::explain(program, part)?));
    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const PLAIN_PARTS: &[Solver<Self>] = &[
        |program| Ok(final_grid(program, &order(program, Part::One)?).largest_line().1),
        |program| follow_flow(program, Passes::One),
        |program| follow_flow(program, Passes::UntilEmpty),
    ];

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, |input| grammar::program(input, no_shortcut))
    }

    fn smaller(text: &str) -> impl Iterator<Item = String> {
        text.parse().into_iter().flat_map(shrink::smaller).map(|program| write(&program))
    }
}

fn follow_flow(program: &Program, passes: Passes) -> Result<u64, NoAnswer> {
    flow::check(&program.flow, passes)?;
    let order = flow::order(&program.flow, passes, program.instructions.len());
    Ok(final_grid(program, &order).largest_line().1)
}

/// The positions of the instructions that a part executes, in order.
fn order(program: &Program, part: Part) -> Result<Vec<usize>, FlowError> {
    match part {
        Part::One => Ok((0..program.instructions.len()).collect()),
        Part::Two => program.order(Passes::One),
        Part::Three => program.order(Passes::UntilEmpty),
    }
}

/// The grid after the instructions at these positions, by the plain rules.
fn final_grid(program: &Program, order: &[usize]) -> Grid {
    let mut grid = program.grid.clone();
    for &at in order {
        plain::execute(&mut grid.cells, program.instructions[at], plain::wrap);
    }
    grid
}

/// A program as the puzzle's site writes it.
fn write(program: &Program) -> String {
    fn section(lines: &[impl ToString]) -> String {
        let lines = lines.iter().map(|line| line.to_string() + "\n");
        lines.fold("\n".to_owned(), |section, line| section + &line)
    }
    format!("{}\n{}{}", program.grid, section(&program.instructions), section(&program.flow))
}
