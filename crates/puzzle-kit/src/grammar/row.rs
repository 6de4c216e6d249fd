//! A line of numbers. Its length is not known, so only its gaps can tell whether it is ambiguous.

use nom::Parser;

use super::outcome::{Parsed, SyntaxError, Unread, refuse};
use super::syntax::{Gap, Syntax};
use crate::error::ErrorKind;

/// The most groups in a number that anyone would put in a row: `1 073 741 823`.
const MOST_GROUPS: usize = 4;

/// Appends the numbers of one line to `cells`, and reads the line's end.
pub fn row<'a, T>(
    syntax: Syntax,
    start: Unread<'a>,
    mut number: impl Parser<Unread<'a>, Output = T, Error = SyntaxError<'a>>,
    cells: &mut Vec<T>,
) -> Parsed<'a, ()> {
    let (mut input, mut gaps, mut before) = (start, Gaps::default(), None);
    loop {
        let (rest, cell) = number.parse(input)?;
        cells.push(cell);
        let digits = &input[..input.len() - rest.len()];
        if let Some((left, gap)) = before {
            gaps.add(gap, could_be_groups(left, digits));
            if gaps.mixes_marks {
                return Err(ambiguous(input, "it mixes separators, so a comma"));
            }
        }
        if let Ok(end) = syntax.line_end(rest) {
            let padding = syntax.gap(rest).ok().and_then(|(_, gap)| mark(gap));
            return gaps.doubt(padding).map_or(Ok(end), |why| Err(ambiguous(start, why)));
        }
        let gap;
        (input, gap) = syntax.gap(rest)?;
        before = Some((digits, gap));
    }
}

fn could_be_groups(left: &[u8], right: &[u8]) -> bool {
    left.len() <= 3 && right.len() == 3 && left.iter().chain(right).all(u8::is_ascii_digit)
}

fn mark(gap: Gap) -> Option<Gap> {
    matches!(gap, Gap::Comma | Gap::Semicolon).then_some(gap)
}

/// What is known of the gaps in a row.
#[derive(Default)]
struct Gaps {
    all: Count,
    /// Those of one space, of any kind.
    single_spaces: Count,
    grouping_spaces: Count,
    has_tab: bool,
    mark: Option<Gap>,
    mixes_marks: bool,
}

#[derive(Default)]
struct Count {
    gaps: usize,
    /// Those that stand where a number's digits would be grouped.
    between_groups: usize,
}

impl Count {
    fn add(&mut self, is_between_groups: bool) {
        self.gaps += 1;
        self.between_groups += usize::from(is_between_groups);
    }

    fn could_all_group_digits(&self) -> bool {
        self.gaps > 0 && self.between_groups == self.gaps
    }
}

impl Gaps {
    fn add(&mut self, gap: Gap, is_between_groups: bool) {
        self.mixes_marks |= self.all.gaps > 0 && self.mark != mark(gap);
        self.mark = mark(gap);
        self.has_tab |= gap == Gap::Tab;
        self.all.add(is_between_groups);
        if matches!(gap, Gap::Space | Gap::GroupingSpace) {
            self.single_spaces.add(is_between_groups);
        }
        if gap == Gap::GroupingSpace {
            self.grouping_spaces.add(is_between_groups);
        }
    }

    /// Why the whole row could be read in another way.
    fn doubt(&self, padding: Option<Gap>) -> Option<&'static str> {
        let is_one_number = self.all.could_all_group_digits() && self.all.gaps < MOST_GROUPS;
        let is_one_cell = self.all.gaps > 0 && padding.is_some() && padding != self.mark;
        let has_other_gaps = self.grouping_spaces.gaps < self.all.gaps;
        if is_one_cell && (self.mark.is_some() || is_one_number) {
            Some("it is padded with another separator, so a comma or space")
        } else if has_other_gaps && self.grouping_spaces.could_all_group_digits() {
            Some("it mixes separators, so a no-break space")
        } else if self.has_tab && self.single_spaces.could_all_group_digits() {
            Some("it separates cells by tabs, so a space")
        } else {
            None
        }
    }
}

fn ambiguous<'a>(at: Unread<'a>, why: &str) -> nom::Err<SyntaxError<'a>> {
    let cause = format!("this row is ambiguous: {why} could be part of a number");
    let hint = "separate all cells in the same way, with nothing between a cell's digits";
    refuse(at, ErrorKind::Ambiguous, cause, hint)
}
