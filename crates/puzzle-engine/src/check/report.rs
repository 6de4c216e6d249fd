//! What `check` found, and how sure it is.

use puzzle_kit::answer::Answer;
use puzzle_kit::excerpt::escape;
use puzzle_kit::puzzle::Part;
use serde::Serialize;

use crate::mistakes::{self, NamedMistake};
use crate::verdict::Verdict;

/// Many bugs give 0, so it identifies no mistake.
pub(super) const ZERO: Answer = Answer::Number(0);

/// From this chance of a coincidence on, a fit is offered as a guess.
const WEAK: f64 = 0.05;

#[derive(Debug, Serialize)]
pub struct Checked {
    pub puzzle: &'static str,
    pub part: Part,
    pub verdict: Verdict,
    /// The single mistakes that give exactly the user's answer.
    pub mistakes: Vec<NamedMistake>,
    /// If none does, the pairs that do.
    pub combinations: Vec<Vec<NamedMistake>>,
    /// The share of the wrong answers near the user's that known mistakes explain.
    pub chance: f64,
    /// How far the search for pairs went, if it was needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<PairSearch>,
    /// The user's answer, as it was read.
    pub answer: Answer,
    /// Whether a single mistake was found that is more than a guess.
    #[serde(rename = "convincing")]
    pub is_convincing: bool,
    /// Whether the answer is wrong and it is not clear why, so that the user needs another way on.
    #[serde(rename = "inconclusive")]
    pub is_inconclusive: bool,
    /// Whether the answer is wrong, and the input may be just a piece of the user's.
    #[serde(rename = "short")]
    pub is_short: bool,
    /// The verdict as a sentence.
    pub headline: String,
    /// What was found and how sure it is, in sentences.
    pub summary: Vec<String>,
    /// If nothing fits, what can still be told.
    pub clues: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct PairSearch {
    pub tried: usize,
    pub possible: usize,
}

impl Checked {
    pub(super) fn new(puzzle: &'static str, part: Part, answer: Answer, verdict: Verdict) -> Self {
        let (mistakes, combinations, summary, clues) = Default::default();
        let (chance, pairs, is_convincing) = (0.0, None, false);
        let word = match verdict {
            Verdict::Right => "right",
            Verdict::TooHigh => "too high",
            Verdict::TooLow => "too low",
            Verdict::Wrong => "wrong",
        };
        Self {
            headline: format!("{} is {word} for part {part}.", escape(&answer.to_string())),
            is_inconclusive: false,
            is_short: false,
            puzzle,
            part,
            verdict,
            mistakes,
            combinations,
            chance,
            pairs,
            answer,
            is_convincing,
            summary,
            clues,
        }
    }

    pub(super) fn with_summary(mut self) -> Self {
        let singles = mistakes::count(&self.mistakes);
        let pairs = mistakes::count_pairs(&self.combinations);
        self.is_convincing = singles > 0 && self.chance < WEAK && self.answer != ZERO;
        self.is_inconclusive = !self.is_convincing;

        if self.is_short {
            self.headline += " But this input is shorter than a real one.";
            self.summary
                .insert(0, "If it is only a piece of your input, copy all of that again.".into());
        }
        self.summary.push(match (singles, pairs) {
            (0, 0) => "No known mistake gives this answer.".to_owned(),
            (0, 1) => "No single known mistake gives this answer, but one pair does.".to_owned(),
            (0, _) => format!("No single known mistake gives this answer, but {pairs} pairs do."),
            _ => format!("{} exactly this answer.", mistakes::subject(&self.mistakes)),
        });
        let percent = (self.chance * 100.0).round();
        if pairs > 0 {
            self.summary.push("This is only a guess: pairs often fit by coincidence.".to_owned());
        } else if singles > 0 && self.chance >= WEAK {
            self.summary.push(format!(
                "This is only a guess: about {percent}% of the answers near yours fit some mistake."
            ));
        } else if self.is_convincing && self.chance > 0.0 {
            self.summary.push(format!("This could be a coincidence (about {percent}%)."));
        }
        if let Some(PairSearch { tried, possible }) = self.pairs
            && tried < possible
        {
            self.summary.push(format!("Only {tried} of {possible} pairs of mistakes were tried."));
        }
        self
    }
}
