//! Words what was seen beside the findings, so that a report adds up.

use puzzle_kit::excerpt::{escape, quote};

use super::cases::Origin;
use super::findings::ask_for_label;
use super::report::{FindingKind, PartVerdict, Verdict};
use super::runs::{Run, count_cases};
use super::seen::{Fault, Seen};

impl Seen<'_> {
    /// The failures that are `gone`, the doubt of each part that is at fault anyway, and how a run
    /// ended after its answers.
    pub fn warnings(&self, parts: &[PartVerdict], gone: &[String]) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(first) = gone.first() {
            let count = gone.len();
            warnings.push(format!("your program {first}, but not when it was run again; such runs do not count ({count} in all)"));
        }
        for (&part, other) in &self.answers.doubts {
            let is_at_fault =
                parts.iter().any(|own| own.part == part && own.verdict > Verdict::Unclear);
            if is_at_fault && self.answers.columns.contains_key(&part) {
                let (line, advice) = (quote(&self.line(other)), ask_for_label(part));
                warnings.push(format!("{line} could hold the answer to part {part} too. {advice}"));
            }
        }
        let is_timeout = parts.iter().any(|part| part.verdict == Verdict::Timeout);
        let ended_badly = self.runs.iter().enumerate().find(|&(at, run)| {
            (run.has_crashed() || (run.has_hung() && !is_timeout))
                && !run.is_excused()
                && self.answered(at) == parts.len()
        });
        if let Some((_, run)) = ended_badly {
            let did = run.describe_fully();
            warnings.push(format!("after its answers, your program {did}; only they were judged"));
        }
        warnings
    }

    /// Says that the program may not be reading the cases, if that is what it looks like.
    pub fn caution(&self) -> Option<String> {
        let has_hung_on_example =
            |run: &Run| run.case.origin == Origin::Example && run.has_hung() && !run.is_excused();
        let sign = if self.follows_input() {
            return None;
        } else if self.runs.iter().any(has_hung_on_example) {
            "even the example timed out"
        } else if self.prints_the_same()
            && count_cases(self.runs.iter().filter(|run| run.ended_well())) > 1
            && self.runs.iter().all(|run| run.ended_well() || run.has_hung())
        {
            "all the runs that ended printed the same"
        } else {
            return None;
        };
        Some(format!(
            "Your program may be reading your own input in place of each case: {sign}. If so, make it \
             read a relative path or standard input."
        ))
    }

    /// Says how many cases there was no time for.
    pub fn time_note(&self, not_run: usize) -> Option<String> {
        let cases = if not_run == 1 { "case was" } else { "cases were" };
        (not_run > 0)
            .then(|| format!("{not_run} {cases} not tested, since {}.", self.why_cut_short()))
    }

    fn why_cut_short(&self) -> &'static str {
        match self.runner.hang.get() {
            Some(_) => "your program had already timed out",
            None => "a part was already wrong and your program is slow",
        }
    }

    /// Says which small cases were skipped, if any.
    pub fn size_note(&self) -> Option<String> {
        let skipped =
            self.runner.parts.iter().filter_map(|&part| Some((part, self.faults(part).skipped?)));
        let (part, (at, fault)) = skipped.max_by_key(|&(_, (at, _))| self.runs[at].case.size)?;
        let largest = &self.runs[at];
        let (did, advice) = match fault {
            Fault::Wrong => (
                format!("gave a wrong answer to part {part}"),
                " A size seems to be written into it, or it takes a shortcut that works only on large \
                 inputs. The probes can find a shortcut, but cannot help with a size.",
            ),
            Fault::Failed => (
                largest.describe_fully(),
                " A size seems to be written into it. Until that is fixed, the probes cannot help you, \
                 and no small failing case can be found.",
            ),
        };
        let size = largest.case.size;
        let are_all_skipped =
            self.runs.iter().all(|run| run.case.is_real_size || run.case.size <= size);
        let advice = if are_all_skipped { advice } else { "" };
        Some(format!(
            "Small cases, up to size {size}, were skipped: there your program {did}.{advice}"
        ))
    }

    /// What happened on the user's input, unless the parts' verdicts tell all of it.
    pub fn on_file(&self, parts: &[PartVerdict]) -> Option<String> {
        let name = escape(&self.runner.cases.file?.name);
        let Some(run) = self.runs.iter().rfind(|run| run.is_on_file()) else {
            return Some(format!(
                "Your input {name} was not tested, since {}.",
                self.why_cut_short()
            ));
        };
        if !run.ended_well() {
            return Some(format!("On your input it {}.", run.describe_fully()));
        }
        let is_unanswered = |part: &&PartVerdict| {
            let is_on_case =
                part.finding.as_ref().is_some_and(|found| found.kind == FindingKind::OnCase);
            is_on_case && part.right_on_file.is_none() && !run.prints_right(part.part)
        };
        let part = parts.iter().find(is_unanswered)?.part;
        Some(format!("On your input it ran to the end, but no answer to part {part} was found."))
    }
}
