//! Run by `cargo xtask bench monkey-market`.

use puzzle_kit::workbench::Workbench;
use puzzle_testkit::bench::{Case, cases};

/// A real input, ten times that, and a large one.
const SIZES: &[usize] = &[2000, 20_000, 1_000_000];

#[divan::bench(args = cases::<monkey_market::Market>(SIZES), max_time = 1)]
fn buyers(bencher: divan::Bencher<'_, '_>, case: Case) {
    let write = monkey_market::Market::GENERATOR.unwrap().write;
    bencher.bench_local(case.prepare::<monkey_market::Market>(write));
}

fn main() {
    divan::main();
}
