//! Known mistakes as text, for `check` and `compare`.

use puzzle_engine::{Confirmation, NamedMistake};

use crate::terminal::{BOLD, wrap};

/// The most pairs that are shown.
const PAIRS: usize = 3;

/// A paragraph for each mistake and pair, less those that come to the same as an earlier one.
pub fn describe(
    singles: &[NamedMistake],
    pairs: &[Vec<NamedMistake>],
    with_confirmation: bool,
) -> Vec<String> {
    let describe = |NamedMistake { id, detail, hint, confirm, .. }: &NamedMistake| {
        let mut lines = vec![format!("  {BOLD}{id}{BOLD:#}: {detail}"), wrap("    ", hint)];
        if let Some(Confirmation { text, input, .. }) = confirm
            && with_confirmation
        {
            lines.push(wrap("    ", text));
            lines.push(textwrap::indent(input.trim_end(), "      "));
        }
        lines.join("\n")
    };
    let mut paragraphs: Vec<_> =
        singles.iter().filter(|mistake| !mistake.duplicate).map(describe).collect();
    let pairs: Vec<_> = pairs.iter().filter(|pair| !pair[0].duplicate).collect();
    for pair in pairs.iter().take(PAIRS) {
        paragraphs.push(pair.iter().map(describe).collect::<Vec<_>>().join("\n  together with\n"));
    }
    if pairs.len() > PAIRS {
        paragraphs.push(format!("  (and {} more; --json lists them all)", pairs.len() - PAIRS));
    }
    paragraphs
}
