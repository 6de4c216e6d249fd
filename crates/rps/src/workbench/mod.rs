//! What only the runner and the benchmarks need.

mod explain;
mod generate;
mod mistakes;

use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Explainer, Generator, Mistake, Workbench};

use crate::guide::{advice_as_outcome, advice_as_shape};
use crate::{Advice, Guide, ParseError, Round, Shape, grammar};

#[doc(hidden)]
impl Workbench for Guide {
    const EXPLAINER: Option<Explainer<Self>> =
        Some(|guide, part| Ok(explain::explain(guide, part)));
    const GENERATOR: Option<Generator> = Some(generate::GENERATOR);
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, |input| grammar::guide(input, no_shortcut))
    }
}

/// The round that a line stands for in a part.
fn round(part: Part, theirs: Shape, advice: Advice) -> Round {
    match part {
        Part::One => advice_as_shape(theirs, advice),
        _ => advice_as_outcome(theirs, advice),
    }
}
