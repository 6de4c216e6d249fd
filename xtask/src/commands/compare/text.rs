//! `compare`'s report as text: the verdicts, and the findings from the worst on, each with its next step.

use std::cmp::Reverse;
use std::path::PathBuf;

use anstyle::Style;
use puzzle_engine::Part;
use puzzle_engine::compare::{Compared, Finding, FindingKind, PartVerdict, Verdict, WrongAnswer};
use puzzle_engine::working::abbreviate;
use puzzle_kit::excerpt::{escape, shorten};
use textwrap::indent;

use super::args::Args;
use crate::terminal::{BAD, GOOD, wrap};
use crate::{mistakes, suggest};

pub fn report(compared: &Compared, args: &Args) -> String {
    let Compared { cases, seed, file, parts, note, .. } = compared;
    let with_file = match file {
        Some(file) if compared.ran_file => format!(", with your input {}", escape(file)),
        _ => String::new(),
    };
    let mut summary = Vec::from_iter(good_news(parts));
    summary.push(format!("Ran {cases} cases (seed {seed}){with_file}."));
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
    for part in worst_first {
        let Some(finding) = &part.finding else { continue };
        if !shown.iter().any(|other| says_as_much(other, finding)) {
            paragraphs.extend(describe(finding, shown.last().copied()));
            paragraphs.extend(next_step(part, finding, shown.is_empty(), args));
            shown.push(finding);
        }
    }
    paragraphs.extend(one_part_commands(compared, args));
    paragraphs.join("\n\n")
}

/// Many programs solve only one part, which is no fault.
fn good_news(parts: &[PartVerdict]) -> Option<String> {
    let (right, others): (Vec<_>, Vec<_>) =
        parts.iter().partition(|part| part.verdict == Verdict::Agree);
    let right: Vec<_> = right.iter().map(|part| format!("part {}", part.part)).collect();
    let are_missing = others.iter().all(|part| part.verdict == Verdict::Missing);
    (are_missing && !others.is_empty() && !right.is_empty())
        .then(|| format!("Your program is {GOOD}right{GOOD:#} in {}.", right.join(" and ")))
}

/// Whether a finding that is `shown` leaves nothing to say about another.
fn says_as_much(shown: &Finding, other: &Finding) -> bool {
    let is_same_fault = shown.reason == other.reason && shown.input == other.input;
    let are_both_missing = shown.kind == FindingKind::Missing && other.kind == shown.kind;
    are_both_missing || (is_same_fault && (shown.broken.is_some() || other.broken.is_none()))
}

