//! The text of a fixture's snapshot.

use std::fmt::Debug;
use std::path::Path;
use std::{fs, panic, thread};

use puzzle_kit::ParseError;
use puzzle_kit::decode::decode;
use puzzle_kit::family::{Family, part_of};
use puzzle_kit::panics::{self, Panicked};
use puzzle_kit::puzzle::{Part, Puzzle};
use puzzle_kit::text::parse_tidied;
use puzzle_kit::threads::SOLVER_STACK_BYTES;

use crate::solving::ParseBytes;

/// Files larger than this have only their answers recorded.
const SMALL: usize = 400;

/// Whether a path in `fixtures/` is a file, and not a hidden one.
#[must_use]
pub fn is_fixture(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    path.is_file() && !is_hidden
}

/// The answers to the example. None may contradict `example.answers`, or it would be kept as right.
#[must_use]
pub fn example_answers<P: Puzzle>() -> String {
    // Cargo runs a test in the folder of its crate.
    let family = Family::of_example(Path::new(""));
    let record = family.answers().map_or(Vec::new(), |path| fs::read(path).unwrap());
    let record = decode(&record).expect("example.answers is a text");
    let describe = |part: Part| {
        let line = match family.own_input(part) {
            Some(path) => file_answers::<P>(&path),
            None => on_a_solvers_stack(|| match parse_tidied::<P>(P::EXAMPLE) {
                Ok(puzzle) => describe_answers(&puzzle, Some(part)),
                Err(error) => panic!("crates/{}/src/example.txt is refused: {error}", P::NAME),
            }),
        };
        let plain = |answer: &str| answer.replace([',', '_', ' '], "");
        let recorded = record.lines().nth(part.index()).unwrap_or("").trim();
        let answer = line.strip_prefix(&format!("part {part}: ")).filter(|_| !recorded.is_empty());
        let is_right = answer.is_none_or(|answer| plain(answer) == plain(recorded));
        assert!(is_right, "{line}, but example.answers records {recorded}");
        line
    };
    P::parts().map(describe).collect::<Vec<_>>().join("\n")
}

/// A file's answers, or its error. Only files in `invalid/` may be refused.
#[must_use]
pub fn file_answers<P: Puzzle>(path: &Path) -> String {
    on_a_solvers_stack(|| match parse(path, |bytes| parse_tidied::<P>(&decode(bytes)?)) {
        Ok((puzzle, _)) => describe_answers(&puzzle, part_of(path)),
        Err(error) => describe_error(&error),
    })
}

fn on_a_solvers_stack(describe: impl FnOnce() -> String + Send) -> String {
    thread::scope(|scope| {
        let solver =
            thread::Builder::new().stack_size(SOLVER_STACK_BYTES).spawn_scoped(scope, describe);
        solver.unwrap().join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

/// As [`file_answers`], and for a small file, its parsed form too.
#[must_use]
pub fn describe<P: Puzzle + Debug>(path: &Path, parse_bytes: ParseBytes<P>) -> String {
    match parse(path, parse_bytes) {
        Ok((puzzle, ..=SMALL)) => {
            format!("{}\n\n{puzzle:#?}", describe_answers(&puzzle, part_of(path)))
        }
        Ok((puzzle, _)) => describe_answers(&puzzle, part_of(path)),
        Err(error) => describe_error(&error),
    }
}

/// The parsed file, and its length.
fn parse<P>(path: &Path, parse_bytes: ParseBytes<P>) -> Result<(P, usize), ParseError> {
    let bytes = fs::read(path).expect("the fixture is readable");
    let parsed = parse_bytes(&bytes);
    let is_invalid = path.parent().is_some_and(|folder| folder.ends_with("invalid"));
    let name = path.display();
    match &parsed {
        Ok(_) => assert!(!is_invalid, "{name} is accepted, but lies in `invalid/`"),
        Err(error) => assert!(is_invalid, "{name} is refused, but is not in `invalid/`: {error}"),
    }
    Ok((parsed?, bytes.len()))
}

/// A panic is a failure, and must not be stored as if it were right. Only `todo!()` is.
fn describe_answers<P: Puzzle>(puzzle: &P, only: Option<Part>) -> String {
    let parts = only.map_or_else(|| P::parts().collect(), |part| vec![part]);
    let lines = parts.into_iter().map(|part| match panics::as_no_answer(&|| puzzle.solve(part)) {
        Ok(answer) => format!("part {part}: {answer}"),
        Err(reason) => {
            let is_unfinished = |Panicked(message): &_| message.starts_with("not yet implemented");
            let line = format!("part {part} has no answer: {reason}");
            assert!(reason.downcast_ref().is_none_or(is_unfinished), "{line}");
            line
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn describe_error(error: &ParseError) -> String {
    format!("{:?}\n{error}", error.kind())
}
