//! The life of a user's own puzzle, in a second checkout: from `new` to the table.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const LIBRARY: &str = "crates/freshly-made/src/lib.rs";

struct Checkout(PathBuf);

impl Checkout {
    /// This workspace, less any puzzles of your own.
    fn new() -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("new/checkout");
        fs::create_dir_all(&root).and_then(|()| fs::remove_dir_all(&root)).unwrap();
        for name in [".cargo", "crates", "xtask", "Cargo.toml", "Cargo.lock", "rustfmt.toml"] {
            copy(&Path::new("..").join(name), &root.join(name));
        }
        Self(root)
    }

    /// Runs `puzzles …` or `cargo …`, and asserts its exit code and some of its output.
    #[track_caller]
    fn expect(&self, line: &str, code: i32, texts: &[&str]) {
        self.expect_in("", line, code, texts);
    }

    #[track_caller]
    fn expect_in(&self, folder: &str, line: &str, code: i32, texts: &[&str]) {
        let (program, words) = line.split_once(' ').unwrap();
        let program =
            if program == "cargo" { env!("CARGO") } else { env!("CARGO_BIN_EXE_puzzles") };
        let mut command = Command::new(program);
        command
            .args(words.split(' '))
            .current_dir(self.0.join(folder))
            .env_remove("INSTA_WORKSPACE_ROOT");
        command.env("CARGO_TARGET_DIR", self.0.join("../target"));
        let output = command.env("CARGO_PROFILE_XTASK_OPT_LEVEL", "0").output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(output.status.code(), Some(code), "{line}: {text}");
        assert!(texts.iter().all(|part| text.contains(part)), "{line}: no {texts:?} in {text}");
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.join(file);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        assert!(text.contains(old), "no {old:?} in {file}");
        self.write(file, &text.replacen(old, new, 1));
    }
}

fn copy(from: &Path, to: &Path) {
    let is_in_table = puzzle_table::PUZZLES.iter().any(|puzzle| from.ends_with(puzzle.name));
    let is_own_puzzle =
        from.starts_with("../crates") && from.join("src/main.rs").exists() && !is_in_table;
    if from.is_file() {
        fs::copy(from, to).unwrap();
    } else if !from.ends_with("node_modules") && !is_own_puzzle {
        fs::create_dir_all(to).unwrap();
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    }
}

#[test]
#[ignore = "builds a second checkout; `cargo xtask ci` runs it"]
fn from_new_to_the_table() {
    let checkout = &Checkout::new();
    checkout.expect("puzzles new freshly-made", 0, &[]);
    checkout.expect("puzzles new freshly-made", 2, &["taken"]);
    it_passes_the_checks(checkout);
    it_gets_its_commands(checkout);
    a_fault_loses_no_other_answer(checkout);
    its_example_has_parts_and_answers(checkout);
    its_fixtures_have_snapshots(checkout);
    it_joins_the_table(checkout);
}

fn it_passes_the_checks(checkout: &Checkout) {
    checkout.expect("cargo fmt --all --check", 0, &[]);
    let clippy =
        "cargo clippy -p freshly-made --all-targets --all-features --locked -- -D warnings";
    checkout.expect(clippy, 0, &[]);
    checkout.expect("puzzles snapshots freshly-made", 0, &["1 in all"]);
}

fn it_gets_its_commands(checkout: &Checkout) {
    checkout.expect("puzzles list", 0, &["freshly-made"]);
    checkout.write("crates/freshly-made/src/bin/scratch.rs", "fn main() {}\n");
    checkout.expect_in("crates/freshly-made/src", "puzzles run --part 3", 2, &["no part 3"]);
    checkout.expect("puzzles run --example --quiet Freshly_Made", 0, &["9\n2\n"]);
    let check =
        "puzzles check freshly-made crates/freshly-made/src/example.txt --part 1 --answer 1";
    checkout.expect(check, 1, &["too low", "cargo xtask compare freshly-made"]);
}

fn a_fault_loses_no_other_answer(checkout: &Checkout) {
    const PART_1: &str = "pub fn part1(&self) -> usize {";
    for (fault, texts) in [
        ("let _ = self.points.len() - 99;", ["overflow", r#"{"part":2,"answer":"2""#]),
        ("not Rust", ["does not build", "1 of 4 failed: freshly-made"]),
    ] {
        let faulty = &format!("{PART_1} {fault}");
        checkout.replace(LIBRARY, PART_1, faulty);
        checkout.expect("puzzles run --example --json", 2, &texts);
        checkout.replace(LIBRARY, faulty, PART_1);
    }
}

fn its_example_has_parts_and_answers(checkout: &Checkout) {
    let run = "puzzles run freshly-made --example";
    checkout.write("crates/freshly-made/src/example.part2.txt", "#\n\n0,0");
    checkout.write("crates/freshly-made/src/example.answers", "9\n2\n");
    checkout.expect(run, 1, &["part 2 gives 1, but", "example.part2.txt  differs"]);
    checkout.expect("puzzles snapshots freshly-made --accept", 1, &["example.answers records 2"]);
    let compare = "puzzles compare freshly-made crates/freshly-made/src/example.txt -- true";
    checkout.expect(compare, 2, &["different examples"]);
    checkout.write("crates/freshly-made/src/example.answers", "9\n1\n");
    checkout.expect(run, 0, &["example.part2.txt  as recorded"]);
    checkout.expect("puzzles snapshots freshly-made --accept", 0, &["  part 1: 9\n  part 2: 1\n"]);
}

fn its_fixtures_have_snapshots(checkout: &Checkout) {
    // A snapshot is named by its fixture's path, even while that is the only one.
    checkout.write("fixtures/freshly-made/invalid/cut.txt", "#\n\n3,");
    checkout.expect("puzzles snapshots freshly-made", 1, &["fixture@invalid__cut.txt"]);
    // An unfinished part keeps no other from having a snapshot. Any other panic is a failure.
    for (solver, code, text) in [
        ("if input.part1() > 0 { todo!() } else { 0.into() }", 0, "not yet implemented"),
        ("(input.part1() - 99).into()", 1, "overflow"),
    ] {
        checkout.replace(LIBRARY, "input.part1().into()", solver);
        checkout.expect("puzzles snapshots freshly-made --accept", code, &[text]);
        checkout.replace(LIBRARY, solver, "input.part1().into()");
    }
    checkout.write("fixtures/freshly-made/a.part2.txt", " #\n\n1,0");
    checkout.expect("puzzles snapshots freshly-made --accept", 0, &[]);
    let snapshot = "crates/freshly-made/tests/snapshots/fixtures__fixture@a.part2.txt.snap";
    let snapshot = fs::read_to_string(checkout.0.join(snapshot)).unwrap();
    assert!(snapshot.ends_with("---\npart 2: 1\n"), "{snapshot}");
}

/// The steps of `docs/new-puzzle.md`.
fn it_joins_the_table(checkout: &Checkout) {
    checkout.expect("cargo add --package puzzle-table --path crates/freshly-made", 0, &[]);
    let entry = "    Entry::without_workbench::<::freshly_made::Input>(),\n];";
    checkout.replace("crates/puzzle-table/src/lib.rs", "];", entry);
    checkout.expect("cargo xtask run freshly-made --example --quiet", 0, &["9\n1\n"]);
    checkout.expect("cargo xtask list", 0, &["A toy puzzle"]);
}
