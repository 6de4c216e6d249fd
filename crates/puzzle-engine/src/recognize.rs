//! Which puzzle a text is meant for.

use std::cmp::Reverse;
use std::collections::HashSet;

use puzzle_kit::characters::{is_line_end, without_file_marks};
use puzzle_kit::grammar::Syntax;

use crate::entry::Entry;

/// The puzzle that accepts a text. Or else, of those whose example it looks like, the one that reads
/// furthest.
#[must_use]
pub fn recognize<'a>(puzzles: &'a [Entry], text: &str) -> Option<&'a Entry> {
    accepting(puzzles, text).or_else(|| {
        let alike = distinctive(puzzles).filter(|puzzle| looks_like(puzzle, text));
        alike.min_by_key(|puzzle| Reverse((puzzle.parse)(text).err().map(|error| error.line())))
    })
}

pub(crate) fn accepting<'a>(puzzles: &'a [Entry], text: &str) -> Option<&'a Entry> {
    distinctive(puzzles).find(|puzzle| (puzzle.parse)(text).is_ok())
}

/// Leaves out each puzzle that accepts an earlier one's example, as a grammar for any line does. That
/// it accepts a text too would tell nothing.
fn distinctive(puzzles: &[Entry]) -> impl Iterator<Item = &Entry> {
    puzzles.iter().enumerate().filter_map(|(at, puzzle)| {
        let is_accepted = |earlier: &Entry| (puzzle.parse)(earlier.example).is_ok();
        (!puzzles[..at].iter().any(is_accepted)).then_some(puzzle)
    })
}

/// One line alone says too little.
fn looks_like(puzzle: &Entry, text: &str) -> bool {
    begins_like(puzzle, text) && openings(text).filter(known_to(puzzle)).nth(1).is_some()
}

/// Whether most lines begin as a line of the puzzle's example does.
pub(crate) fn begins_like(puzzle: &Entry, text: &str) -> bool {
    2 * openings(text).filter(known_to(puzzle)).count() > openings(text).count()
}

fn known_to(puzzle: &Entry) -> impl Fn(&Opening) -> bool {
    let known: HashSet<_> = openings(puzzle.example).collect();
    move |opening| known.contains(opening)
}

/// How a line begins.
#[derive(PartialEq, Eq, Hash)]
enum Opening {
    LoneNumber,
    NumberAndMore,
    /// Its first letters, in upper case.
    Word(String),
}

fn openings(text: &str) -> impl Iterator<Item = Opening> {
    without_file_marks(text).split(is_line_end).filter_map(|line| {
        let data = str::from_utf8(Syntax::LENIENT.skip_filler(line.as_bytes())).ok()?;
        let mut words = data.split_whitespace().take_while(|word| !word.starts_with('#'));
        let first = words.next()?.trim_start_matches('"');
        Some(if !first.starts_with(|c: char| c.is_ascii_digit()) {
            Opening::Word(first.split(|c: char| !c.is_alphabetic()).next()?.to_uppercase())
        } else if words.next().is_none() {
            Opening::LoneNumber
        } else {
            Opening::NumberAndMore
        })
    })
}

#[cfg(test)]
mod tests {
    use nom::Parser;
    use nom::bytes::complete::tag;
    use puzzle_kit::grammar::{lines, number};
    use puzzle_kit::text::parse;

    use super::*;

    /// The three puzzles, one of lines such as `3,4`, and one that takes anything.
    fn puzzles() -> [Entry; 5] {
        let other =
            |name, example, parse| Entry { name, example, parse, ..Entry::of::<rps::Guide>() };
        [
            Entry::of::<monkey_market::Market>(),
            Entry::of::<whirlpool::Program>(),
            Entry::of::<rps::Guide>(),
            other("points", "3,4\n", |text| {
                let digit = || number(Syntax::EXACT, "a digit", 0..=9, "");
                let point = (digit(), tag(","), digit()).map(drop);
                parse(text, Syntax::EXACT, lines(Syntax::EXACT, "", point))?;
                Ok(Box::new(|_| Ok(0.into())))
            }),
            other("anything", "Dear diary\n", |_| Ok(Box::new(|_| Ok(0.into())))),
        ]
    }

    #[test]
    fn a_faulty_input_is_recognized_by_most_of_its_lines() {
        for (text, puzzle) in [
            ("1\n123456789\n3 # three\n", Some("monkey-market")),
            ("1,234,567\n2,345,678\n", Some("monkey-market")),
            ("1x 2\n3 4\n\nADD 1 ALL\n", Some("whirlpool")),
            ("# mine\n\n7 Y\nb x\nC Z\n", Some("rps")),
            ("1,2\n3,4\n", Some("points")),
            ("1,2\n3,x\n", Some("points")),
            ("1\nA Y\n", None),
            ("1 2 3 2024", None),
            ("Dear diary\n", None),
            ("", None),
        ] {
            assert_eq!(recognize(&puzzles(), text).map(|puzzle| puzzle.name), puzzle, "{text}");
        }
    }
}
