//! Names the rule that a program breaks, from its answers to a few small inputs.

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::{escape, quote};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Diagnosis, Rule};
use serde::Serialize;

use crate::check;
use crate::entry::Entry;
use crate::error::Error;
use crate::mistakes::{KnownMistakes, NamedMistake};
use crate::workbench::AnyWorkbench;
use crate::working::{Working, abbreviate};

/// What the user gives for a probe on which their program printed no answer.
const CRASH: &str = "crash";

const IF_STILL_WRONG: &str = "If your answer is still wrong, the bug shows only on other inputs. Check \
    that your program reads all of your input, and that the file is the one from the puzzle's site.";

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

/// The verdict on a program's answers to the first probes, or to all.
#[derive(Debug, Serialize)]
pub struct Probed {
    pub puzzle: &'static str,
    pub part: Part,
    pub verdict: Verdict,
    /// The verdict as a sentence.
    pub headline: String,
    /// What follows from it, in sentences.
    pub summary: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub broken: Option<Broken>,
    /// The first probe that is not right.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed: Option<FailedProbe>,
    /// The known mistakes that give all the answers.
    pub mistakes: Vec<NamedMistake>,
    /// Whether there is a next probe whose answer would tell more.
    pub wants_more: bool,
}

#[derive(Debug, Serialize)]
pub struct FailedProbe {
    pub number: usize,
    /// Abbreviated if it is long.
    pub input: String,
    /// A crash on the first probe has none, since it is about no rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Working>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Right,
    Wrong,
}

/// The first rule that a program breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Broken {
    #[serde(flatten)]
    pub rule: &'static Rule,
    /// What the program does wrong, worded to follow "Your program".
    pub fault: String,
    /// Whether the answers contradict each other.
    #[serde(skip)]
    is_inconsistent: bool,
    /// The number of the first probe that was not right.
    pub probe: usize,
    /// What the program gave there, as a sentence.
    pub evidence: String,
    /// What else the puzzle can tell, a sentence each.
    pub details: Vec<String>,
}

