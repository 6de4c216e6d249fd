//! What can be told about a wrong answer that no known mistake gives. None spells out the right one.

use puzzle_kit::answer::Answer;

pub(super) fn about(given: &Answer, right: &Answer) -> Vec<String> {
    match (given, right) {
        (&Answer::Number(given), &Answer::Number(right)) => about_numbers(given, right),
        (Answer::Text(given), Answer::Text(right)) if given.eq_ignore_ascii_case(right) => {
            vec!["Only the letter case is wrong.".to_owned()]
        }
        _ => Vec::new(),
    }
}

#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "that is the slip"
)]
fn about_numbers(given: i128, right: i128) -> Vec<String> {
    let off = given.abs_diff(right);
    let power = [64, 32, 31, 30, 24].into_iter().find(|&bits| off.trailing_zeros() >= bits);
    let (given_size, right_size) = (given.unsigned_abs(), right.unsigned_abs());
    let clues = [
        power.map(|bits| {
            format!(
                "It is off by a multiple of 2^{bits}: look for an overflow, or a misplaced modulo."
            )
        }),
        (given < 0 && right >= 0).then(|| {
            "It is negative, and the right one is not: look for an overflow, or a `%` that keeps \
             the sign."
                .to_owned()
        }),
        (given == right as f32 as i128).then(|| {
            "It is what a 32-bit float makes of the right one: add up in integers.".to_owned()
        }),
        (given == 0).then(|| {
            "Nothing was counted: check that your program reads the file, and that its lines match \
             with their line ends taken off."
                .to_owned()
        }),
        (power.is_none() && given != 0 && given_size < right_size / 10)
            .then(|| "It is far too small: check that all of the input counts.".to_owned()),
        (power.is_none() && given_size / 10 > right_size).then(|| {
            "It is far too large: look for a total that is added to itself, or never reset."
                .to_owned()
        }),
    ];
    clues.into_iter().flatten().collect()
}
