//! The puzzles. No other code outside their crates depends on which there are.

use puzzle_engine::Entry;

/// Those of the page and of an installed `puzzles`.
pub static PUZZLES: &[Entry] = &[
    Entry::reference::<::monkey_market::Market>(),
    Entry::reference::<::whirlpool::Program>(),
    Entry::reference::<::rps::Guide>(),
];

/// The puzzle with exactly this name.
#[must_use]
pub fn find(name: &str) -> Option<&'static Entry> {
    PUZZLES.iter().find(|puzzle| puzzle.name == name)
}

#[test]
fn no_two_puzzles_share_a_name_or_an_alias() {
    let mut seen = std::collections::HashSet::new();
    for name in PUZZLES.iter().flat_map(|puzzle| [Some(puzzle.name), puzzle.alias]).flatten() {
        assert!(seen.insert(name), "two puzzles have `{name}` as their `NAME` or `ALIAS`");
    }
}
