//! The text of a fixture's snapshot.

use std::path::Path;

use puzzle_kit::puzzle::Puzzle;

use crate::solving::{ParseBytes, answers};

/// Files larger than this have only their answers recorded.
const SMALL: usize = 400;

/// A file's answers and parsed form, or its error. Only files in `invalid/` may be refused.
#[must_use]
pub fn describe<P: Puzzle>(path: &Path, parse_bytes: ParseBytes<P>) -> String {
    let bytes = std::fs::read(path).expect("the fixture is readable");
    let parsed = parse_bytes(&bytes);
    let is_invalid = path.parent().is_some_and(|folder| folder.ends_with("invalid"));
    assert_eq!(parsed.is_err(), is_invalid, "{} is in the wrong folder", path.display());

    let puzzle = match parsed {
        Ok(puzzle) => puzzle,
        Err(error) => return format!("{:?}\n{error}", error.kind()),
    };
    let mut lines: Vec<_> = (P::parts().zip(answers(&puzzle)))
        .map(|(part, answer)| match answer {
            Ok(answer) => format!("part {part}: {answer}"),
            Err(reason) => format!("part {part} has no answer: {reason}"),
        })
        .collect();
    if bytes.len() <= SMALL {
        lines.push(format!("\n{puzzle:#?}"));
    }
    lines.join("\n")
}
