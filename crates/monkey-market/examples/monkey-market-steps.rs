//! Builds a market from its secrets, and follows the best pattern through each buyer's day.

use std::error::Error;

use monkey_market::{Market, Pattern, Secret};

fn main() -> Result<(), Box<dyn Error>> {
    let secrets: Option<Vec<_>> = [1, 2, 3, 2024].into_iter().map(Secret::new).collect();
    let market = Market::new(secrets.ok_or("a secret must be below 2^24")?)?;

    for steps in [0, 1, 2, 2000] {
        let secret = market.secrets()[0].after(steps);
        println!("step {steps:>4}: secret {secret:>8}, price {}", secret.price());
    }

    println!("\nThe best patterns, and one of our choice:");
    let chosen: Pattern = "-1, -1, 0, 2".parse()?;
    for sale in market.sales().into_iter().take(3).chain([market.sale(chosen)]) {
        println!("{:>11} earns {}", sale.pattern, sale.bananas);
    }

    let best = market.best_sale().pattern;
    println!("\nSelling at {best}:");
    for buyer in market.secrets() {
        match buyer.first_offer(best) {
            Some(offer) => {
                println!("buyer {buyer} pays {} after step {}", offer.price, offer.steps_taken);
            }
            None => println!("buyer {buyer} never shows it"),
        }
    }
    Ok(())
}
