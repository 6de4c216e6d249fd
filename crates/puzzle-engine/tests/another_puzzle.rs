//! A puzzle unlike the three: `#` is data, blank lines part groups, numbers are negative, an
//! answer is a text, and the mistakes have no witnesses. Each group is a name, a weight for each `#`, and a map.

use std::str::FromStr;
use std::time::Duration;

use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::alpha1;
use puzzle_engine::check::check;
use puzzle_engine::compare::validate;
use puzzle_engine::explain::explain;
use puzzle_engine::recorded::Record;
use puzzle_engine::solve::solve;
use puzzle_engine::trace::{Request, trace};
use puzzle_engine::{Answer, Entry, Error, Input, Part, Tools, UNWATCHED, Verdict};
use puzzle_kit::grammar::{Parsed, Syntax, Unread, expect_line_end, grid, groups, number};
use puzzle_kit::puzzle::{NoAnswer, Puzzle, Solver};
use puzzle_kit::workbench::{LinesRead, Mistake, Workbench, line_mistakes};
use puzzle_kit::{ErrorKind, ParseError};

const HINT: &str = "a group is a line such as `north=-3`, then a map";

static MAPS: Entry = Entry::of::<Maps>();
static BARE: Entry = Entry::without_workbench::<Maps>();

/// The name and the weight of each map.
#[derive(Debug)]
struct Maps(Vec<(String, i64)>);

#[derive(Default, PartialEq)]
struct Settings {
    lines_read: LinesRead,
}

fn map(input: Unread<'_>) -> Parsed<'_, (String, i64)> {
    let syntax = Maps::SYNTAX;
    let weight = number(syntax, "a weight", -99..=99i64, HINT);
    let cells = grid(syntax, "`#` or `.`", HINT, |c| Some(i64::from(".#".find(c)? == 1)));
    (alpha1, tag("="), weight, expect_line_end(syntax, HINT), cells)
        .map(|(name, _, weight, (), cells)| {
            (String::from_utf8_lossy(name).into(), weight * cells.iter().flatten().sum::<i64>())
        })
        .parse(input)
}

impl FromStr for Maps {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        puzzle_kit::text::parse(text, Self::SYNTAX, groups(Self::SYNTAX, map)).map(Self)
    }
}

impl Puzzle for Maps {
    const NAME: &str = "maps";
    const SOURCE: &str = "A test";
    const EXAMPLE: &str = "a=1\n#\n";
    const PARTS: &[Solver<Self>] =
        &[|maps| Self::solve_plainly(maps, Part::One), |maps| Self::solve_plainly(maps, Part::Two)];
}

impl Workbench for Maps {
    type Plain = Self;
    type Settings = Settings;

    fn parse_plainly(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }

    fn solve_plainly(maps: &Self, part: Part) -> Result<Answer, NoAnswer> {
        Self::answer(maps, part, &Settings::default())
    }

    fn answer(maps: &Self, part: Part, settings: &Settings) -> Result<Answer, NoAnswer> {
        let read = settings.lines_read.of(&maps.0);
        Ok(match part {
            Part::One => read.map(|(_, weight)| weight).sum::<i64>().into(),
            _ => read.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(",").into(),
        })
    }

    fn size(maps: &Self) -> usize {
        maps.0.len()
    }

    fn mistakes(_: Part) -> Vec<Mistake<Settings>> {
        line_mistakes(|settings, read| settings.lines_read = read)
    }
}

fn input(text: &str) -> Input {
    Input { name: "maps.txt".to_owned(), bytes: text.into() }
}

const THREE: &str = "north=-3\r\n#.#\r\n###\r\n\r\nEast=2\r\n.#\r\n\r\nsouth=1\r\n##\r\n##";

#[test]
fn it_is_solved() {
    let solved = solve(&MAPS, &input(THREE), None, &Duration::default).unwrap();
    let answers: Vec<_> = solved.parts.iter().map(|part| &part.get().unwrap().1.answer).collect();
    assert_eq!(answers, [&Answer::Number(-9), &Answer::Text("north,East,south".into())]);
    assert_eq!(input(THREE).skipped_comments(&MAPS), None);
}

