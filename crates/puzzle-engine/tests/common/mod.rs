//! The puzzles that the engine is tested on.

use puzzle_engine::Entry;

static PUZZLES: [Entry; 3] = [
    Entry::reference::<monkey_market::Market>(),
    Entry::reference::<whirlpool::Program>(),
    Entry::reference::<rps::Guide>(),
];

pub fn find(name: &str) -> Option<&'static Entry> {
    PUZZLES.iter().find(|puzzle| puzzle.name == name)
}
