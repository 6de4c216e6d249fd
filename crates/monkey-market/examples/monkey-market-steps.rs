//! Follows the first buyer of a market, and finds the best sale: a file's, or else the example's.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let market = match env::args_os().nth(1) {
        Some(path) => monkey_market::parse_bytes(&fs::read(path)?)?,
        None => monkey_market::parse(include_str!("../src/example.txt"))?,
    };
    for steps in [0, 1, 2, 2000] {
        let secret = market.secrets()[0].after(steps);
        println!("step {steps:>4}: secret {secret:>8}, price {}", secret.price());
    }
    let sale = market.best_sale();
    println!("selling at {} earns {} bananas", sale.pattern, sale.bananas);
    Ok(())
}
