//! Small markets on which the known mistakes show.

use puzzle_kit::puzzle::Part;

use crate::rules::STEPS;
use crate::secret::Secret;

/// Two buyers nearly always share several patterns that pay 9, so a mistake in one window changes
/// nothing. These were found by trying small secrets in turn, as few as would do.
const OF_PART_2: &[&[u32]] = &[
    &[1],
    &[1, 2],
    &[1, 7],
    &[5, 31],
    &[6, 32],
    &[11, 12],
    &[15, 34],
    &[30, 57],
    &[42, 159],
    &[59, 112],
    &[82, 127],
    &[95, 118],
    &[1, 9, 12],
    &[10, 16, 28],
    &[65, 96, 4, 47],
];

pub(super) fn all(part: Part) -> Vec<Vec<u32>> {
    if part != Part::One {
        return OF_PART_2.iter().map(|&secrets| secrets.into()).collect();
    }
    // With last secrets this close to 2^24, the fewest buyers pass 2^31 and 2^32.
    let ends_high =
        |&secret: &u32| Secret(secret).after(STEPS as u64).get() > Secret::MAX / 200 * 199;
    let high = |buyers| (1..).filter(ends_high).take(buyers).collect();
    vec![vec![1], vec![1, 2], vec![1, 2, 3], high(129), high(257)]
}
