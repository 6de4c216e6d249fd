//! A snapshot of every file in `fixtures/monkey-market`. To add a case, add a file.

#[test]
fn fixture() {
    insta::glob!("../../../fixtures/monkey-market", "**/[!.]*", |path| {
        if path.is_file() {
            insta::assert_snapshot!(puzzle_testkit::fixtures::describe::<monkey_market::Market>(
                path
            ));
        }
    });
}
