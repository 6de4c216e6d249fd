//! Random guides.

use puzzle_kit::decode::MAX_BYTES;
use puzzle_kit::workbench::{Generator, Random, Unit};

pub(super) const GENERATOR: Generator = Generator {
    unit: Unit { one: "round", many: "rounds" },
    real_size: 2500,
    real_spread: 0,
    largest_size: MAX_BYTES / "A X\n".len(),
    write,
};

fn write(random: &mut Random, rounds: usize) -> String {
    let round = |_| [random.pick(["A ", "B ", "C "]), random.pick(["X\n", "Y\n", "Z\n"])];
    (0..rounds).flat_map(round).collect()
}
