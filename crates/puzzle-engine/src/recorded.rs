//! The answers that a user has recorded for their own input: one a line, in the order of the parts.

use puzzle_kit::answer::Answer;
use puzzle_kit::characters::{is_line_end, without_file_marks};
use puzzle_kit::decode::decode;
use puzzle_kit::excerpt::{quote, shorten};
use puzzle_kit::puzzle::Part;

use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::solve::{PartResult, Solved, Timed};
use crate::verdict::judge;

/// The most characters that are shown of a line.
const QUOTED: usize = 60;

const FIX: &str = "fix the solution, or that line if the input has changed";

/// A file of recorded answers.
pub struct Record {
    name: String,
    /// Trimmed. An empty one records nothing.
    lines: Vec<String>,
}

impl Record {
    /// Refuses a file that has an answer beyond the puzzle's last part.
    pub fn read(puzzle: &Entry, file: &Input) -> Result<Self, Error> {
        let text = decode(&file.bytes).map_err(|error| file.refusal(error))?;
        let text = without_file_marks(&text).replace("\r\n", "\n");
        let lines = text.trim_end().split(is_line_end).map(|line| line.trim().to_owned());
        let record = Self { name: file.name.clone(), lines: lines.collect() };

        let (name, last) = (puzzle.name, record.lines.len());
        if last <= puzzle.parts {
            return Ok(record);
        }
        let answers = record.lines.iter().filter(|line| !line.is_empty()).count();
        let rule = format!("line N is for part N, and {name} has no part {last}");
        Err(match record.lines.iter().rposition(String::is_empty) {
            Some(empty) if answers <= puzzle.parts => record.refusal(
                empty + 1,
                format!("this empty line has moved an answer down; {rule}, so move the answer up"),
            ),
            _ => record.refusal(last, format!("{rule}; keep this line in another file")),
        })
    }

    /// Drops a part's line, since that is for another input.
    pub fn forget(&mut self, part: Part) {
        if let Some(line) = self.lines.get_mut(part.index()) {
            line.clear();
        }
    }

    /// What is recorded for a part, read as the kind that its `answer` is.
    pub fn get(&self, part: Part, answer: &Answer) -> Result<Option<Answer>, Error> {
        let Some(typed) = self.lines.get(part.index()).filter(|line| !line.is_empty()) else {
            return Ok(None);
        };
        let refuse = |reason| self.refusal(part.number(), reason);
        if answer.to_string().trim().contains(is_line_end) {
            return Err(refuse(format!(
                "the answer to part {part} has several lines, so it cannot be recorded; keep this \
                 line in another file, and leave it empty here"
            )));
        }
        let recorded = judge(typed, answer).map_err(|_| {
            let typed = quote(&shorten(typed, QUOTED));
            refuse(format!(
                "{typed} is not a whole number; write just the answer to part {part} on this line"
            ))
        })?;
        Ok(Some(recorded.answer))
    }

    /// A sentence for each answer that is not the recorded one.
    #[must_use]
    pub fn differences(&self, solved: &Solved) -> Vec<String> {
        let answers: Vec<_> = solved.parts.iter().flat_map(PartResult::get).collect();
        let mut sentences = Vec::new();
        for &(part, Timed { answer, recorded, .. }) in &answers {
            let Some(recorded) = recorded.as_ref().filter(|&recorded| recorded != answer) else {
                continue;
            };
            let moved = answers.iter().find(|(earlier, timed)| {
                *earlier < part && timed.recorded.is_none() && timed.answer == *recorded
            });
            let advice = match moved {
                Some((earlier, _)) => format!(
                    "that is the answer to part {earlier}, whose line {earlier} is empty, so move it up"
                ),
                None => FIX.to_owned(),
            };
            let file = &self.name;
            sentences.push(format!(
                "part {part} gives {answer}, but {file} records {recorded}; {advice}"
            ));
        }
        sentences
    }

    /// Fails unless the solver's `answer` is the recorded one, if any. It does not give that away.
    pub(crate) fn confirm(&self, part: Part, answer: &Answer) -> Result<(), Error> {
        match self.get(part, answer)? {
            Some(recorded) if recorded != *answer => Err(self.refusal(
                part.number(),
                format!(
                    "there is no verdict, since the solver's answer to part {part} is not the \
                     recorded {recorded}; {FIX}"
                ),
            )),
            _ => Ok(()),
        }
    }

    fn refusal(&self, line: usize, reason: String) -> Error {
        Error::BadRecord { file: self.name.clone(), line, reason }
    }
}
