//! A snapshot of every file in `fixtures/rps`. To add a case, add a file.

use puzzle_testkit::fixtures::describe;

#[test]
fn fixture() {
    insta::glob!("../../../fixtures/rps", "**/[!.]*", |path| {
        if path.is_file() {
            insta::assert_snapshot!(describe(path, rps::parse_bytes));
        }
    });
}

#[test]
fn a_small_stack_is_enough() {
    let text = include_str!("../../../fixtures/rps/real-size.txt");
    puzzle_testkit::fits_a_small_stack::<rps::Guide>(text);
}
