//! A snapshot of every file in `fixtures/rps`. To add a case, add a file.

#[test]
fn fixture() {
    insta::glob!("../../../fixtures/rps", "**/[!.]*", |path| {
        if path.is_file() {
            insta::assert_snapshot!(puzzle_testkit::fixtures::describe::<rps::Guide>(path));
        }
    });
}
