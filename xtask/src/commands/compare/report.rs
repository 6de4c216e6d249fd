//! The outcome, as text or JSON.

use std::io::{self, Write};

use puzzle_kit::excerpt::{escape, shorten};
use serde_json::{Value, json};

use super::Args;
use super::cases::Case;
use super::search::{Failure, Finding, Outcome};
use crate::answer::{describe_mistakes, mistakes_json};
use crate::terminal::{self, BAD, GOOD};

/// The most lines of an input that are shown.
const LINES: usize = 40;

const ASSUMES_SIZE: &str = "Your program is right on inputs of real size, so it assumes the size. It should work on yours.";

pub fn print(puzzle: &str, outcome: &Outcome, args: &Args) -> io::Result<()> {
    let mut out = terminal::stdout();
    let Outcome { tried, finding } = outcome;
    match finding {
        _ if args.json => writeln!(out, "{}", to_json(puzzle, outcome, args)),
        None => writeln!(
            out,
            "Your program is {GOOD}right{GOOD:#} on all {tried} cases (seed {}).",
            args.seed
        ),
        Some(finding) => {
            write_finding(&mut out, finding, args)?;
            writeln!(out, "Found at case {tried}, with seed {}.", args.seed)
        }
    }
}

/// What the program did, as a sentence goes on after "Your program".
fn reason(failure: &Failure, args: &Args) -> String {
    match failure {
        Failure::Wrong { part, .. } => format!("is wrong in part {part}"),
        Failure::Crash(status) => match status.code() {
            Some(code) => format!("crashed with exit code {code}"),
            None => format!("crashed ({status})"),
        },
        Failure::NoAnswer(part) => format!("printed no answer for part {part}"),
        Failure::Timeout => format!("timed out after {:?}", args.timeout),
    }
}

fn write_finding(out: &mut impl Write, finding: &Finding, args: &Args) -> io::Result<()> {
    let Finding { case, failure, stderr, mistakes, is_shrunk, assumes_size } = finding;
    let shrunk = if *is_shrunk { "this input, shrunk from " } else { "" };
    let reason = reason(failure, args);
    writeln!(out, "Your program {BAD}{reason}{BAD:#} on {shrunk}{}:\n", escape(&case.origin))?;
    write_input(out, case)?;

    if let Failure::Wrong { expected, got, .. } = failure {
        writeln!(out, "expected  {expected}\n     got  {got}\n\n{}", describe_mistakes(mistakes))?;
    } else if !stderr.0.is_empty() {
        writeln!(out, "The end of its stderr:")?;
        stderr.0.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    if let Failure::NoAnswer(part) = failure {
        writeln!(
            out,
            "Print `Part {part}: 15`, or bare numbers, one a line; --part expects just one."
        )?;
    }
    if *assumes_size {
        writeln!(out, "{ASSUMES_SIZE}")?;
    }
    Ok(())
}

/// The input, and what about it cannot be seen.
fn write_input(out: &mut impl Write, Case { text, bytes, .. }: &Case) -> io::Result<()> {
    for line in text.lines().take(LINES) {
        writeln!(out, "{}", format!("  {}", shorten(line, 200)).trim_end())?;
    }
    let hidden = text.lines().skip(LINES).count();
    if hidden > 0 {
        writeln!(out, "  ({hidden} more lines; --json gives the whole input)")?;
    }
    if bytes != text.as_bytes() {
        writeln!(out, "  (saved as UTF-16)")?;
    }
    if text.contains("\r\n") {
        writeln!(out, "  (lines end with CRLF)")?;
    }
    if !text.ends_with(['\n', '\r']) {
        writeln!(out, "  (no newline at the end)")?;
    }
    writeln!(out)
}

fn to_json(puzzle: &str, Outcome { tried, finding }: &Outcome, args: &Args) -> Value {
    let verdict = match finding.as_ref().map(|finding| &finding.failure) {
        None => "agree",
        Some(Failure::Wrong { .. }) => "disagree",
        Some(Failure::Crash(_) | Failure::NoAnswer(_)) => "failed",
        Some(Failure::Timeout) => "timeout",
    };
    let mut report =
        json!({"puzzle": puzzle, "verdict": verdict, "cases": tried, "seed": args.seed});
    let Some(finding) = finding else { return report };
    report["input"] = json!(finding.case.text);
    if let Failure::Wrong { part, expected, got } = &finding.failure {
        report["part"] = json!(part.number());
        report["expected"] = json!(expected.to_string());
        report["got"] = json!(got.to_string());
        report["mistakes"] = mistakes_json(&finding.mistakes);
    } else {
        report["reason"] = json!(reason(&finding.failure, args));
        report["stderr"] = json!(Vec::from(finding.stderr.0.clone()).join("\n"));
    }
    if finding.assumes_size {
        report["note"] = json!(ASSUMES_SIZE);
    }
    report
}
