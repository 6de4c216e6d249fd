//! Executes part 3 one instruction at a time: a file's, or else the example's.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let program = match env::args_os().nth(1) {
        Some(path) => whirlpool::parse_bytes(&fs::read(path)?)?,
        None => whirlpool::parse(include_str!("../src/example.txt"))?,
    };
    let mut grid = program.grid().clone();
    for instruction in program.part3_order()? {
        grid.execute(instruction)?;
        let (line, sum) = grid.largest_line();
        println!("after {instruction}, {line} leads with {sum}");
    }
    println!("{grid}");
    Ok(())
}
