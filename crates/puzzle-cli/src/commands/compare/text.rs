//! `compare`'s report as text: the verdicts, and the findings from the worst on, each with its next step.

use anstyle::Style;
use puzzle_engine::Entry;
use puzzle_engine::compare::{
    Compared, Finding, FindingKind, LineEnds, PartVerdict, Verdict, WrongAnswer,
};
use puzzle_engine::working::abbreviate;
use puzzle_kit::excerpt::{escape, shorten};
use textwrap::indent;

use super::args::Args;
use super::steps::{next_step, one_part_commands};
use crate::mistakes::{self, Detail};
use crate::terminal::{BAD, GOOD, wrap};

pub fn report(compared: &Compared, args: &Args, puzzle: &Entry) -> String {
    let Compared { cases, seed, file, parts, note, on_file, caution, .. } = compared;
    let with_file = match file {
        Some(file) if compared.ran_file => format!(", with your input {}", escape(file)),
        Some(_) => String::new(),
        None => ", without an input of yours".to_owned(),
    };
    let mut summary: Vec<_> = caution.iter().map(|caution| wrap("", caution)).collect();
    summary.extend(good_news(parts));
    let unit = if *cases == 1 { "case" } else { "cases" };
    summary.push(format!("Ran {cases} {unit} (seed {seed}){with_file}."));
    summary.extend(parts.iter().map(verdict));
    summary.extend(on_file.iter().chain(note).map(|remark| wrap("", remark)));
    let mut wrong =
        parts.iter().filter(|part| part.verdict == Verdict::Disagree && !part.is_about_line_ends());
    if let (Some(first), Some(_)) = (wrong.next(), wrong.next()) {
        let part = first.part;
        summary.push(format!(
            "Fix part {part} first: what is said below about later parts assumes that it is right."
        ));
    }
    let mut paragraphs = vec![summary.join("\n")];

    let mut shown = Vec::new();
    for (part, finding) in compared.findings() {
        if finding.line_ends == LineEnds::Cause {
            paragraphs.extend(line_ends(finding));
        } else if finding.kind == FindingKind::Missing {
            paragraphs.extend(missing(finding, parts));
        } else if finding.kind == FindingKind::Unclear {
            paragraphs.extend(unclear(finding));
        } else {
            paragraphs.extend(describe(finding, &shown));
            paragraphs.extend(no_label(finding).filter(|_| parts.len() > 1));
            paragraphs.extend(next_step(part, finding, compared, args, puzzle));
        }
        shown.push(finding);
    }
    paragraphs.extend(one_part_commands(&compared.parts_to_name, args));
    paragraphs.join("\n\n")
}

/// Many programs solve only one part, which is no fault.
fn good_news(parts: &[PartVerdict]) -> Option<String> {
    let (right, others): (Vec<_>, Vec<_>) =
        parts.iter().partition(|part| part.verdict == Verdict::Agree);
    let right: Vec<_> = right.iter().map(|part| format!("part {}", part.part)).collect();
    let are_missing =
        others.iter().all(|part| part.verdict == Verdict::Missing && !part.is_about_line_ends());
    (are_missing && !others.is_empty() && !right.is_empty())
        .then(|| format!("Your program is {GOOD}right{GOOD:#} in {}.", right.join(" and ")))
}

fn verdict(PartVerdict { part, verdict, line, right_on_file, why, .. }: &PartVerdict) -> String {
    let (style, word) = match verdict {
        Verdict::Agree => (GOOD, "right"),
        Verdict::Missing => (Style::new(), "not tested"),
        Verdict::Unclear => (BAD, "unclear"),
        Verdict::Failed => (BAD, "failed"),
        Verdict::Timeout => (BAD, "timed out"),
        Verdict::Disagree => (BAD, "wrong"),
    };
    let on_file = match (verdict, right_on_file) {
        (Verdict::Agree | Verdict::Unclear, _) | (_, None) => "",
        (_, Some(true)) => ", although right on your input",
        (Verdict::Disagree, Some(false)) => ", also on your input",
        (_, Some(false)) => ", and wrong on your input",
    };
    let why = why.as_ref().map(|why| format!(", since {why}")).unwrap_or_default();
    let line = line.as_ref().map(|line| format!(" (read from `{line}`)")).unwrap_or_default();
    format!("  part {part}: {style}{word}{style:#}{why}{on_file}{line}")
}

