//! A snapshot of every file in `fixtures/whirlpool`. To add a case, add a file.

#[test]
fn fixture() {
    insta::glob!("../../../fixtures/whirlpool", "**/[!.]*", |path| {
        if path.is_file() {
            insta::assert_snapshot!(puzzle_testkit::fixtures::describe::<whirlpool::Program>(path));
        }
    });
}
