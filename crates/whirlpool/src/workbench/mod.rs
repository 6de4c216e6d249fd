//! What only the engine and the benchmarks need.

mod explain;
mod generate;
mod mistakes;
mod shrink;
mod text;
mod trace;
mod witnesses;

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{Explainer, Generator, Mistake, Tracer, Workbench};

use crate::flow::Action;
use crate::grammar::{self, SYNTAX};
use crate::program::Program;
use crate::rules::Rules;
pub use generate::write_with_side;

/// The most passes that part 3 takes on a real input.
const MOST_PASSES: usize = 7;

#[doc(hidden)]
impl Workbench for Program {
    type Plain = Self;
    type Rules = Rules;

    const EXPLAINER: Option<Explainer<Self>> =
        Some(|program, part| Ok(explain::explain(program, part)?));
    const TRACER: Option<Tracer<Self>> = Some(trace::TRACER);
    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, SYNTAX, |input| grammar::program(input, no_shortcut))
            .map(Self::new)
    }

    fn answer(program: &Self, part: Part, rules: &Rules) -> Result<Answer, NoAnswer> {
        Ok(rules.answer(program.sections(), part)?.into())
    }

    fn size(program: &Self) -> usize {
        program.instructions.len()
    }

    fn work(program: &Self, _: Part) -> u64 {
        let (rows, columns) = program.grid.view().dim();
        let updates = program.instructions.iter().map(|each| each.cell_updates(rows, columns) + 10);
        updates.sum::<u64>() + (2 * rows * columns + program.flow.len()) as u64
    }

    fn mistakes(_: Part) -> Vec<Mistake<Rules>> {
        mistakes::all()
    }

    fn witnesses(_: Part) -> Vec<String> {
        witnesses::all()
    }

    /// One pass does not get round the queue and leaves some of it, and a few passes leave none.
    fn keeps_promises(program: &Self) -> bool {
        let count = |counted| program.flow.iter().filter(|&&action| action == counted).count();
        let (acts, listed) = (count(Action::Act), program.instructions.len());
        acts + count(Action::Cycle) <= listed && (acts + 1..=acts * MOST_PASSES).contains(&listed)
    }

    fn smaller(program: &Self) -> impl Iterator<Item = String> {
        shrink::smaller(program).map(|smaller| text::write(&smaller))
    }
}
