use std::fs;

use crate::{assert_transcript, command, finish};

#[test]
fn explanations() {
    assert_transcript(
        "explain",
        &[
            "explain rps rps/real-size.txt",
            "explain monkey-market monkey-market/real-size.txt",
            "explain monkey-market monkey-market/zero.txt --part 2",
            "explain monkey-market --example --json",
            "explain whirlpool --example --part 3",
            "explain whirlpool whirlpool/real-size.txt",
            "explain whirlpool whirlpool/no-act.txt --json",
        ],
    );
}

fn picture(puzzle: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), input).unwrap();
    let words = format!("explain {puzzle} in.txt --svg out.svg");
    let session = finish(command(&words).current_dir(&folder));
    assert_eq!(session.code, Some(0), "{session}");
    fs::read_to_string(folder.path().join("out.svg")).unwrap()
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
fn the_picture_never_replaces_the_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "A Y").unwrap();
    assert_eq!(
        finish(command("explain rps in.txt --svg ./in.txt").current_dir(&folder)).code,
        Some(2)
    );
    assert_eq!(fs::read_to_string(folder.path().join("in.txt")).unwrap(), "A Y");
}
