//! The tests and benchmarks that every puzzle crate runs. A dev-dependency, with no stable interface.

#![doc(hidden)]

pub mod bench;
pub mod fixtures;
pub mod forms;
pub mod workbench;

mod untidy;

use fearless_simd::Level;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Puzzle;

/// Asserts a property of `cases` values, the same ones on every run, and shrinks a failure.
pub fn for_all<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value)) {
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&values, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Every level of vector instructions that this machine has, and the scalar one.
#[must_use]
pub fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().chain([Level::fallback()]).collect()
}

/// A crate's `parse_bytes`.
pub type ParseBytes<P> = fn(&[u8]) -> Result<P, ParseError>;

/// Asserts that an input is solved on a small stack, as a dependent's thread may have. It takes an
/// unoptimised build to put this to the test.
pub fn fits_a_small_stack<P: Puzzle>(text: &'static str) {
    let solve = move || answers(&text.parse::<P>().unwrap()).iter().all(Result::is_ok);
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(solve).unwrap();
    assert!(thread.join().unwrap());
}

/// Each part's answer, or the reason that it has none.
fn answers<P: Puzzle>(puzzle: &P) -> Vec<Result<Answer, String>> {
    P::parts().map(|part| puzzle.solve(part).map_err(|reason| reason.to_string())).collect()
}
