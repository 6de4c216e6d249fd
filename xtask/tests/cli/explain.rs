use std::fs;

use crate::{assert_snapshots, command, finish, folder};

#[test]
fn explanations() {
    assert_snapshots(&[
        ("explain-rps", "explain rps rps/real-size.txt"),
        ("explain-market", "explain monkey-market monkey-market/real-size.txt"),
        ("explain-market-json", "explain monkey-market monkey-market/zero.txt --json"),
        ("explain-small-grid", "explain whirlpool --example --part 3"),
        ("explain-large-grid", "explain whirlpool whirlpool/real-size.txt --part 2"),
        ("explain-no-act", "explain whirlpool whirlpool/no-act.txt --json"),
    ]);
}

fn picture(puzzle: &str, input: &str) -> String {
    let here = folder(&[("in.txt", input)]);
    let seen = finish(command(&format!("explain {puzzle} in.txt --svg -")).current_dir(&here));
    assert!(seen.code == Some(0) && seen.stdout.starts_with("<svg"), "{seen:?}");
    assert_eq!(fs::read_dir(&here).unwrap().count(), 1);
    seen.stdout
}

#[test]
fn pictures_have_their_words() {
    let cases = [
        ("rps", "A Y", ["rps, part 2", "1 × 8 = 8", "points"]),
        ("monkey-market", "0", ["the best patterns", "0,0,0,0", "bananas"]),
        ("whirlpool", "0\nADD 0 ALL\nACT", ["ROW 1 wins", "column", "cell"]),
    ];
    for (puzzle, input, words) in cases {
        let svg = picture(puzzle, input);
        assert!(words.iter().all(|word| svg.contains(word)), "{svg}");
    }
}

#[test]
fn a_huge_grid_is_drawn_in_blocks() {
    let grid = ("1 ".repeat(400) + "\n").repeat(100);
    let svg = picture("whirlpool", &(grid + "ADD 9 COL 400\nACT"));
    assert!(svg.contains("blocks of 4×13; COL 400 wins") && svg.len() < 400_000);
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let here = folder(&[("in.txt", "A Y")]);
    let path = |name| here.path().join(name);
    fs::hard_link(path("in.txt"), path("link.svg")).unwrap();
    for (words, code) in [
        ("--svg in.txt", 2),
        ("- --svg in.txt", 2),
        ("in.txt --svg link.svg", 2),
        ("in.txt --svg new.svg", 0),
        ("in.txt --part 1 --svg new.svg", 0),
    ] {
        let seen = finish(command(&format!("explain rps {words}")).current_dir(&here));
        assert_eq!(seen.code, Some(code), "{seen:?}");
    }
    assert_eq!(fs::read_to_string(path("in.txt")).unwrap(), "A Y");
    assert!(!fs::read_to_string(path("new.svg")).unwrap().contains("part 2"));
}