fn verdict(PartVerdict { part, verdict, line, right_on_file, .. }: &PartVerdict) -> String {
    let missing =
        format!(", since no answer was found; to have one read, print `Part {part}: ANSWER`");
    let (style, word, rest) = match (verdict, right_on_file) {
        (Verdict::Agree, _) => (GOOD, "right", ""),
        (Verdict::Disagree, Some(true)) => (BAD, "wrong", ", although right on your input"),
        (Verdict::Disagree, Some(false)) => (BAD, "wrong", ", also on your input"),
        (Verdict::Disagree, None) => (BAD, "wrong", ""),
        (Verdict::Missing, _) => (Style::new(), "not judged", &*missing),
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
        FindingKind::Missing => return candidates(finding),
        FindingKind::Unchanging | FindingKind::InputInSource => paragraphs.push(format!("{lead}.")),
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
    let rule = finding.broken.as_ref().map(|broken| {
        let headline = mistakes::with_rule_id(&format!("It {}.", broken.fault), broken);
        format!("{headline}\n{}", mistakes::describe_rule(broken))
    });
    match &finding.wrong {
        Some(_) if finding.kind == FindingKind::Unchanging => (),
        Some(wrong) => paragraphs.extend(wrong_answer(wrong, finding.is_spoiler, rule)),
        None => {
            for (name, end) in [("output", &finding.stdout), ("stderr", &finding.stderr)] {
                if !end.is_empty() {
                    paragraphs.push(format!("The end of its {name}:\n{}", indent(end, "  ")));
                }
            }
            paragraphs.extend(rule);
        }
    }
    paragraphs.extend(finding.hint.iter().map(|hint| wrap("", hint)));
    paragraphs
}

fn shows_input_of(shown: &Finding, other: &Finding) -> bool {
    shown.kind == FindingKind::OnCase && !shown.is_spoiler && shown.input == other.input
}

fn candidates(finding: &Finding) -> Vec<String> {
    if finding.candidates.is_empty() {
        return Vec::new();
    }
    let lines = indent(&finding.candidates.join("\n"), "  ");
    vec![format!("These lines change with the input, but match no part:\n{lines}")]
}

fn wrong_answer(wrong: &WrongAnswer, is_spoiler: bool, rule: Option<String>) -> Vec<String> {
    let WrongAnswer { expected, got, working, mistakes, combinations, results, .. } = wrong;
    let mut paragraphs = vec![match (is_spoiler, got.number().zip(expected.number())) {
        (false, _) => format!("expected  {expected}\n     got  {}", shorten(&got.to_string(), 60)),
        (true, Some((got, expected))) if got < expected => "Its answer is too low.".to_owned(),
        (true, _) => "Its answer is too high.".to_owned(),
    }];
    paragraphs.extend(working.as_ref().and_then(mistakes::describe_working));
    let named = mistakes::describe(mistakes, combinations, false);
    let has_rule = rule.is_some();
    paragraphs.extend(rule);
    if !named.is_empty() {
        paragraphs.push(mistakes::introduce(named.len(), &format!("all {results} results")));
    } else if !has_rule {
        paragraphs.push("No known mistake explains its results.".to_owned());
    }
    paragraphs.extend(named);
    paragraphs
}

/// The input, and what about it cannot be seen.
fn input(Finding { input, encoded, .. }: &Finding) -> String {
    let mut lines = vec![indent(&abbreviate(input), "  ")];
    for (applies, remark) in [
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

/// The commands for one finding, unless its hint is all there is to do.
fn next_step(part: &PartVerdict, finding: &Finding, is_worst: bool, args: &Args) -> Option<String> {
    match finding.kind {
        FindingKind::Missing | FindingKind::Unchanging => None,
        FindingKind::InputInSource => args.puzzle.tools(part.part).probes.then(|| {
            let probes = suggest::probes(&args.puzzle, part.part);
            format!("To test it by hand, paste a few small inputs in place of yours:\n  {probes}")
        }),
        FindingKind::OnCase if part.verdict == Verdict::Timeout => {
            let longer =
                Args { timeout: args.timeout.saturating_mul(10), save: None, ..args.clone() };
            Some(format!("If it is just slow, give it longer:\n  {}", longer.command_line()))
        }
        FindingKind::OnCase => debugging_steps(part.part, finding, is_worst, args),
    }
}

/// How to keep a finding's input, and to trace it. `--save` keeps that of the worst finding.
fn debugging_steps(part: Part, finding: &Finding, is_worst: bool, args: &Args) -> Option<String> {
    let mut steps = Vec::new();
    let mut file = args.save.clone().filter(|_| is_worst);
    if file.is_none() {
        file =
            free_name(&if is_worst { "failing".to_owned() } else { format!("failing-part{part}") });
        let only = if is_worst { args.part } else { Some(part) };
        let save = Args { part: only, save: file.clone(), ..args.clone() };
        steps.push(format!("To keep this input for debugging:\n  {}", save.command_line()));
    }
    if let (Some(wrong), Some(file)) = (&finding.wrong, file)
        && args.puzzle.tools(part).trace
    {
        let trace = suggest::command("trace", &args.puzzle, Some(&file), part);
        let warning = if finding.is_spoiler { " (this gives the answer away)" } else { "" };
        let options = wrong.working.as_ref().map(mistakes::trace_options).unwrap_or_default();
        steps.push(format!("To see every step on it{warning}:\n  {trace}{options}"));
    }
    (!steps.is_empty()).then(|| steps.join("\n"))
}

/// The `--part` command for the one part that was found, or for each if none was.
fn one_part_commands(compared: &Compared, args: &Args) -> Option<String> {
    let command = |part: Part| Args { part: Some(part), save: None, ..args.clone() }.command_line();
    match compared.found[..] {
        _ if compared.parts.len() == 1 => None,
        [part] => {
            Some(format!("If your program solves only part {part}, run:\n  {}", command(part)))
        }
        [] if compared.parts.iter().all(|part| part.verdict == Verdict::Missing) => {
            let commands: Vec<_> = compared.parts.iter().map(|part| command(part.part)).collect();
            Some(format!(
                "If your program solves one part, say which:\n  {}",
                commands.join("\n  ")
            ))
        }
        _ => None,
    }
}

fn free_name(stem: &str) -> Option<PathBuf> {
    let numbered = (2..100).map(|number| format!("{stem}-{number}.txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(numbered).map(PathBuf::from);
    names.find(|name| name.symlink_metadata().is_err())
}
