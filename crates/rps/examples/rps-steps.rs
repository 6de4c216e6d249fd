//! Scores each pair of letters in a guide: a file's, or else the example's.

use std::{env, error::Error, fs};

use rps::{Advice, Round, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let guide = match env::args_os().nth(1) {
        Some(path) => rps::parse_bytes(&fs::read(path)?)?,
        None => rps::parse(include_str!("../src/example.txt"))?,
    };
    for theirs in Shape::ALL {
        for advice in Advice::ALL {
            let first = Round { theirs, yours: advice.shape() }.score();
            let second = Round::ending_in(theirs, advice.outcome()).score();
            let count = guide.count(theirs, advice);
            println!("{count} × {theirs} {advice:?}: {first} in part 1, {second} in part 2");
        }
    }
    println!("totals: {} and {}", guide.part1(), guide.part2());
    Ok(())
}
