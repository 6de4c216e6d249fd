//! Run by `cargo xtask bench whirlpool`.

use puzzle_testkit::bench::{Case, cases};

/// A real input, ten times that, and a large one, whose grid is 500×500 and not 30×30.
const SIZES: &[usize] = &[400, 4000, 20_000];

#[divan::bench(args = cases::<whirlpool::Program>(SIZES), max_time = 1)]
fn instructions(bencher: divan::Bencher<'_, '_>, case: Case) {
    bencher.bench_local(case.prepare::<whirlpool::Program>(|random, count| {
        let side = if count == SIZES[2] { 500 } else { 30 };
        whirlpool::workbench::write_with_side(random, count, side)
    }));
}

fn main() {
    divan::main();
}