#[test]
fn it_is_checked() {
    for (part, answer, verdict, id) in [
        (Part::One, "-9", Verdict::Right, None),
        (Part::One, "-13", Verdict::TooLow, Some("last-line-dropped")),
        (Part::Two, "north,East,south", Verdict::Right, None),
        (Part::Two, "East,south", Verdict::Wrong, Some("first-line-dropped")),
        (Part::Two, "1,234", Verdict::Wrong, None),
    ] {
        let checked = check(&MAPS, &input(THREE), None, part, answer, UNWATCHED).unwrap();
        assert_eq!(
            (checked.verdict, checked.mistakes.first().map(|mistake| mistake.id)),
            (verdict, id)
        );
    }
}

#[test]
fn nothing_is_skipped_or_left_unread() {
    for (text, kind, place) in [
        ("a=-100\n#\n", ErrorKind::OutOfRange, (1, 3)),
        ("a=1.5\n#\n", ErrorKind::OutOfRange, (1, 3)),
        ("a=1\n#.\n#\n", ErrorKind::Layout, (3, 1)),
        ("a=1\n#x\n", ErrorKind::Unexpected, (2, 2)),
        ("a=1 # note\n#\n", ErrorKind::Unexpected, (1, 4)),
        ("a=1\n#\n\n\nb=1\n#\n", ErrorKind::Unexpected, (4, 1)),
    ] {
        let error = text.parse::<Maps>().unwrap_err();
        assert_eq!((error.kind(), (error.line(), error.column())), (kind, place), "{text}");
    }
    let error = puzzle_kit::text::parse("a=1\n#\n\nb=1\n#\n", Syntax::EXACT, map).unwrap_err();
    assert!(error.cause().starts_with("expected the end of the input"), "{error}");
}

#[test]
fn an_error_has_its_place_in_the_file_as_it_was_saved() {
    let refused = solve(&BARE, &input("\r\n\r\na=1\r\n#x"), None, &Duration::default);
    assert!(matches!(refused, Err(Error::Refused(refusal)) if refusal.error.line() == 4));
}

#[test]
fn compare_does_not_overrule_the_record() {
    let validated = |recorded| {
        let record = Record::read(&BARE, &input(recorded)).unwrap();
        validate(&BARE, Some(&input(THREE)), Some(&record), Some(Part::One))
    };
    assert!(validated("-9").is_ok() && matches!(validated("-8"), Err(Error::BadRecord { .. })));
}

#[test]
fn a_job_says_what_it_lacks() {
    assert!(matches!(MAPS.generate(1, None), Err(Error::Lacks { what: "generator", .. })));
    let explained = explain(&MAPS, &input(THREE), None);
    assert!(matches!(explained, Err(Error::Lacks { what: "explanation", .. })));
    let request = Request { part: Part::One, step: None, choice: None };
    let traced = trace(&MAPS, &input(THREE), request, UNWATCHED, &mut |_| ());
    assert!(matches!(traced, Err(Error::Lacks { what: "trace", .. })));
    assert!(matches!(MAPS.tools(Part::One), Tools { probes: false, trace: false, compare: true }));
    assert!(!MAPS.tools(Part::Two).compare);
}

#[test]
fn without_a_workbench_an_answer_is_still_judged() {
    for (answer, verdict) in [("-9", Verdict::Right), ("-13", Verdict::TooLow)] {
        let checked = check(&BARE, &input(THREE), None, Part::One, answer, UNWATCHED).unwrap();
        assert_eq!((checked.verdict, checked.mistakes.len()), (verdict, 0));
        assert!(checked.summary[0].contains("your own solver"), "{:?}", checked.summary);
    }
}

#[test]
fn a_text_can_be_recorded_unless_it_has_several_lines() {
    let record = Record::read(&BARE, &input("\n north,East,south\r\n")).unwrap();
    let answer = Answer::Text("north,East,south".into());
    assert_eq!(record.get(Part::Two, &answer).unwrap(), Some(answer));
    let refused = record.get(Part::Two, &Answer::Text("#.\n.#".into()));
    assert!(matches!(refused, Err(Error::BadRecord { line: 2, .. })));
}
