//! What only the engine and the benchmarks need.

mod explain;
mod generate;
mod mistakes;
mod probes;
mod promises;
mod settings;
mod shorthand;
mod shrink;
mod solver;
mod trace;
mod witnesses;

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{
    Column, Explanation, Generator, Measure, Mistake, Probe, Rows, Table, Workbench,
};

use crate::grammar::{self, SYNTAX};
use crate::program::Program;
use crate::rules;
pub use generate::write_with_side;
use settings::Settings;

#[doc(hidden)]
impl Workbench for Program {
    type Plain = Self;
    type Settings = Settings;

    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);
    const MODULUS_BITS: Option<u32> = Some(rules::MODULUS.ilog2());
    const OPENED_COLUMNS: &[Column] = trace::GRID;

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, SYNTAX, |input| grammar::program(input, no_shortcut))
            .map(Self::from_sections)
    }

    fn solve_plainly(program: &Self, part: Part) -> Result<Answer, NoAnswer> {
        Ok(rules::answer(&program.grid.cells, &program.instructions, &program.flow, part)?.into())
    }

    fn answer(program: &Self, part: Part, settings: &Settings) -> Result<Answer, NoAnswer> {
        Ok(solver::answer(program, part, *settings)?.into())
    }

    fn size(program: &Self) -> usize {
        program.instructions.len()
    }

    fn other_measures(program: &Self) -> Vec<Measure> {
        generate::other_measures(program)
    }

    fn work(program: &Self, _: Part) -> u64 {
        let (rows, columns) = program.grid.view().dim();
        let updates = program.instructions.iter().map(|each| each.cell_updates(rows, columns) + 10);
        updates.sum::<u64>() + (2 * rows * columns + program.flow.len()) as u64
    }

    fn mistakes(_: Part) -> Vec<Mistake<Settings>> {
        mistakes::all()
    }

    fn witnesses(_: Part) -> Vec<String> {
        witnesses::all()
    }

    fn probes(part: Part) -> Vec<Probe> {
        probes::all(part)
    }

    fn keeps_promises(program: &Self) -> bool {
        promises::are_kept(program)
    }

    fn smaller(program: &Self) -> impl Iterator<Item = String> {
        shrink::smaller(program).map(|smaller| format!("{smaller}\n"))
    }

    fn explain(program: &Self, part: Part) -> Option<Result<Explanation, NoAnswer>> {
        Some(explain::explain(program, part).map_err(NoAnswer::from))
    }

    fn working(program: &Self, part: Part, _: bool) -> Option<Table> {
        explain::small_final_grid(program, part)
    }

    fn trace_columns(part: Part) -> &'static [Column] {
        if part == Part::One { trace::STEPS_OF_PART_1 } else { trace::STEPS }
    }

    fn count_steps(program: &Self, part: Part) -> Result<usize, NoAnswer> {
        Ok(program.order(part)?.len())
    }

    fn trace(program: &Self, part: Part, _: Option<&str>, write: Rows<'_>) {
        trace::steps(program, part, write);
    }

    fn open_step(program: &Self, part: Part, step: usize, write: Rows<'_>) {
        trace::grid_after(program, part, step, write);
    }
}
