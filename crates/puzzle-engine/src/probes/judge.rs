//! Judges a program's answers to the probes. What was seen comes before what is guessed.

use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Part;

use super::broken::{Broken, before_crash, broken_rule, first_failure};
use super::list::{ListedProbe, assumption, list};
use super::report::{FailedProbe, Probed};
use crate::entry::Entry;
use crate::error::Error;
use crate::mistakes::{self, KnownMistakes, NamedMistake};
use crate::verdict::{self, Verdict};
use crate::working::{Working, abbreviate};

/// What the user gives for a probe on which their program printed no answer.
const CRASH: &str = "crash";

/// An answer that is this many times too large is more likely that of a real input.
const FAR_TOO_LARGE: i128 = 50;

const ON_OTHER_INPUTS: &str = "If your answer is still wrong, the bug shows only on other inputs. Check \
    that your program reads all of your input, and that the file is the one from the puzzle's site.";
const IN_SHARED_CODE: &str =
    "The bug may be in code that the parts share, even if your answer to part 1 was accepted.";

/// A headline, and the sentences that follow it.
type Words = (String, Vec<String>);

/// Judges what the user's program printed for each probe, in order. The answers may stop early.
pub fn judge(puzzle: &Entry, part: Part, typed: &[String]) -> Result<Probed, Error> {
    let probes = list(puzzle, part)?;
    let answers = read_answers(&probes, typed)?;
    let broken = broken_rule(puzzle, &probes, &answers, None);
    let (failed, answered) = (first_failure(&probes, &answers), before_crash(&answers));
    let (given, total) = (answers.len(), probes.len());
    let wants_more =
        given < total && !answers.contains(&None) && (failed.is_none() || puzzle.needs_all_probes);
    let mistakes = match failed {
        Some((_, Some(_))) => fitting(puzzle, &probes, &answered),
        _ => Vec::new(),
    };
    let is_explained = !mistakes.is_empty() && answered.len() == total;
    let has_passed = failed.is_none() && !wants_more;
    let next_part =
        (has_passed && part != Part::One && puzzle.tools(Part::One).probes).then_some(Part::One);

    let (headline, mut summary) = match (&broken, failed) {
        (Some(_), _) if is_explained => {
            let are_several = mistakes::count(&mistakes) > 1;
            let doubt =
                "The probes cannot tell them apart, so your bug may also be another like them.";
            let headline = format!("{} all your answers.", mistakes::subject(&mistakes));
            (headline, Vec::from_iter(are_several.then(|| doubt.to_owned())))
        }
        (Some(broken), _) if broken.is_crash => {
            let next = "Read the end of its error message first: that names the cause. It may be no more than a size \
                that is written into your code, since a probe is small.";
            (broken.headline.clone(), vec![next.to_owned()])
        }
        (Some(broken), _) => {
            let unread = sign_of_unread_probe(&probes, &answered).filter(|_| mistakes.is_empty());
            about_rule(broken, unread, wants_more, part)
        }
        (None, Some((first, _))) => crash_at_once(first),
        (None, None) if wants_more => (
            format!("Right so far: {given} of {total} probes, {} left.", total - given),
            Vec::new(),
        ),
        (None, None) => {
            let next = if next_part.is_some() { IN_SHARED_CODE } else { ON_OTHER_INPUTS };
            ("Every probe is right.".to_owned(), vec![next.to_owned()])
        }
    };
    if matches!(failed, Some((_, Some(_)))) && answered.len() < given {
        let number = answered.len() + 1;
        summary.push(format!(
            "Your program also crashes on probe {number}: read the end of its error message."
        ));
    }
    if !mistakes.is_empty() && !wants_more && !is_explained {
        summary.push("Until every probe has a number, a known mistake is only a guess.".to_owned());
    }
    for (typed, probe) in typed.iter().zip(&probes).filter(|(typed, _)| !is_crash(typed)) {
        summary.extend(verdict::judge(typed, &probe.answer)?.doubt);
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
        can_confirm: !wants_more
            && !mistakes.is_empty()
            && !is_explained
            && answered.len() == given,
        right: answers
            .iter()
            .zip(&probes)
            .map(|(got, own)| got.as_ref() == Some(&own.answer))
            .collect(),
        broken,
        failed,
        mistakes,
        is_explained,
        next_part,
        wants_more,
    })
}

/// Why the answers look like those to one real input, if they do.
fn sign_of_unread_probe(probes: &[ListedProbe], answers: &[Answer]) -> Option<&'static str> {
    let first = answers.first()?;
    let is_same_and_wrong =
        |(got, probe): (&Answer, &ListedProbe)| got == first && *got != probe.answer;
    if answers.len() > 1 && answers.iter().zip(probes).all(is_same_and_wrong) {
        return Some("its answers are all the same");
    }
    let (got, right) = (first.number()?, probes[0].answer.number()?);
    (right > 0 && got > right.saturating_mul(FAR_TOO_LARGE))
        .then_some("its answer is far too large")
}

fn about_rule(broken: &Broken, unread: Option<&str>, wants_more: bool, part: Part) -> Words {
    let doubt = match unread {
        Some(sign) => Some(format!(
            "Your program may have read your own input in place of the probe: {sign}."
        )),
        None if broken.is_inconsistent => {
            Some("These answers do not fit together, so one may be mistyped.".to_owned())
        }
        None => None,
    };
    if wants_more {
        let next = "Run the other probes too. Together they tell which rule is broken.";
        return (doubt.unwrap_or(broken.evidence.clone()), vec![next.to_owned()]);
    }
    let headline = match doubt {
        Some(doubt) => format!("{doubt} If not, your program {}.", broken.fault),
        None => broken.headline.clone(),
    };
    let next =
        unread.map(|_| "Check first that it reads the probe, and not your usual file.".to_owned());
    (headline, vec![next.unwrap_or(assumption(part))])
}

fn crash_at_once(first: &ListedProbe) -> Words {
    let causes = format!(
        "The cause may be a size that is written into your code, since a probe is smaller than a real \
         input. It may also be the newline at the input's end, or what this probe tests: {}.",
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
    if !(1..=probes.len()).contains(&typed.len()) {
        let valid = format!(
            "must be one number for each probe, in order (there are {} probes)",
            probes.len()
        );
        return Err(Error::BadOption { option: "answers", valid });
    }
    let read = |(typed, probe): (&String, &ListedProbe)| {
        if is_crash(typed) {
            return Ok(None);
        }
        Ok(Some(verdict::judge(typed, &probe.answer)?.answer))
    };
    typed.iter().zip(probes).map(read).collect()
}

/// The known mistakes that give all the answers.
fn fitting(puzzle: &Entry, probes: &[ListedProbe], answers: &[Answer]) -> Vec<NamedMistake> {
    let (part, workbench) = (probes[0].part, (puzzle.workbench)());
    let known = KnownMistakes::new(puzzle, &*workbench, part);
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
