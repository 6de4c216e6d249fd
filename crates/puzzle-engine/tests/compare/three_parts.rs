//! Reading whirlpool's three answers, which are long.

use puzzle_engine::Part;
use puzzle_engine::compare::Verdict::{self, Agree, Disagree, Missing};

use crate::{own_input, run, verdicts};

fn judged(only: Option<Part>, print: impl Fn([u64; 3]) -> String + Sync) -> Vec<Verdict> {
    verdicts(&run("whirlpool", &own_input("whirlpool"), only, |text| {
        let program = whirlpool::parse(text).unwrap();
        Ok(print([program.part1(), program.part2().unwrap(), program.part3().unwrap()]))
    }))
}

#[test]
fn a_label_stands_before_the_answer_to_a_later_part() {
    let repeats_the_flow = |[one, _, three]: [u64; 3]| format!("Part 1: {one}\nPart 2: {three}");
    assert_eq!(judged(None, repeats_the_flow), [Agree, Disagree, Missing]);
    assert_eq!(
        judged(None, |[one, _, three]| format!("p1: {one}\np2: {three}")),
        [Agree, Disagree, Missing]
    );
    assert_eq!(judged(Some(Part::Two), |[_, _, three]| format!("Part 2: {three}")), [Disagree]);
}

#[test]
fn a_label_with_two_answers_is_settled_by_their_fit() {
    let print =
        |[one, two, three]: [u64; 3]| format!("Part 1: {one}\nPart 2: {two}\nPart 2: {three}");
    assert_eq!(judged(None, print), [Agree; 3]);
}

#[test]
#[expect(clippy::cast_precision_loss, reason = "the answers have under 40 bits")]
fn a_number_with_an_exponent_is_right_unless_it_is_rounded() {
    let as_java = |answer: u64| match answer {
        ..10_000_000 => format!("{answer}.0"),
        _ => format!("{:E}", answer as f64),
    };
    assert_eq!(judged(None, |answers| answers.map(as_java).join("\n")), [Agree; 3]);
    let rounded = |[one, two, three]: [u64; 3]| format!("{:.5e}\n{two}\n{three}", one as f64);
    assert_eq!(judged(None, rounded), [Disagree, Agree, Agree]);
}
