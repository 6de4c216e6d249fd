//! `compare`'s report as text: the verdicts, the findings from the worst on, and one next step.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::PathBuf;

use puzzle_engine::compare::{Compared, Finding, FindingKind, PartVerdict, Verdict, WrongAnswer};
use puzzle_kit::excerpt::{escape, shorten};

use super::Args;
use crate::mistakes;
use crate::terminal::{self, BAD, GOOD, wrap};

/// Of an input with more lines, only the first few are shown.
const LINES: usize = 40;
const FEW: usize = 5;

pub fn report(compared: &Compared, args: &Args) -> String {
    let Compared { cases, seed, file, parts, note, .. } = compared;
    let with_file = match file {
        Some(file) if compared.ran_file => format!(", with your input {}", escape(file)),
        _ => String::new(),
    };
    let mut summary = vec![format!("Ran {cases} cases (seed {seed}){with_file}.")];
    summary.extend(parts.iter().map(verdict));
    summary.extend(note.iter().map(|note| wrap("", note)));
    let mut wrong = parts.iter().filter(|part| part.verdict == Verdict::Disagree);
    if let (Some(first), Some(_)) = (wrong.next(), wrong.next()) {
        let part = first.part;
        summary.push(format!(
            "Fix part {part} first: what is said below about later parts assumes that it is right."
        ));
    }
    let mut paragraphs = vec![summary.join("\n")];

    let mut worst_first: Vec<_> = parts.iter().collect();
    worst_first.sort_by_key(|part| Reverse(part.verdict));
    let mut shown: Vec<&Finding> = Vec::new();
    for finding in worst_first.into_iter().filter_map(|part| part.finding.as_ref()) {
        let is_missing = |finding: &Finding| matches!(finding.kind, FindingKind::Missing { .. });
        if !shown
            .iter()
            .any(|&other| other == finding || (is_missing(other) && is_missing(finding)))
        {
            paragraphs.extend(describe(finding, shown.last().copied()));
            shown.push(finding);
        }
    }
    paragraphs.extend(next_step(compared, args));
    paragraphs.join("\n\n")
}

fn verdict(PartVerdict { part, verdict, line, right_on_file, .. }: &PartVerdict) -> String {
    let (style, word, rest) = match (verdict, right_on_file) {
        (Verdict::Agree, _) => (GOOD, "right", ""),
        (Verdict::Disagree, Some(true)) => (BAD, "wrong", ", although right on your input"),
        (Verdict::Disagree, Some(false)) => (BAD, "wrong", ", also on your input"),
        (Verdict::Disagree, None) => (BAD, "wrong", ""),
        (Verdict::Missing, _) => (BAD, "missing", ", no answer was found in the output"),
        (Verdict::Failed, _) => (BAD, "failed", ""),
        (Verdict::Timeout, _) => (BAD, "timed out", ""),
    };
    let line = line.as_ref().map(|line| format!(" (read from `{line}`)")).unwrap_or_default();
    format!("  part {part}: {style}{word}{style:#}{rest}{line}")
}

/// The paragraphs for one finding. An input that the one `before` has shown is not shown again.
fn describe(finding: &Finding, before: Option<&Finding>) -> Vec<String> {
    let lead = format!("Your program {BAD}{}{BAD:#}", finding.reason);
    let mut paragraphs = Vec::new();
    match finding.kind {
        FindingKind::Missing { only } => return candidates(finding, only.is_some()),
        FindingKind::Unchanging => paragraphs.push(format!("{lead}.")),
        FindingKind::OnCase if finding.is_spoiler => {
            paragraphs.push(format!("{lead} on {}.", escape(&finding.origin)));
        }
        FindingKind::OnCase if before.is_some_and(|before| shows_input_of(before, finding)) => {
            paragraphs.push(format!("{lead} on the same input."));
        }
        FindingKind::OnCase => {
            paragraphs.extend([format!("{lead} on {}:", escape(&finding.origin)), input(finding)]);
        }
    }
    match &finding.wrong {
        Some(_) if finding.kind == FindingKind::Unchanging => (),
        Some(wrong) => paragraphs.extend(wrong_answer(wrong, finding.is_spoiler)),
        None => {
            let stdout = if finding.is_spoiler { "" } else { &finding.stdout };
            for (name, end) in [("output", stdout), ("stderr", &finding.stderr)] {
                if !end.is_empty() {
                    paragraphs
                        .push(format!("The end of its {name}:\n  {}", end.replace('\n', "\n  ")));
                }
            }
        }
    }
    paragraphs.extend(finding.hint.iter().map(|hint| wrap("", hint)));
    paragraphs
}

