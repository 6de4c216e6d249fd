//! Ways to make an input smaller.

use std::iter;

use crate::grammar::skip_filler;
use crate::text::without_mark;

/// `items` less one run of them: each half, then each quarter, down to each single item. Something
/// is always left.
pub fn without_runs<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = iter::successors(Some(count), halve).skip(1);
    let runs = lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |start| (start, count.min(start + length)))
    });
    runs.map(move |(start, end)| [&items[..start], &items[end..]].concat())
}

/// The lines that are neither blank nor comments, without their ends.
pub(super) fn data_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = without_mark(text).split(['\r', '\n']);
    lines.filter(|line| !skip_filler(line.as_bytes()).is_empty())
}

#[test]
fn runs_get_shorter_and_never_take_everything() {
    let candidates = |items: &str| -> Vec<String> {
        without_runs(items.chars().collect()).map(String::from_iter).collect()
    };
    assert_eq!(candidates("abc"), ["c", "ab", "bc", "ac", "ab"]);
    assert!(candidates("a").is_empty());
}
