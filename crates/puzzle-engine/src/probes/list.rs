//! A part's probes, with their right answers.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::Rule;
use serde::Serialize;

use crate::entry::Entry;
use crate::error::Error;

/// One probe, with its right answer.
#[derive(Debug, Serialize)]
pub struct ListedProbe {
    pub puzzle: &'static str,
    pub part: Part,
    /// From 1.
    pub number: usize,
    #[serde(flatten)]
    pub rule: &'static Rule,
    pub tests: &'static str,
    pub input: String,
    pub answer: Answer,
}

/// A part's probes, in the order in which they are to be run.
pub fn list(puzzle: &Entry, part: Part) -> Result<Vec<ListedProbe>, Error> {
    puzzle.chosen(Some(part))?;
    let mut listed = Vec::new();
    for (number, probe) in (1..).zip((puzzle.probes)(part)) {
        let solver = (puzzle.parse)(&probe.input).map_err(|_| puzzle.lacks("valid probes"))?;
        let answer = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
        let (rule, tests, input) = (probe.rule, probe.tests, probe.input);
        listed.push(ListedProbe { puzzle: puzzle.name, part, number, rule, tests, input, answer });
    }
    if listed.is_empty() {
        let has_any = puzzle.all_parts().iter().any(|&other| !(puzzle.probes)(other).is_empty());
        return Err(puzzle.lacks(if has_any { "probes for this part" } else { "probes" }));
    }
    Ok(listed)
}

/// What a part's probes take for granted, as a sentence.
#[must_use]
pub fn assumption(part: Part) -> String {
    let earlier = match part {
        Part::One => "",
        Part::Two => "that your part 1 is right, and ",
        Part::Three => "that your parts 1 and 2 are right, and ",
    };
    format!("The probes assume {earlier}that your program takes an input of any size.")
}
