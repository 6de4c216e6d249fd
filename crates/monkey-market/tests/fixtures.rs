//! A snapshot of every file in `fixtures/monkey-market`. To add a case, add a file.

use puzzle_testkit::fixtures::describe;

#[test]
fn fixture() {
    insta::glob!("../../../fixtures/monkey-market", "**/[!.]*", |path| {
        if path.is_file() {
            insta::assert_snapshot!(describe(path, monkey_market::parse_bytes));
        }
    });
}

#[test]
fn a_small_stack_is_enough() {
    let text = include_str!("../../../fixtures/monkey-market/real-size.txt");
    puzzle_testkit::fits_a_small_stack::<monkey_market::Market>(text);
}
