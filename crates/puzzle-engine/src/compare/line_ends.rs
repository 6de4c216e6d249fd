//! Tries the example with other line ends, for a program that is not right on it.
//!
//! A program that trips on the empty piece after the last newline, cuts each line's last character, or
//! knows only CRLF is wrong on every case. Its answers cannot tell that from any other bug.

use std::sync::Arc;

use puzzle_kit::puzzle::Part;

use super::cases::{Cases, Origin, SavedAs};
use super::reading::Answers;
use super::report::{LineEnds, PartVerdict};
use super::runs::{Run, Runner};
use crate::error::Error;

/// Tells each finding whether other line ends make its part right on the example.
pub(super) fn try_others(
    runner: &Runner<'_>,
    runs: &[Run],
    answers: &Answers,
    parts: &mut [PartVerdict],
) -> Result<(), Error> {
    let cases = runner.cases;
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
        let run = runner.run_for(Arc::new(case), runner.timeout)?;
        let cured: Vec<_> = open
            .extract_if(.., |(part, _)| run.finished() && is_right(&run, *part, answers))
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
    let Some(right) = run.case.right(part) else { return false };
    match answers.columns.get(&part).and_then(|column| column.place.read(run)) {
        Some((got, _)) => got == *right,
        None => run.prints(right),
    }
}

fn hint(parts: &[Part], form: &SavedAs, cases: &Cases<'_>) -> String {
    let (mut works, mut usual) = (Vec::new(), Vec::new());
    for (saved, differences) in [(form, &mut works), (&cases.saved_as, &mut usual)] {
        if form.line_end != cases.saved_as.line_end {
            differences.push(match saved.line_end {
                "\r\n" => "CRLF line ends",
                "\r" => "CR line ends",
                _ => "LF line ends",
            });
        }
        if form.ending.is_empty() != cases.saved_as.ending.is_empty() {
            differences.push(if saved.ending.is_empty() {
                "no final newline"
            } else {
                "a final newline"
            });
        }
    }
    let parts: Vec<_> = parts.iter().map(|part| format!("part {part}")).collect();
    let whose = if cases.has_model() { ", as your input does" } else { "" };
    format!(
        "Your program gets {} right on the example if that has {}. The cases have {}{whose}. Your \
         program must take both: split the text into lines, trim each, and allow for an empty last one.",
        parts.join(" and "),
        works.join(" and "),
        usual.join(" and "),
    )
}
