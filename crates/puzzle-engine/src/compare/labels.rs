//! Words beside a number that hint at what it is. They help, but never decide alone.

use puzzle_kit::puzzle::Part;

const TIME_UNITS: &str = "ns us µs μs ms s sec secs second seconds millis milliseconds micros \
    microseconds nanos nanoseconds";
const TIME_WORDS: &str = "took time elapsed duration runtime";

/// `part 1`, `part_two`, `p3` and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label {
    pub part: Part,
    /// `p1` could also be a player.
    pub says_part: bool,
    /// Where it ends in its line.
    pub end: usize,
}

/// The labels in a line that is in lower case.
pub(super) fn labels(line: &str) -> impl Iterator<Item = Label> {
    let starts =
        line.match_indices('p').filter(|&(at, _)| !line[..at].ends_with(char::is_alphabetic));
    starts.filter_map(|(at, _)| {
        let long = line[at..].strip_prefix("part");
        let rest =
            long.map_or(&line[at + 1..], |rest| rest.trim_start_matches([' ', '_', '-', '#']));
        Part::ALL.into_iter().zip([["1", "one"], ["2", "two"], ["3", "three"]]).find_map(
            |(part, names)| {
                let rest = names.iter().find_map(|name| rest.strip_prefix(name))?;
                let label = Label { part, says_part: long.is_some(), end: line.len() - rest.len() };
                (!rest.starts_with(char::is_alphanumeric)).then_some(label)
            },
        )
    })
}

/// Whether the number between these two, in lower case, looks like a duration.
pub(super) fn is_timing(before: &str, after: &str) -> bool {
    let word_before =
        before.trim_end_matches([' ', ':', '=']).rsplit(|c: char| !c.is_alphabetic()).next();
    let word_after = after.trim_start().split(|c: char| !c.is_alphabetic()).next();
    TIME_WORDS.split(' ').any(|word| Some(word) == word_before)
        || TIME_UNITS.split(' ').any(|unit| Some(unit) == word_after)
}
