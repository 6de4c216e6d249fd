//! Known mistakes, broken rules and the working as text.

use puzzle_engine::probes::Broken;
use puzzle_engine::working::Working;
use puzzle_engine::{Confirmation, NamedMistake};

use crate::tables;
use crate::terminal::{BOLD, DIM, wrap};

/// The most pairs that are shown.
const PAIRS: usize = 3;

/// How much is said about a mistake.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Name,
    Hint,
    Confirmation,
}

/// A paragraph for each mistake and pair, except duplicates.
pub fn describe(
    singles: &[NamedMistake],
    pairs: &[Vec<NamedMistake>],
    most: Detail,
) -> Vec<String> {
    let describe = |NamedMistake { id, detail, hint, confirm, .. }: &NamedMistake| {
        let mut lines = vec![format!("  {BOLD}{id}{BOLD:#}: {detail}")];
        if most >= Detail::Hint {
            lines.push(wrap("    ", hint));
        }
        if let Some(Confirmation { text, input, .. }) = confirm
            && most >= Detail::Confirmation
        {
            lines.push(wrap("    ", text));
            lines.push(textwrap::indent(input.trim_end(), "      "));
        }
        lines.join("\n")
    };
    let mut paragraphs: Vec<_> =
        singles.iter().filter(|mistake| !mistake.duplicate).map(describe).collect();
    let pairs: Vec<_> = pairs.iter().filter(|pair| !pair[0].duplicate).collect();
    for pair in pairs.iter().take(PAIRS) {
        paragraphs.push(pair.iter().map(describe).collect::<Vec<_>>().join("\n  together with\n"));
    }
    if pairs.len() > PAIRS {
        paragraphs.push(format!("  (and {} more; --json lists them all)", pairs.len() - PAIRS));
    }
    paragraphs
}

/// A headline with the id of its rule.
pub fn with_rule_id(headline: &str, broken: &Broken) -> String {
    wrap("", &format!("{headline} {DIM}(rule: {}){DIM:#}", broken.rule.id))
}

/// One paragraph, unless there is nothing to show.
pub fn describe_working(Working { tables, remark, .. }: &Working) -> Option<String> {
    let tables = (!tables.is_empty()).then(|| tables::lay_out(tables));
    let lines: Vec<_> =
        tables.into_iter().chain(remark.iter().map(|text| wrap("", text))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The lines that follow a `trace` command, on what else it can show.
pub fn trace_options(working: &Working) -> String {
    let mut options = Vec::new();
    if working.opens {
        options.push("To look inside a step, add `--step N`.".to_owned());
    }
    if let Some(what) = working.choice {
        options.push(format!("To follow your program's choice, add `--choice=VALUE`: {what}."));
    }
    if options.is_empty() { String::new() } else { format!("\n{}", wrap("", &options.join(" "))) }
}

/// What the rule is, what the program did, and where to look. A crash is no broken rule, so for one
/// this says only what the probe tests.
pub fn describe_rule(broken @ Broken { rule, evidence, .. }: &Broken) -> String {
    if broken.is_crash {
        return wrap("", evidence);
    }
    let statement = wrap("  ", &format!("The rule: {}", rule.statement));
    let hint = wrap("  ", &format!("Where to look: {}", rule.hint));
    [statement, evidence_or_details(broken), hint].join("\n")
}

/// The rule's headline and what the program did, for a report that has already said where to look.
pub fn describe_rule_briefly(broken: &Broken) -> String {
    format!("{}\n{}", with_rule_id(&broken.headline, broken), evidence_or_details(broken))
}

fn evidence_or_details(Broken { evidence, details, .. }: &Broken) -> String {
    if details.is_empty() {
        return wrap("  ", evidence);
    }
    format!("  From its answers to the probes:\n    {}", details.join("\n    "))
}
