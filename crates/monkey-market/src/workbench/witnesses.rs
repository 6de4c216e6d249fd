//! Small markets on which the known mistakes show.

use puzzle_kit::puzzle::Part;

use super::probes::{SMALL_MARKETS, ending_high};

/// Two buyers nearly always share several patterns that pay 9, so a mistake in one window changes
/// nothing. These were found by search. With the probes, they show nearly every mistake at two
/// different right answers, so that one can be offered that is not the user's own.
const OF_PART_2: &[&[u32]] = &[
    &[1],
    &[1, 2],
    &[6, 32],
    &[54, 93],
    &[59, 112],
    &[71, 118],
    &[87, 41],
    &[95, 118],
    &[72, 147, 356],
    &[83, 118, 383],
    &[92, 135, 276],
    &[123, 276, 377],
    &[284, 404, 414],
    &[23, 51, 60, 93],
    &[55, 67, 71, 75],
];

pub(super) fn all(part: Part) -> Vec<Vec<u32>> {
    if part == Part::One {
        return vec![vec![1], vec![1, 2], vec![1, 2, 3], ending_high(129), ending_high(257)];
    }
    let probes = SMALL_MARKETS.iter().map(|(_, _, secrets)| secrets);
    OF_PART_2.iter().chain(probes).map(|secrets| secrets.to_vec()).collect()
}
