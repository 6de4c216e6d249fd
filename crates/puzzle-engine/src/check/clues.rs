//! What can be told about a wrong answer that no known mistake gives. None spells out the right one.

use puzzle_kit::answer::Answer;

use crate::entry::Entry;

/// The widths at which a sum overflows, in any puzzle.
const INTEGER_BITS: [u32; 3] = [64, 32, 31];

pub(super) fn about(given: &Answer, right: &Answer, puzzle: &Entry) -> Vec<String> {
    match (given, right) {
        (&Answer::Number(given), &Answer::Number(right)) => about_numbers(given, right, puzzle),
        (Answer::Text(given), Answer::Text(right)) if given.eq_ignore_ascii_case(right) => {
            vec!["Only the letter case is wrong.".to_owned()]
        }
        _ => Vec::new(),
    }
}

fn about_numbers(given: i128, right: i128, puzzle: &Entry) -> Vec<String> {
    let mut clues = Vec::new();
    let mut add = |clue: &str| clues.push(clue.to_owned());
    if given == 0 {
        add(
            "Nothing was counted. Check that your program reads the file, and that it removes each \
             line's end before it compares the line.",
        );
        return clues;
    }
    let zeros = given.abs_diff(right).trailing_zeros();
    let mut widths = INTEGER_BITS.into_iter().chain(puzzle.modulus_bits);
    if let Some(bits) = widths.find(|&bits| zeros >= bits) {
        add(&format!(
            "It is off by a multiple of 2^{bits}. Look for an overflow, or a misplaced modulo."
        ));
    } else if given.unsigned_abs() < right.unsigned_abs() / 10 {
        add(&far_off("small", "Check that all of the input counts.", puzzle));
    } else if given.unsigned_abs() / 10 > right.unsigned_abs() {
        add(&far_off("large", "Look for a total that is added to itself, or never reset.", puzzle));
    }
    if given < 0 && right >= 0 {
        add(
            "It is negative, and the right answer is not. Look for an overflow, or a `%` that keeps \
             the sign.",
        );
    }
    #[expect(
        clippy::cast_precision_loss,
        clippy::cast_possible_truncation,
        reason = "as a float does"
    )]
    if given == right as f32 as i128 {
        add("It is the right answer rounded to a 32-bit float. Add up in integers.");
    }
    clues
}

/// `about_lines` can be true only in a puzzle that adds up its lines.
fn far_off(how: &str, about_lines: &str, puzzle: &Entry) -> String {
    match puzzle.modulus_bits {
        _ if puzzle.adds_up_lines => format!("It is far too {how}. {about_lines}"),
        Some(bits) => {
            format!("It is far too {how}. Check where you take the remainder modulo 2^{bits}.")
        }
        None => format!("It is far too {how}."),
    }
}
