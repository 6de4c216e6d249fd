//! A puzzle as a daily solver writes it: split by hand, and half finished.

use std::str::FromStr;
use std::time::Duration;

use puzzle_engine::solve::{Solved, solve};
use puzzle_engine::{Answer, Entry, Error, Input};
use puzzle_kit::puzzle::{Puzzle, Solver};
use puzzle_kit::{ErrorKind, ParseError};

/// How many there are.
struct Groups(usize);

impl FromStr for Groups {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        assert!(text.ends_with('\n') && !text.ends_with("\n\n"), "{text:?}");
        Ok(Self(text.split("\n\n").count()))
    }
}

impl Puzzle for Groups {
    const NAME: &str = "groups";
    const SOURCE: &str = "A test";
    const EXAMPLE: &str = "1\n";
    const PARTS: &[Solver<Self>] =
        &[|_| todo!(), |groups| Ok(groups.0.into()), |groups| panic!("at {}", groups.0)];
}

fn solved(text: &str) -> Result<Solved, Error> {
    let input = Input { name: "groups.txt".to_owned(), bytes: text.into() };
    solve(&Entry::without_workbench::<Groups>(), &input, None, &Duration::default)
}

#[test]
fn the_parser_gets_lf_and_no_empty_line_at_either_end() {
    for text in ["1\n2\n\n3\n", "1\r\n2\r\n\r\n3\r\n", "1\r2\r\r3", "\n\n1\n\n3\n\n\n"] {
        assert_eq!(solved(text).unwrap().parts[1].get().unwrap().1.answer, Answer::Number(2));
    }
}

#[test]
fn what_is_no_input_never_reaches_the_parser() {
    for (text, kind) in [
        ("", ErrorKind::Empty),
        ("404 Not Found\n", ErrorKind::FailedDownload),
        ("1\0\n\0", ErrorKind::NotText),
    ] {
        assert!(
            matches!(solved(text), Err(Error::Refused(refusal)) if refusal.error.kind() == kind)
        );
    }
}

#[test]
fn a_panic_loses_only_its_part() {
    let parts = solved("1").unwrap().parts;
    let errors: Vec<_> =
        parts.iter().filter_map(|part| Some(part.get().err()?.to_string())).collect();
    assert_eq!(
        errors,
        [
            "part 1 has no answer: it panicked: not yet implemented",
            "part 3 has no answer: it panicked: at 1"
        ]
    );
}
