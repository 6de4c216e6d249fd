//! The known mistakes, each a change to one field of the settings.

use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::line_mistakes;

use super::lines::{round, written};
use super::solver::{Circle, Rounds, ScoredShape, Settings};
use crate::guide::nine_lines;

type Mistake = puzzle_kit::workbench::Mistake<Settings>;

/// Every order of three things but the right one.
const OTHER_ORDERS: [[i8; 3]; 5] = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub(super) fn all(part: Part) -> Vec<Mistake> {
    let mut all = line_mistakes(|settings: &mut Settings, read| settings.lines_read = read);
    all.push(no_wraparound(part));
    all.extend(in_playing().into_iter().chain([mixed_up_letters(part)]));
    all.extend(in_scoring().into_iter().chain([total_not_reset(), table_entry(part)]));
    all
}

fn no_wraparound(part: Part) -> Mistake {
    let mistake = Mistake::new(
        "no-wraparound",
        "The shapes form a circle: after scissors comes rock again, which beats it. Look for a `>` \
         or a `-` between shapes, or a `+ 1` or `- 1` on one, and take the result modulo 3.",
    );
    let open = |settings: &mut Settings| settings.circle = Circle::Open;
    if part != Part::One {
        return mistake.variant("your shape goes below rock or above scissors", open);
    }
    mistake
        .variant("the higher shape always wins", |settings| settings.circle = Circle::HigherWins)
        .variant("rock against scissors scores as more than a win, or less than a loss", open)
}

fn in_playing() -> [Mistake; 5] {
    [
        Mistake::new(
            "outcome-inverted",
            "The first letter is the opponent's, and the outcome is yours. Check the order of the \
             arguments where you decide who wins. In part 2, X means that you lose and Z that you \
             win.",
        )
        .variant("win and loss change places", |settings| settings.swaps_win_and_loss = true),
        Mistake::new(
            "constant-outcome",
            "One branch may be taken for every round. Look for a condition such as \
             `line == \"A X\" or \"B Y\"`, which is always true, or one that is never true.",
        )
        .only_in(&[Part::One])
        .variants(
            [(0, "a loss"), (1, "a draw"), (2, "a win")],
            |(_, name)| format!("every round is scored as {name}"),
            |settings, (outcome, _)| settings.constant_outcome = Some(outcome),
        ),
        Mistake::new(
            "negative-remainder",
            "In C, Java, JavaScript, Go and Rust, `-1 % 3` is -1 and not 2. Look for a difference \
             of shapes before a `% 3`, and add 3 to it first.",
        )
        .variant("some rounds score too little, as when `% 3` gives -1", |settings| {
            settings.circle = Circle::SignedRemainder;
        }),
        Mistake::new(
            "one-shape-misjudged",
            "Find the branch or table row for that letter, and exchange its win and its loss. Rock \
             beats scissors, paper beats rock, and scissors beat paper.",
        )
        .only_in(&[Part::One])
        .variants(
            "ABCXYZ".chars(),
            |letter| format!("win and loss change places in rounds with `{letter}`"),
            |settings, letter| settings.misjudged = Rounds::WithLetter(letter),
        ),
        Mistake::new(
            "wrong-shape-picked",
            "The outcome is scored rightly, but with the shape for the opposite one. Look at where \
             you choose your shape: to win, show what beats theirs, and not what theirs beats.",
        )
        .only_in(&[Part::Two])
        .variant("the winning and the losing shape change places", |settings| {
            settings.mispicked = Rounds::All;
        })
        .variants(
            "ABCXZ".chars(),
            |letter| format!("the opposite shape is picked in rounds with `{letter}`"),
            |settings, letter| settings.mispicked = Rounds::WithLetter(letter),
        ),
    ]
}