fn no_label(finding: &Finding) -> Option<String> {
    let WrongAnswer { part, .. } = finding.wrong.as_ref().filter(|wrong| !wrong.has_label)?;
    let text = format!(
        "Its line has no label, and was taken for part {part}. If it is meant for another, name \
         that one with --part, or print `Part N: ANSWER`."
    );
    Some(wrap("", &text))
}

/// The paragraphs for one finding. What those that are `shown` have said is not said again.
fn describe(finding: &Finding, shown: &[&Finding]) -> Vec<String> {
    let lead = format!("Your program {BAD}{}{BAD:#}", finding.reason);
    let mut paragraphs = known_mistakes(finding, shown);
    match finding.kind {
        FindingKind::OnCase if finding.is_spoiler => {
            paragraphs.push(format!("{lead} on {}.", escape(&finding.origin)));
        }
        FindingKind::OnCase
            if shown.last().is_some_and(|before| shows_input_of(before, finding)) =>
        {
            paragraphs.push(format!("{lead} on the same input."));
        }
        FindingKind::OnCase => {
            paragraphs.extend([format!("{lead} on {}:", escape(&finding.origin)), input(finding)]);
        }
        _ => paragraphs.push(format!("{lead}.")),
    }
    match &finding.wrong {
        Some(_) if finding.kind != FindingKind::OnCase => (),
        Some(wrong) => paragraphs.extend(wrong_answer(wrong, finding, shown)),
        None => {
            paragraphs.extend(ends_of_output(finding));
            paragraphs.extend(rule(finding, shown));
            paragraphs.extend(unused_lines(finding));
        }
    }
    paragraphs.extend(finding.hint.iter().map(|hint| wrap("", hint)));
    paragraphs
}

fn shows_input_of(shown: &Finding, other: &Finding) -> bool {
    shown.kind == FindingKind::OnCase && !shown.is_spoiler && shown.input == other.input
}

fn ends_of_output(finding: &Finding) -> Vec<String> {
    let ends = [("output", &finding.stdout), ("stderr", &finding.stderr)].into_iter();
    let printed = ends.filter(|(_, end)| !end.is_empty());
    printed.map(|(name, end)| format!("The end of its {name}:\n{}", indent(end, "  "))).collect()
}

/// What an experiment has shown comes first. Of the guesses, only a known mistake is left.
fn line_ends(finding: &Finding) -> Vec<String> {
    let mut paragraphs = vec![wrap("", finding.hint.as_deref().unwrap_or_default())];
    paragraphs.extend(known_mistakes(finding, &[]));
    if finding.wrong.is_none() {
        let Finding { reason, origin, kind, .. } = finding;
        let place = if *kind == FindingKind::OnCase {
            format!(" on {}", escape(origin))
        } else {
            String::new()
        };
        paragraphs.push(format!("As it is, it {BAD}{reason}{BAD:#}{place}."));
        paragraphs.extend(ends_of_output(finding));
    }
    paragraphs
}

/// What the program printed in place of an answer. A part's verdict has asked for a label.
fn missing(finding: &Finding, parts: &[PartVerdict]) -> Vec<String> {
    if parts.iter().any(|part| part.verdict != Verdict::Missing) {
        return Vec::new();
    }
    let ends = ends_of_output(finding);
    let what = if ends.is_empty() { "printed nothing" } else { &finding.reason };
    [vec![format!("On {}, your program {what}.", escape(&finding.origin))], ends].concat()
}

