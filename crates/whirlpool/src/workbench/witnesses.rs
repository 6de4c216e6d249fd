//! Small programs on which the known mistakes show.

use super::shorthand::from_shorthand;

/// The side of a grid, its first cells (the others are 1), the instructions, and the flow's moves.
const WITNESSES: &[(usize, &[u32], &str, &str)] = &[
    (2, &[], "ADD 9 ROW 1, ADD 1 ALL", "ACT"),
    (2, &[], "ADD 9 COL 1, ADD 1 ALL", "ACT"),
    (2, &[], "SUB 9 ALL, ADD 1 ROW 1", "ACT"),
    (2, &[], "SUB 9 ALL, MULTIPLY 5 ALL, ADD 1 ROW 1", "ACT ACT"),
    // A negative cell has to pass the modulus before `%` differs from doing nothing.
    (
        2,
        &[99_999, 2, 3],
        "MULTIPLY 5 ALL, MULTIPLY 5 ALL, MULTIPLY 5 ALL, MULTIPLY 5 ALL, \
        MULTIPLY 5 ALL, MULTIPLY 5 ALL, ADD 1 ROW 1",
        "ACT ACT ACT ACT ACT ACT",
    ),
    (2, &[], "ADD 1 ALL, MULTIPLY 5 ALL, ADD 9 ALL", "CYCLE ACT ACT"),
    (2, &[], "ADD 1 ALL, MULTIPLY 5 ALL, ADD 9 ALL", "CYCLE ACT"),
    (2, &[], "ADD 1 ALL, MULTIPLY 5 ALL, ADD 9 ALL, MULTIPLY 2 ALL", "ACT CYCLE"),
    // In one pass, a discarded instruction is missed only if the flow is longer than a real one.
    (2, &[], "ADD 9 ROW 1, ADD 1 ALL", "CYCLE CYCLE ACT"),
    (3, &[9, 1, 1, 1, 8], "SHIFT ROW 1 BY 1, ADD 1 ALL", "ACT"),
    (3, &[9, 1, 1, 1, 8], "SHIFT COL 1 BY 1, ADD 1 ALL", "ACT"),
    (
        3,
        &[9, 2, 3, 4, 50, 6, 20, 8, 30],
        "SHIFT ROW 1 BY 1, SHIFT COL 2 BY 1, ADD 1 ALL",
        "ACT ACT",
    ),
    // Sums pass 2^31 with three cells near the modulus, and 2^32 with five.
    (3, &[], "SUB 9 ALL, ADD 1 ROW 1", "ACT"),
    (5, &[], "SUB 9 ALL, ADD 1 ROW 1", "ACT"),
    // A shift of two digits needs this side, since real ones are shorter than theirs.
    (
        11,
        &[99, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 20, 1, 1, 1, 1, 1, 1, 1, 1, 50],
        "SHIFT ROW 1 BY 10, ADD 1 ALL",
        "ACT",
    ),
];

pub(super) fn all() -> Vec<String> {
    let write = |&(side, first, instructions, moves): &(usize, &[u32], &str, &str)| {
        let cell = |at: usize| first.get(at).unwrap_or(&1).to_string();
        let row = |row| (row * side..(row + 1) * side).map(cell).collect::<Vec<_>>().join(" ");
        from_shorthand(&(0..side).map(row).collect::<Vec<_>>().join(", "), instructions, moves)
    };
    WITNESSES.iter().map(write).collect()
}
