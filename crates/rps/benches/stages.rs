//! Run by `cargo xtask bench rps`.

use puzzle_kit::workbench::Workbench;
use puzzle_testkit::bench::{Case, cases};

/// A real input, ten times that, and a large one.
const SIZES: &[usize] = &[2500, 25_000, 10_000_000];

#[divan::bench(args = cases::<rps::Guide>(SIZES), max_time = 1)]
fn rounds(bencher: divan::Bencher<'_, '_>, case: Case) {
    bencher.bench_local(case.prepare::<rps::Guide>(rps::Guide::GENERATOR.unwrap().write));
}

fn main() {
    divan::main();
}