fn unused_lines(Finding { candidates, .. }: &Finding) -> Option<String> {
    let lead = "These lines of other runs were not taken as an answer:";
    (!candidates.is_empty()).then(|| format!("{lead}\n{}", indent(&candidates.join("\n"), "  ")))
}

fn unclear(Finding { reason, origin, candidates, hint, .. }: &Finding) -> [String; 2] {
    let lines = indent(&candidates.join("\n"), "  ");
    let hint = wrap("", hint.as_deref().unwrap_or_default());
    [format!("On {}, your program {reason}:\n{lines}", escape(origin)), hint]
}

/// The single mistakes that give every answer, if there are any.
fn known_mistakes(finding: &Finding, shown: &[&Finding]) -> Vec<String> {
    let Some(wrong) = finding.wrong.as_ref().filter(|wrong| !wrong.mistakes.is_empty()) else {
        return Vec::new();
    };
    let ids =
        |wrong: &WrongAnswer| wrong.mistakes.iter().map(|mistake| mistake.id).collect::<Vec<_>>();
    let is_repeated =
        shown.iter().filter_map(|other| other.wrong.as_ref()).any(|other| ids(other) == ids(wrong));
    let detail = if is_repeated { Detail::Name } else { Detail::Hint };
    [vec![wrap("", &wrong.summary)], mistakes::describe(&wrong.mistakes, &[], detail)].concat()
}

/// It is brief after a known mistake, and where the same rule has been shown.
fn rule(finding: &Finding, shown: &[&Finding]) -> Option<String> {
    let broken = finding.broken.as_ref()?;
    if broken.is_crash {
        return Some(wrap("", &format!("{} {}", broken.headline, broken.evidence)));
    }
    let is_explained = finding.wrong.as_ref().is_some_and(|wrong| !wrong.mistakes.is_empty());
    let is_repeated = shown
        .iter()
        .filter_map(|other| other.broken.as_ref())
        .any(|other| other.rule == broken.rule && !other.is_crash);
    Some(if is_explained || is_repeated {
        mistakes::describe_rule_briefly(broken)
    } else {
        format!(
            "{}\n{}",
            mistakes::with_rule_id(&broken.headline, broken),
            mistakes::describe_rule(broken)
        )
    })
}

fn wrong_answer(wrong: &WrongAnswer, finding: &Finding, shown: &[&Finding]) -> Vec<String> {
    let Finding { is_spoiler, broken, .. } = finding;
    let WrongAnswer { expected, got, working, mistakes, combinations, summary, .. } = wrong;
    let mut paragraphs = vec![match (is_spoiler, got.number().zip(expected.number())) {
        (false, _) => format!("expected  {expected}\n     got  {}", shorten(&got.to_string(), 60)),
        (true, Some((got, expected))) if got < expected => "Its answer is too low.".to_owned(),
        (true, Some(_)) => "Its answer is too high.".to_owned(),
        (true, None) => "Its answer is no whole number.".to_owned(),
    }];
    paragraphs.extend(working.as_ref().and_then(mistakes::describe_working));
    paragraphs.extend(rule(finding, shown));
    if mistakes.is_empty() && (broken.is_none() || !combinations.is_empty()) {
        paragraphs.push(wrap("", summary));
        paragraphs.extend(mistakes::describe(&[], combinations, Detail::Name));
    }
    paragraphs
}

/// The input, and what about it cannot be seen.
fn input(Finding { input, encoded, line_ends, .. }: &Finding) -> String {
    let may_matter = *line_ends != LineEnds::NoCause;
    let mut lines = vec![indent(&abbreviate(input), "  ")];
    for (applies, remark) in [
        (encoded.is_some(), "in the encoding of your input"),
        (may_matter && input.contains("\r\n"), "lines end with CRLF"),
        (may_matter && !input.ends_with(['\n', '\r']), "no newline at the end"),
    ] {
        if applies {
            lines.push(format!("  ({remark})"));
        }
    }
    lines.join("\n")
}
