//! The benchmarks of a puzzle with a generator: each stage, tuned at several sizes and plain at one.

use std::fmt;
use std::hint::black_box;

use puzzle_kit::workbench::{Random, Workbench};

use crate::stages::Stage;

/// A small input is timed in turn with others, or branch prediction would learn it by heart.
const BYTES_IN_ROTATION: usize = 1 << 20;

/// One line of the report.
#[derive(Clone, Copy)]
pub struct Case {
    size: usize,
    stage: Stage,
    is_tuned: bool,
}

/// Every stage at each of `sizes`. The plain rules are timed only at the first, since they could
/// take minutes on a large input.
#[must_use]
pub fn cases<P: Workbench>(sizes: &[usize]) -> Vec<Case> {
    let mut cases = Vec::new();
    for &size in sizes {
        for stage in [Stage::Parse].into_iter().chain(P::parts().map(Stage::Solve)) {
            if size == sizes[0] {
                cases.push(Case { size, stage, is_tuned: false });
            }
            cases.push(Case { size, stage, is_tuned: true });
        }
    }
    cases
}

impl Case {
    /// Makes the inputs with `write`, and returns the work to time.
    pub fn prepare<P: Workbench>(self, write: fn(&mut Random, usize) -> String) -> impl FnMut() {
        let mut random = Random::new(0);
        let mut texts = vec![write(&mut random, self.size)];
        texts
            .extend((1..BYTES_IN_ROTATION / texts[0].len()).map(|_| write(&mut random, self.size)));
        let parse = |text: &String| (text.parse::<P>().unwrap(), P::parse_plainly(text).unwrap());
        let puzzles: Vec<_> = texts.iter().map(parse).collect();
        let mut at = 0;
        move || {
            at = if at + 1 < texts.len() { at + 1 } else { 0 };
            let (text, (puzzle, plain)) = black_box((&texts[at], &puzzles[at]));
            match (self.stage, self.is_tuned) {
                (Stage::Parse, true) => drop(black_box(text.parse::<P>())),
                (Stage::Parse, false) => drop(black_box(P::parse_plainly(text))),
                (Stage::Solve(part), true) => drop(black_box(puzzle.solve(part))),
                (Stage::Solve(part), false) => drop(black_box(P::solve_plainly(plain, part))),
            }
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = if self.is_tuned { "tuned" } else { "plain" };
        write!(f, "{} {} {path}", self.size, self.stage)
    }
}
