use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::text::parse;
use puzzle_testkit::forms::nearly_clean;
use puzzle_testkit::{for_all, vector_levels};

use super::guide_with;
use crate::grammar::{self, SYNTAX};
use crate::guide::Guide;

fn assert_parses_as_the_grammar_does(text: &str, threads: usize) {
    let expected = parse(text, SYNTAX, |input| grammar::guide(input, Guide::EMPTY, no_shortcut));
    for level in vector_levels() {
        assert_eq!(
            parse(text, SYNTAX, |input| guide_with(level, threads, input)),
            expected,
            "{level:?}"
        );
    }
}

#[test]
fn counts_and_errors_are_the_grammars() {
    let clean = vec("[ABC] [XYZ]\n", 0..300).prop_map(|lines| lines.concat());
    for_all(300, (nearly_clean(clean), 1..5usize), |(text, threads)| {
        assert_parses_as_the_grammar_does(&text, threads);
    });
}

#[test]
fn every_byte_of_a_group_is_validated() {
    for line in ["A X\n", "C Z\n", "A X\r\n", "C Z\r\n"] {
        let clean = line.repeat(66).into_bytes();
        for (at, step) in (0..clean.len()).flat_map(|at| [(at, -1), (at, 1)]) {
            let mut damaged = clean.clone();
            damaged[at] = damaged[at].wrapping_add_signed(step);
            assert_parses_as_the_grammar_does(str::from_utf8(&damaged).unwrap(), 1);
        }
    }
}

#[test]
fn counts_outgrow_a_byte_in_every_lane() {
    for line in ["B Z\n", "B Z\r\n"] {
        assert_parses_as_the_grammar_does(&line.repeat(64 * 257), 1);
    }
}
