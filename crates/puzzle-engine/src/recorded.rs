//! The answers that a user has recorded for their own input: one a line, in the order of the parts.

use puzzle_kit::answer::Answer;
use puzzle_kit::characters::{is_line_end, without_file_marks};
use puzzle_kit::decode::decode;
use puzzle_kit::excerpt::{quote, shorten};
use puzzle_kit::puzzle::Part;

use crate::check::judge;
use crate::entry::Entry;
use crate::error::Error;
use crate::input::Input;
use crate::solve::{PartResult, Solved};

/// The most characters that are shown of a line.
const QUOTED: usize = 60;

/// Gives each part that was solved the answer that `file` records for it.
pub fn add(solved: &mut Solved, puzzle: &Entry, file: &Input) -> Result<(), Error> {
    let text = decode(&file.bytes).map_err(|error| file.refusal(error))?;
    let text = without_file_marks(&text).replace("\r\n", "\n");
    for (line, typed) in (1..).zip(text.split(is_line_end).map(str::trim)) {
        if typed.is_empty() {
            continue;
        }
        let refuse = |reason| Error::BadRecord { file: file.name.clone(), line, reason };
        let Some(part) = Part::new(line).filter(|part| part.number() <= puzzle.parts) else {
            let name = puzzle.name;
            return Err(refuse(format!(
                "{name} has no part {line}, and line N is for part N; delete this line"
            )));
        };
        for result in &mut solved.parts {
            if let PartResult::Answered { part: answered, result } = result
                && *answered == part
            {
                result.recorded = Some(read(typed, part, &result.answer).map_err(refuse)?);
            }
        }
    }
    Ok(())
}

/// Reads a line as the kind that the part's `answer` is, or says why it cannot be one.
fn read(typed: &str, part: Part, answer: &Answer) -> Result<Answer, String> {
    if answer.to_string().trim().contains(is_line_end) {
        return Err(format!(
            "the answer to part {part} has several lines, so it cannot be recorded; leave this line empty"
        ));
    }
    let (recorded, _) = judge(typed, answer).map_err(|_| {
        let typed = quote(&shorten(typed, QUOTED));
        format!("{typed} is not a whole number; write just the answer to part {part} on this line")
    })?;
    Ok(recorded)
}