/// A part's probes, in the order in which they are to be run.
pub fn list(puzzle: &Entry, part: Part) -> Result<Vec<ListedProbe>, Error> {
    puzzle.chosen(Some(part))?;
    let mut listed = Vec::new();
    for (number, probe) in (1..).zip((puzzle.workbench)().probes(part)) {
        let solver = (puzzle.parse)(&probe.input).map_err(|_| puzzle.lacks("valid probes"))?;
        let answer = solver(part).map_err(|reason| Error::NoAnswer { part, reason })?;
        let (rule, tests, input) = (probe.rule, probe.tests, probe.input);
        listed.push(ListedProbe { puzzle: puzzle.name, part, number, rule, tests, input, answer });
    }
    if listed.is_empty() {
        let has_any = puzzle.all_parts().iter().any(|&other| puzzle.tools(other).probes);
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

/// Judges what the user's program printed for each probe, in order. The answers may stop early.
pub fn judge(puzzle: &Entry, part: Part, typed: &[String]) -> Result<Probed, Error> {
    let (probes, workbench) = (list(puzzle, part)?, (puzzle.workbench)());
    let answers = read_answers(&probes, typed)?;
    let broken = broken_rule(&*workbench, &probes, &answers);
    let failed = first_failure(&probes, &answers);
    let (given, total) = (answers.len(), probes.len());
    let wants_more = given < total
        && !answers.contains(&None)
        && (failed.is_none() || workbench.needs_all_probes());

    let (headline, mut summary) = match (&broken, failed) {
        (Some(broken), _) if wants_more => (
            format!("Probe {} is wrong.", broken.probe),
            vec!["Run the other probes too. Together they tell which rule is broken.".to_owned()],
        ),
        (Some(broken), _) if broken.is_inconsistent => (
            format!(
                "These answers do not fit together, so one may be mistyped. If not, your program {}.",
                broken.fault
            ),
            vec![assumption(part)],
        ),
        (Some(broken), _) => (format!("Your program {}.", broken.fault), vec![assumption(part)]),
        (None, Some((first, _))) => crash_at_once(first),
        (None, None) if wants_more => (
            format!("Right so far: {given} of {total} probes, {} left.", total - given),
            Vec::new(),
        ),
        (None, None) => ("Every probe is right.".to_owned(), vec![IF_STILL_WRONG.to_owned()]),
    };
    let (mut mistakes, answered) = (Vec::new(), before_crash(&answers));
    if matches!(failed, Some((_, Some(_)))) {
        mistakes = fitting(puzzle, &*workbench, &probes, &answered);
    }
    if !mistakes.is_empty() && !wants_more && answered.len() < total {
        summary.push("Until all probes are answered, a known mistake is only a guess.".to_owned());
    }
    for (typed, probe) in typed.iter().zip(&probes).filter(|(typed, _)| !is_crash(typed)) {
        summary.extend(check::doubt(typed, &probe.answer)?);
    }
    let failed = failed.map(|(probe, _)| FailedProbe {
        number: probe.number,
        input: abbreviate(&probe.input),
        working: broken.is_some().then(|| Working::of(puzzle, &probe.input, part)),
    });
    Ok(Probed {
        puzzle: puzzle.name,
        part,
        verdict: if failed.is_some() { Verdict::Wrong } else { Verdict::Right },
        headline,
        summary,
        broken,
        failed,
        mistakes,
        wants_more,
    })
}

/// The headline and the summary for a crash on the first probe.
fn crash_at_once(first: &ListedProbe) -> (String, Vec<String>) {
    let causes = format!(
        "There are two likely causes. Either it cannot read an input of this size, or one that ends \
         with a newline. Or it fails on what this probe tests: {}.",
        first.tests
    );
    let next = "Its error message should tell which. Fix that, and run the probes again.";
    (
        "Your program crashes on the first probe, so no rule can be named.".to_owned(),
        vec![causes, next.to_owned()],
    )
}

fn is_crash(typed: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(CRASH)
}

/// `None` is a crash.
fn read_answers(probes: &[ListedProbe], typed: &[String]) -> Result<Vec<Option<Answer>>, Error> {
    let refuse = |valid| Error::BadOption { option: "answers", valid };
    if !(1..=probes.len()).contains(&typed.len()) {
        return Err(refuse(format!(
            "must be one number for each probe, in order (there are {} probes)",
            probes.len()
        )));
    }
    let read = |(typed, probe): (&String, &ListedProbe)| {
        // `110,120` could be one number, but not if 110 is this probe's answer.
        let is_list = typed
            .split_once([',', ' '])
            .is_some_and(|(first, _)| first == probe.answer.to_string());
        match check::judge(typed, &probe.answer) {
            _ if is_crash(typed) => Ok(None),
            Ok((answer, _)) if !is_list => Ok(Some(answer)),
            _ => Err(refuse(format!(
                "must be whole numbers, one for each of the {} probes; {} is not a whole number. If \
                 your program printed no number, give `{CRASH}`",
                probes.len(),
                quote(typed)
            ))),
        }
    };
    typed.iter().zip(probes).map(read).collect()
}

/// The rule of the first probe that is not right, unless the puzzle can tell better. `None` among the
/// answers is a crash. On the first probe, that could have any cause.
pub(crate) fn broken_rule(
    workbench: &dyn AnyWorkbench,
    probes: &[ListedProbe],
    answers: &[Option<Answer>],
) -> Option<Broken> {
    let (probe, got) = first_failure(probes, answers)?;
    let ListedProbe { number, tests, answer, .. } = probe;
    let diagnosis = got.and_then(|_| workbench.diagnose(probe.part, &before_crash(answers)));
    let Diagnosis { rule, details, is_inconsistent } =
        diagnosis.unwrap_or(Diagnosis::new(probe.rule));
    let (fault, did) = match got {
        Some(got) => (
            rule.fault.to_owned(),
            format!("gave {} instead of {answer}", escape(&got.to_string())),
        ),
        None if *number == 1 => return None,
        None => (
            format!("crashes on probe {number}"),
            "crashed. Read its error message first: the cause may also be this input's size"
                .to_owned(),
        ),
    };
    let evidence = format!("On probe {number} ({tests}), your program {did}.");
    Some(Broken { rule, fault, is_inconsistent, probe: *number, evidence, details })
}

/// The first probe that is not right, and what the program gave there.
fn first_failure<'a>(
    probes: &'a [ListedProbe],
    answers: &'a [Option<Answer>],
) -> Option<(&'a ListedProbe, Option<&'a Answer>)> {
    let mut given = probes.iter().zip(answers.iter().map(Option::as_ref));
    given.find(|&(probe, got)| got != Some(&probe.answer))
}

fn before_crash(answers: &[Option<Answer>]) -> Vec<Answer> {
    answers.iter().map_while(Clone::clone).collect()
}

/// The known mistakes that give all the answers.
fn fitting(
    puzzle: &Entry,
    workbench: &dyn AnyWorkbench,
    probes: &[ListedProbe],
    answers: &[Answer],
) -> Vec<NamedMistake> {
    let part = probes[0].part;
    let known = KnownMistakes::new(workbench, part);
    let (mut singles, mut other_parts) = (known.singles(), puzzle.all_parts().to_vec());
    for (probe, got) in probes.iter().zip(answers) {
        let Ok(plain) = workbench.read(&probe.input) else { continue };
        singles.retain(|single| plain.answer(part, single).is_ok_and(|answer| answer == *got));
        other_parts.retain(|&other| plain.answer(other, &[]).is_ok_and(|answer| answer == *got));
    }
    let mut named = known.name(&singles, None).concat();
    named.extend(other_parts.into_iter().map(NamedMistake::other_part));
    named
}
