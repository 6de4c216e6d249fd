//! A snapshot of every file in `fixtures/whirlpool`. To add a case, add a file.

use puzzle_testkit::fixtures::describe;

#[test]
fn fixture() {
    insta::glob!("../../../fixtures/whirlpool", "**/[!.]*", |path| {
        if path.is_file() {
            insta::assert_snapshot!(describe(path, whirlpool::parse_bytes));
        }
    });
}

#[test]
fn a_small_stack_is_enough() {
    let text = include_str!("../../../fixtures/whirlpool/real-size.txt");
    puzzle_testkit::fits_a_small_stack::<whirlpool::Program>(text);
}
