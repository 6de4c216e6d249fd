//! `check`, on answers that are worked out here and not by the rules.

mod common;

use puzzle_engine::check::{Checked, check};
use puzzle_engine::{Input, NamedMistake, Part, UNWATCHED, Verdict};

use common::find;

fn checked(puzzle: &str, text: &str, part: Part, answer: &impl ToString) -> Checked {
    let input = Input { name: "in".to_owned(), bytes: text.into() };
    check(find(puzzle).unwrap(), &input, None, part, &answer.to_string(), UNWATCHED).unwrap()
}

fn ids(mistakes: &[NamedMistake]) -> Vec<&str> {
    mistakes.iter().map(|mistake| mistake.id).collect()
}

fn guide() -> String {
    find("rps").unwrap().generate(3, None).unwrap()
}

/// The total by a table of scores, from `A X` to `C Z`.
fn total(guide: &str, scores: [i64; 9]) -> i64 {
    let kind = |line: &[u8]| usize::from(3 * (line[0] - b'A') + line[2] - b'X');
    guide.lines().map(|line| scores[kind(line.as_bytes())]).sum()
}

#[test]
fn a_wrong_table_entry_is_named_with_a_line_that_confirms_it() {
    let checked =
        checked("rps", &guide(), Part::One, &total(&guide(), [4, 8, 9, 1, 5, 9, 7, 2, 6]));
    let [NamedMistake { detail, confirm: Some(confirm), .. }] = &checked.mistakes[..] else {
        panic!("{checked:?}")
    };
    assert_eq!(detail, "`A Z` scored 9; it is worth 3");
    assert_eq!(
        (&*confirm.input, confirm.right.number(), confirm.wrong.number()),
        ("A Z\n", Some(3), Some(9))
    );
    assert!(checked.is_convincing && checked.combinations.is_empty());
}

#[test]
fn two_mistakes_combine_with_no_code_for_the_pair() {
    // Shifted left, the 90 joins the 70; without rows, the 500s do not count together.
    let text = "1 90 1 1\n70 1 1 1\n1 1 1 1\n500 1 500 1\nSHIFT ROW 1 BY 1\nADD 0 ALL\nTAKE\nACT\n";
    let checked = checked("whirlpool", text, Part::One, &(90 + 70 + 1 + 500));
    assert!(checked.mistakes.is_empty() && !checked.is_convincing);
    assert!(
        checked.combinations.iter().all(|pair| ids(pair) == ["shift-reversed", "columns-only"])
    );
    assert_eq!(checked.combinations.len(), 2, "rows alone, or rows and columns");
}

#[test]
fn mistakes_that_are_one_function_keep_their_ids_and_are_shown_once() {
    let checked =
        checked("rps", &guide(), Part::One, &total(&guide(), [4, 2, 9, 7, 5, 3, 1, 8, 6]));
    let found: Vec<_> =
        checked.mistakes.iter().map(|mistake| (mistake.id, mistake.duplicate)).collect();
    assert_eq!(found, [("outcome-inverted", false), ("outcome-points", true)]);
}

#[test]
fn rival_mistakes_get_inputs_that_tell_them_apart() {
    let checked = checked("whirlpool", "1 2\n3 4\nSUB 9 ALL\n", Part::One, &-11);
    assert_eq!(ids(&checked.mistakes), ["no-modulo", "negative-remainder"]);
    let [first, second] = [0, 1].map(|at| checked.mistakes[at].confirm.clone().unwrap());
    assert!(first.input != second.input || first.wrong != second.wrong);
}

#[test]
fn a_fit_among_many_is_a_guess() {
    let checked = checked("rps", "A Y\nB X\nC Z\nA X\n", Part::One, &20);
    assert!(!checked.mistakes.is_empty() && checked.chance > 0.05 && !checked.is_convincing);
    assert!(checked.summary.iter().any(|sentence| sentence.contains("guess")), "{checked:?}");
}

#[test]
fn a_piece_of_an_input_is_short_and_an_example_is_not() {
    assert!(checked("rps", "A Y\nB X\n", Part::One, &14).is_short);
    assert!(!checked("rps", "A Y\r\nB X\r\nC Z", Part::One, &14).is_short);
    for example in ["1\n10\n100\n2024\n", "1\n2\n3\n2024\n"] {
        assert!(!checked("monkey-market", example, Part::One, &14).is_short);
    }
}

#[test]
fn pairs_stop_at_their_budget_and_say_so() {
    let market = find("monkey-market").unwrap().generate(1, Some(200)).unwrap();
    let checked = checked("monkey-market", &market, Part::Two, &(1i64 << 40));
    assert!(checked.pairs.is_some_and(|pairs| (1..pairs.possible).contains(&pairs.tried)));
    assert!(checked.summary.last().unwrap().starts_with("Only"));
}

#[test]
fn a_number_of_any_length_is_judged() {
    let nines = "9".repeat(50);
    assert_eq!(checked("rps", "A Y", Part::One, &nines).verdict, Verdict::TooHigh);
    assert_eq!(checked("rps", "A Y", Part::One, &format!("-{nines}")).verdict, Verdict::TooLow);
    assert_eq!(checked("rps", "A Y", Part::One, &i128::MIN).verdict, Verdict::TooLow);
}

#[test]
fn a_near_miss_is_a_lead_and_never_shows_the_right_answer() {
    // The right answer is 17, as it is for many of the inputs that could confirm a mistake.
    let checked = checked("monkey-market", "87\n41\n", Part::Two, &18);
    assert!(ids(&checked.mistakes).contains(&"incomplete-window") && !checked.is_convincing);
    let confirmations: Vec<_> =
        checked.mistakes.iter().flat_map(|mistake| &mistake.confirm).collect();
    assert!(
        !confirmations.is_empty() && confirmations.iter().all(|each| !each.text.contains("17"))
    );
}

#[test]
fn zero_gets_its_clue_and_no_pair() {
    let checked = checked("rps", &guide(), Part::Two, &0);
    assert!(checked.combinations.is_empty() && checked.clues[0].contains("Nothing was counted"));
}

#[test]
fn both_of_the_markets_examples_are_known() {
    for (part, answer) in
        [(Part::One, 37_327_623), (Part::One, 37_990_510), (Part::Two, 24), (Part::Two, 23)]
    {
        assert!(
            ids(&checked("monkey-market", "7", part, &answer).mistakes).contains(&"example-answer")
        );
    }
}

#[test]
fn lost_lines_are_a_clue_only_where_lines_add_up() {
    for (puzzle, is_a_clue) in [("rps", true), ("whirlpool", false)] {
        let text = find(puzzle).unwrap().generate(3, None).unwrap();
        let clues = checked(puzzle, &text, Part::One, &77).clues.concat();
        assert_eq!(
            (clues.contains("too small"), clues.contains("all of the input")),
            (true, is_a_clue)
        );
    }
}