fn shows_input_of(shown: &Finding, other: &Finding) -> bool {
    shown.kind == FindingKind::OnCase && !shown.is_spoiler && shown.input == other.input
}

/// For a program that plainly solves one part, the next step says all that is needed.
fn candidates(finding: &Finding, solves_one_part: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if !finding.candidates.is_empty() {
        lines.push("These lines change with the input, but match no part:".to_owned());
        lines.extend(finding.candidates.iter().map(|line| format!("  {line}")));
    }
    if !lines.is_empty() || !solves_one_part {
        lines.extend(finding.hint.clone());
    }
    if lines.is_empty() { lines } else { vec![lines.join("\n")] }
}

fn wrong_answer(wrong: &WrongAnswer, is_spoiler: bool) -> Vec<String> {
    let WrongAnswer { expected, got, broken, mistakes, combinations, results, .. } = wrong;
    let mut paragraphs = vec![match (is_spoiler, got.number().zip(expected.number())) {
        (false, _) => format!("expected  {expected}\n     got  {}", shorten(&got.to_string(), 60)),
        (true, Some((got, expected))) if got < expected => "Its answer is too low.".to_owned(),
        (true, _) => "Its answer is too high.".to_owned(),
    }];
    if let Some(broken) = broken {
        let rule = mistakes::describe_rule(broken);
        paragraphs.push(format!("It breaks the rule `{}`.\n{rule}", broken.rule.id));
    }
    let named = mistakes::describe(mistakes, combinations, false);
    if !named.is_empty() {
        paragraphs.push(mistakes::introduce(named.len(), &format!("all {results} results")));
    } else if broken.is_none() {
        paragraphs.push("No known mistake explains its results.".to_owned());
    }
    paragraphs.extend(named);
    paragraphs
}

/// The input, and what about it cannot be seen.
fn input(Finding { input, encoded, .. }: &Finding) -> String {
    let most = if input.lines().count() > LINES { FEW } else { LINES };
    let shown = input.lines().take(most).map(|line| format!("  {}", shorten(line, 200)));
    let mut lines: Vec<_> = shown.map(|line| line.trim_end().to_owned()).collect();
    let hidden = input.lines().skip(most).count();
    for (applies, remark) in [
        (hidden > 0, &*format!("and {hidden} more lines")),
        (encoded.is_some(), "in the encoding of your input"),
        (input.contains("\r\n"), "lines end with CRLF"),
        (!input.ends_with(['\n', '\r']), "no newline at the end"),
    ] {
        if applies {
            lines.push(format!("  ({remark})"));
        }
    }
    lines.join("\n")
}

/// A command for the worst finding, unless that already says what to fix.
fn next_step(compared: &Compared, args: &Args) -> Option<String> {
    let finding = compared.finding.as_ref()?;
    // The file that was just saved cannot be saved again.
    let again = Args { save: None, ..args.clone() };
    let trace = |file: &OsStr, wrong: &WrongAnswer| {
        let part = wrong.part.to_string();
        terminal::command([
            "trace".as_ref(),
            args.puzzle.name.as_ref(),
            file,
            "--part".as_ref(),
            part.as_ref(),
        ])
    };
    let (lead, command) = match (finding.kind, &finding.wrong, &args.save) {
        (FindingKind::Missing { only: Some(part) }, ..) => (
            format!("If your program solves only part {part}, run:"),
            Args { part: Some(part), ..again }.command_line(),
        ),
        (FindingKind::Missing { .. } | FindingKind::Unchanging, ..) => return None,
        (_, Some(wrong), _) if !wrong.mistakes.is_empty() => return None,
        (_, None, _) if compared.verdict == Verdict::Timeout => (
            "If it is just slow, give it longer:".to_owned(),
            Args { timeout: args.timeout.saturating_mul(10), ..again }.command_line(),
        ),
        (_, Some(wrong), Some(saved)) => {
            let warning = if finding.is_spoiler { " (this gives the answer away)" } else { "" };
            (format!("To see each step on this input{warning}:"), trace(saved.as_ref(), wrong))
        }
        (_, None, Some(_)) => return None,
        (_, _, None) => (
            "To keep this input for debugging:".to_owned(),
            Args { save: free_name(), ..again }.command_line(),
        ),
    };
    Some(format!("{lead}\n  {command}"))
}

fn free_name() -> Option<PathBuf> {
    let numbered = (2..100).map(|number| format!("failing-{number}.txt"));
    let mut names = ["failing.txt".to_owned()].into_iter().chain(numbered).map(PathBuf::from);
    names.find(|name| name.symlink_metadata().is_err())
}
