//! The known mistakes, each a variation on the score of a round.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Attempt, Mistake, Witness};

use super::round;
use crate::{Advice, Guide, Round};

pub(super) const ALL: &[Mistake<Guide>] = &[
    Mistake::last_line_dropped(Witness::Text("B Z\nC X\n")),
    Mistake {
        id: "outcome-inverted",
        hint: "Win and loss change places. The first letter is the opponent's; in part 2, X means \
               that you lose and Z that you win.",
        witness: Witness::Text("B Z\n"),
        answers: |Attempt { puzzle: guide, part, .. }| {
            let total = guide.total(|theirs, advice| {
                if part == Part::One {
                    let yours = advice.shape();
                    yours.score() + Round { theirs: yours, yours: theirs }.outcome().score()
                } else {
                    round(part, theirs, Advice::ALL[2 - advice as usize]).score()
                }
            });
            vec![total.into()]
        },
    },
    Mistake {
        id: "shape-omitted",
        hint: "Only outcomes are scored. Add your shape's points too, in every round.",
        witness: Witness::Text("A X\n"),
        answers: |attempt| scoring(&attempt, |round| round.outcome().score()),
    },
    Mistake {
        id: "opponents-shape",
        hint: "The opponent's shape is scored. The points are for the shape that you show.",
        witness: Witness::Text("B X\n"),
        answers: |attempt| {
            scoring(&attempt, |round| round.theirs.score() + round.outcome().score())
        },
    },
];

fn scoring(attempt: &Attempt<'_, Guide>, score: fn(Round) -> u64) -> Vec<i128> {
    vec![attempt.puzzle.total(|theirs, advice| score(round(attempt.part, theirs, advice))).into()]
}