fn in_scoring() -> [Mistake; 5] {
    let reordered = |points: [i8; 3]| {
        OTHER_ORDERS.map(|order| order.map(|at| points[usize::from(at.unsigned_abs())]))
    };
    [
        Mistake::new(
            "players-swapped",
            "You are the second column, and the total is yours. Check which letter goes into which \
             variable, and the order of the arguments of your scoring function.",
        )
        .variant("this is the opponent's score", |settings| settings.scores_opponent = true),
        Mistake::new(
            "shape-omitted",
            "A round scores its outcome plus your shape: 1 for rock, 2 for paper, 3 for scissors. \
             Look for a `return` or an `=` that leaves the shape out of the sum.",
        )
        .variant("only outcomes are scored", |settings| {
            settings.scored_shape = ScoredShape::Neither;
        }),
        Mistake::new(
            "opponents-shape",
            "The points are for the shape that you show. Check which variable you look them up by. \
             In part 2, work your shape out first.",
        )
        .variant("the opponent's shape is scored", |settings| {
            settings.scored_shape = ScoredShape::Other;
        }),
        Mistake::new(
            "shape-points",
            "Rock scores 1, paper 2 and scissors 3. Check that table or enum. An index or a `% 3` \
             counts from 0, so add 1 after it.",
        )
        .variants(
            reordered(Settings::default().shape_points).into_iter().chain([[0, 1, 2], [1, 2, 0]]),
            |[rock, paper, scissors]| {
                format!("rock scores {rock}, paper {paper}, scissors {scissors}")
            },
            |settings, points| settings.shape_points = points,
        ),
        Mistake::new(
            "outcome-points",
            "A loss scores 0, a draw 3 and a win 6. Check that table, and that each branch is \
             reached: comparing `A` with `X` never finds a draw.",
        )
        .variants(
            (reordered(Settings::default().outcome_points).into_iter()).chain([
                [0, 0, 0],
                [0, 0, 6],
                [0, 1, 2],
                [0, 3, 0],
                [0, 6, 6],
            ]),
            |[loss, draw, win]| format!("a loss scores {loss}, a draw {draw}, a win {win}"),
            |settings, points| settings.outcome_points = points,
        ),
    ]
}

fn mixed_up_letters(part: Part) -> Mistake {
    const SHAPES: [&str; 3] = ["rock", "paper", "scissors"];
    let second = if part == Part::One { SHAPES } else { ["lose", "draw", "win"] };
    let detail = |letters: &str, meanings: [&str; 3], order: [i8; 3]| {
        let read = order.map(|at| meanings[usize::from(at.unsigned_abs())]);
        format!("{letters} are read as {}", read.join(", "))
    };
    Mistake::new(
        "letters-mixed-up",
        "Check where letters are turned into meanings. A, B, C are rock, paper, scissors. So are X, \
         Y, Z in part 1; in part 2 they are lose, draw, win.",
    )
    .variants(
        OTHER_ORDERS,
        |order| detail("A, B, C", SHAPES, order),
        |settings, order| settings.first_letters = order,
    )
    .variants(
        OTHER_ORDERS,
        |order| detail("X, Y, Z", second, order),
        |settings, order| settings.second_letters = order,
    )
}

fn total_not_reset() -> Mistake {
    Mistake::new(
        "total-not-reset",
        "Part 2 may go on from the total of part 1. Set the total back to 0 between the parts, or \
         give each part its own.",
    )
    .only_in(&[Part::Two])
    .variant("the answers to both parts are added up", |settings| settings.keeps_total = true)
}

fn table_entry(part: Part) -> Mistake {
    let worth = |line| round(line, part).score();
    let entries = nine_lines().flat_map(|line| (0..=9).map(move |points| (line, points)));
    Mistake::new(
        "table-entry",
        "One of the nine possible lines gets the wrong score. Follow that line through your table, \
         branch or formula. It scores your shape (1, 2 or 3) plus the outcome (0, 3 or 6).",
    )
    .variants(
        entries.filter(|&(line, points)| u64::try_from(points) != Ok(worth(line))),
        |(line, points)| {
            format!("`{}` scored {points}; it is worth {}", written(line), worth(line))
        },
        |settings, entry| settings.table_entry = Some(entry),
    )
    .never_paired()
}
