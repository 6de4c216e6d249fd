//! Known mistakes as text, for `check` and `compare`.

use puzzle_engine::{Cause, Confirmation};

use crate::terminal::{BOLD, wrap};

/// The most pairs that are shown.
const PAIRS: usize = 3;

/// A paragraph for each mistake and pair, less those that come to the same as an earlier one.
pub fn describe(mistakes: &[Cause], pairs: &[Vec<Cause>], with_confirmation: bool) -> Vec<String> {
    let describe = |cause: &Cause| {
        let Cause { id, detail, hint, confirm, .. } = cause;
        let confirm = confirm.as_ref().filter(|_| with_confirmation).map(confirmation);
        format!(
            "  {BOLD}{id}{BOLD:#}: {detail}\n{}{}",
            wrap("    ", hint),
            confirm.unwrap_or_default()
        )
    };
    let mut paragraphs: Vec<_> =
        mistakes.iter().filter(|cause| !cause.duplicate).map(describe).collect();
    let mut pairs = pairs.iter().filter(|pair| !pair[0].duplicate);
    for pair in pairs.by_ref().take(PAIRS) {
        paragraphs.push(pair.iter().map(describe).collect::<Vec<_>>().join("\n  together with\n"));
    }
    let hidden = pairs.count();
    paragraphs
        .extend((hidden > 0).then(|| format!("  (and {hidden} more; --json lists them all)")));
    paragraphs
}

fn confirmation(Confirmation { input, right, wrong, together }: &Confirmation) -> String {
    let gives = match together {
        Some(both) => format!("this mistake gives {wrong}, and the two together {both}"),
        None => format!("this mistake gives {wrong}"),
    };
    let lines =
        input.lines().map(|line| format!("\n      {line}").trim_end_matches(' ').to_owned());
    let lead =
        format!("To confirm, run your program on this. The right answer is {right}; {gives}.");
    format!("\n{}{}", wrap("    ", &lead), lines.collect::<String>())
}
