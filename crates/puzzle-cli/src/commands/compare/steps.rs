//! The commands that `compare`'s report offers as next steps.

use std::path::PathBuf;

use puzzle_engine::compare::{Compared, Finding, FindingKind, PartVerdict, Verdict};
use puzzle_engine::{Entry, Part};

use super::args::Args;
use crate::{mistakes, suggest};

/// The commands for one finding, unless its hint is all there is to do.
pub fn next_step(
    part: &PartVerdict,
    finding: &Finding,
    compared: &Compared,
    args: &Args,
    puzzle: &Entry,
) -> Option<String> {
    let is_worst = compared.finding.as_ref() == Some(finding);
    match finding.kind {
        FindingKind::Missing | FindingKind::Unclear | FindingKind::OnEveryCase => None,
        FindingKind::Untested => {
            // The other parts with this finding are not shown again.
            let alike =
                compared.parts.iter().filter(|other| other.finding.as_ref() == Some(finding));
            let parts = alike.map(|other| other.part).filter(|&part| puzzle.tools(part).probes);
            let commands: Vec<_> = parts.map(|part| suggest::probes(puzzle, part)).collect();
            let lead = "To test it by hand, paste a few small inputs in place of yours:";
            (!commands.is_empty()).then(|| format!("{lead}\n  {}", commands.join("\n  ")))
        }
        FindingKind::OnCase if part.verdict == Verdict::Timeout => {
            let longer =
                Args { timeout: args.timeout.saturating_mul(10), save: None, ..args.clone() };
            Some(format!("If it is just slow, give it longer:\n  {}", longer.command_line()))
        }
        FindingKind::OnCase => debugging_steps(part.part, finding, is_worst, args, puzzle),
    }
}

/// How to keep a finding's input, and to trace it. `--save` keeps that of the worst finding.
fn debugging_steps(
    part: Part,
    finding: &Finding,
    is_worst: bool,
    args: &Args,
    puzzle: &Entry,
) -> Option<String> {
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
        && puzzle.tools(part).trace
    {
        let trace = suggest::command("trace", puzzle, Some(&file), part);
        let warning = if finding.is_spoiler { " (this gives the answer away)" } else { "" };
        let options = wrong.working.as_ref().map(mistakes::trace_options).unwrap_or_default();
        steps.push(format!("To see every step on it{warning}:\n  {trace}{options}"));
    }
    (!steps.is_empty()).then(|| steps.join("\n"))
}

/// The commands that judge each of some parts alone.
pub fn one_part_commands(parts: &[Part], args: &Args) -> Option<String> {
    let command = |&part| Args { part: Some(part), save: None, ..args.clone() }.command_line();
    let commands: Vec<_> = parts.iter().map(command).collect();
    let lead = "If your program solves one part, say which:";
    (!parts.is_empty()).then(|| format!("{lead}\n  {}", commands.join("\n  ")))
}

fn free_name(stem: &str) -> Option<PathBuf> {
    let numbered = (2..100).map(|number| format!("{stem}-{number}.txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(numbered).map(PathBuf::from);
    names.find(|name| name.symlink_metadata().is_err())
}
