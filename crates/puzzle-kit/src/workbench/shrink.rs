//! Ways to make an input smaller.

use std::iter;
use std::ops::Range;

/// Runs among `count` items: each half, then each quarter, down to each single item. None is all.
pub fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = iter::successors(Some(count), halve).skip(1);
    lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..count.min(start + length))
    })
}

/// `items` less a run of them.
pub fn without<T: Clone>(items: &[T], run: Range<usize>) -> Vec<T> {
    [&items[..run.start], &items[run.end..]].concat()
}

/// A few numbers from `least` up to below `number`, smallest first.
pub fn smaller_numbers(number: u64, least: u64) -> impl Iterator<Item = u64> {
    let mut smaller = vec![least, least + 1, number / 1000, number / 10, number / 2];
    smaller.retain(|smaller| (least..number).contains(smaller));
    smaller.sort_unstable();
    smaller.dedup();
    smaller.into_iter()
}

#[test]
fn runs_get_shorter_and_never_take_everything() {
    let left = |run| String::from_iter(without(&['a', 'b', 'c'], run));
    assert_eq!(runs(3).map(left).collect::<Vec<_>>(), ["c", "ab", "bc", "ac", "ab"]);
    assert_eq!(runs(1).count(), 0);
}
