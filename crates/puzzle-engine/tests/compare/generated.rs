//! Generated programs that print asides and decoys around their answers.

use proptest::prelude::*;
use proptest::sample::select;
use puzzle_engine::compare::Verdict::Agree;
use puzzle_testkit::for_all;

use crate::{TWO, fill, rps, verdicts};

/// How an answer `V` to part `N` is printed, and whether a decoy may come after it. Without a label, a
/// later number would be the answer.
const STYLES: [(&str, bool); 8] = [
    ("Part N: V", true),
    ("task_N = V points", true),
    ("[day 2] solution N: V (after <n> rounds)", true),
    ("== Part N ==\nV", false),
    ("V", false),
    ("Grand total: V", false),
    ("You score V [<n> rounds]", false),
    ("answer=V took <?> us", false),
];
const ASIDES: [&str; 8] = [
    "",
    "Advent of Code 2022",
    "<n> lines were read",
    "elapsed: 0.<?>",
    "run id 7<?>",
    "first scores: [<first>, 1, 2, 3]",
    "the sample has 15",
    "<rounds>\nend of the log after <n> rounds",
];
/// The right answer `R`, where it must not hide a wrong one.
const DECOYS: [&str; 4] = ["", "R", "expected R", "raw sum = R"];
const WRONG: [&str; 7] = ["R1", "-R", "R.5", "<elf>", "<first>", "0", "null"];

/// What is printed for one part.
#[derive(Clone, Debug)]
struct Section {
    aside: &'static str,
    wrong: &'static str,
    decoy: &'static str,
    is_decoy_last: bool,
}

fn section() -> impl Strategy<Value = Section> {
    (select(&ASIDES), select(&WRONG), select(&DECOYS), any::<bool>()).prop_map(
        |(aside, wrong, decoy, is_decoy_last)| Section { aside, wrong, decoy, is_decoy_last },
    )
}

impl Section {
    fn template(&self, part: usize, (style, has_label): (&str, bool), is_wrong: bool) -> String {
        let answer = style.replace('N', &part.to_string());
        let lines = match (is_wrong, has_label && self.is_decoy_last) {
            (false, _) => answer.replace('V', "R"),
            (true, true) => format!("{}\n{}", answer.replace('V', self.wrong), self.decoy),
            (true, false) => format!("{}\n{}", self.decoy, answer.replace('V', self.wrong)),
        };
        format!("{}\n{}\n", self.aside, lines.replace('R', &format!("<{part}>")))
    }
}

#[test]
fn each_right_program_passes_and_each_wrong_one_fails() {
    let parts = select(vec![vec![1, 2], vec![1], vec![2]]);
    let programs = (select(&STYLES), parts, [section(), section()], 0..2usize, select(&ASIDES));
    for_all(48, programs, |(style, parts, sections, wrong_at, last_aside)| {
        for wrong in [None, Some(parts[wrong_at % parts.len()])] {
            let section =
                |&part: &usize| sections[part - 1].template(part, style, wrong == Some(part));
            let template = parts.iter().map(section).collect::<String>() + last_aside;
            let compared = rps(|guide| Ok(fill(&template, guide, TWO)));
            let passes = compared.verdict == Agree;
            assert_eq!(passes, wrong.is_none(), "{:?} for\n{template}", verdicts(&compared));
        }
    });
}
