//! Tries the example with other line ends, for a program that is not right on it.
//!
//! A program that trips on the empty piece after the last newline, cuts each line's last character, or
//! knows only CRLF is wrong on every case. Its answers cannot tell that from any other bug.

use std::sync::Arc;
use std::time::Duration;

use puzzle_kit::puzzle::Part;

use super::cases::{Cases, Origin, SavedAs};
use super::reading::Answers;
use super::report::{LineEnds, PartVerdict};
use super::runs::Run;
use super::seen::Seen;
use crate::error::Error;

/// Tells each finding whether other line ends make its part right on the example.
pub(super) fn try_others(seen: &Seen<'_>, parts: &mut [PartVerdict]) -> Result<(), Error> {
    let (Seen { runner, runs, answers }, cases) = (seen, seen.runner.cases);
    let on_example = || runs.iter().filter(|run| run.case.origin == Origin::Example);
    if on_example().any(Run::has_hung) {
        return Ok(());
    }
    let mut open: Vec<_> = (parts.iter_mut())
        .filter(|part| !on_example().any(|run| is_right(run, part.part, answers)))
        .filter_map(|part| Some((part.part, part.finding.as_mut()?)))
        .collect();
    for form in other_forms(&cases.saved_as) {
        let case = cases.written_as(Origin::Example, cases.puzzle.example, &form);
        let Some(case) = case.filter(|_| !open.is_empty()) else { continue };
        let run = runner.run(Arc::new(case), Duration::MAX)?;
        let cured: Vec<_> = open
            .extract_if(.., |(part, _)| run.ended_well() && is_right(&run, *part, answers))
            .collect();
        let parts: Vec<_> = cured.iter().map(|&(part, _)| part).collect();
        for (_, finding) in cured {
            finding.line_ends = LineEnds::Cause;
            finding.hint = Some(hint(&parts, &form, cases));
        }
    }
    for (_, finding) in open {
        finding.line_ends = LineEnds::NoCause;
    }
    Ok(())
}

/// With the final newline added or removed, with the other line ends, and with both changes.
fn other_forms(usual: &SavedAs) -> [SavedAs; 3] {
    let other_end = if usual.line_end == "\n" { "\r\n" } else { "\n" };
    let form = |line_end: &'static str, has_final_newline: bool| SavedAs {
        line_end,
        ending: if has_final_newline { line_end } else { "" }.to_owned(),
    };
    let has_final_newline = !usual.ending.is_empty();
    [
        form(usual.line_end, !has_final_newline),
        form(other_end, has_final_newline),
        form(other_end, !has_final_newline),
    ]
}

/// Whether the right answer is in the part's column, or else, without one, anywhere.
fn is_right(run: &Run, part: Part, answers: &Answers) -> bool {
    let column = answers.columns.get(&part);
    match column.and_then(|column| column.read(run.output(answers.stream))) {
        Some(cell) => run.is_right(part, &cell.value),
        None => run.prints_right(part),
    }
}

fn hint(parts: &[Part], form: &SavedAs, cases: &Cases<'_>) -> String {
    let parts: Vec<_> = parts.iter().map(|part| format!("part {part}")).collect();
    let whose = if cases.has_model() { ", as your input does" } else { "" };
    format!(
        "Your program gets {} right on the example if that has {}. The cases have {}{whose}. Your \
         program must take both: split the text into lines, trim each, and allow for an empty last one.",
        parts.join(" and "),
        difference(form, &cases.saved_as),
        difference(&cases.saved_as, form),
    )
}

/// What a form has that another has not.
fn difference(form: &SavedAs, other: &SavedAs) -> String {
    let line_ends = form.line_end.replace('\r', "CR").replace('\n', "LF") + " line ends";
    let ending = if form.ending.is_empty() { "no final newline" } else { "a final newline" };
    match (form.line_end != other.line_end, form.ending.is_empty() != other.ending.is_empty()) {
        (true, true) => format!("{line_ends} and {ending}"),
        (true, false) => line_ends,
        (false, _) => ending.to_owned(),
    }
}
