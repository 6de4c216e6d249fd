//! Solving any puzzle in a test.

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::Puzzle;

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
pub(crate) fn answers<P: Puzzle>(puzzle: &P) -> Vec<Result<Answer, String>> {
    P::parts().map(|part| puzzle.solve(part).map_err(|reason| reason.to_string())).collect()
}
