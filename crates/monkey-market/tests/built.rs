//! Values that are built in code have the limits and the answers of parsed ones.

use std::collections::HashMap;

use monkey_market::{BuildError, Market, Pattern, Secret};
use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_testkit::for_all;

fn secrets() -> impl Strategy<Value = Vec<Secret>> {
    vec(prop_oneof![0..3u32, 0..1u32 << 24].prop_filter_map("valid", Secret::new), 1..12)
}

/// Two thirds of these are patterns that no prices make.
fn pattern() -> impl Strategy<Value = Pattern> {
    prop::array::uniform4(-9..=9i8).prop_map(|changes| Pattern::new(changes).unwrap())
}

#[test]
fn building_is_like_parsing() {
    for_all(50, secrets(), |secrets| {
        let lines: Vec<_> = secrets.iter().map(|secret| secret.get().to_string()).collect();
        let parsed = monkey_market::parse(&lines.join("\n")).unwrap();
        let built = Market::new(secrets).unwrap();
        assert_eq!((built.part1(), built.part2()), (parsed.part1(), parsed.part2()));
        assert_eq!(built.to_string().parse(), Ok(parsed));
    });
}

#[test]
fn a_secret_converts_from_text_and_from_a_number_alike() {
    for value in [0, 123, (1 << 24) - 1, 1 << 24, u32::MAX] {
        let expected = (value < 1 << 24).then_some(value);
        assert_eq!(Secret::try_from(value).ok().map(u32::from), expected);
        assert_eq!(format!(" {value}\n").parse::<Secret>().ok().map(u32::from), expected);
    }
    assert!(["", "1 2", "1\n2", "-1"].iter().all(|text| text.parse::<Secret>().is_err()));
}

#[test]
fn a_market_has_1_to_2_to_the_27_buyers() {
    let build = |buyers| Market::new(vec![Secret::new(0).unwrap(); buyers]).err();
    let errors = [Some(BuildError::NoBuyers), None, None, Some(BuildError::TooManyBuyers)];
    assert_eq!([0, 1, 1 << 27, (1 << 27) + 1].map(build), errors);
}

#[test]
fn any_pattern_earns_the_sum_of_its_first_offers() {
    for_all(20, (secrets(), vec(pattern(), 20)), |(secrets, mut patterns)| {
        let market = Market::new(secrets).unwrap();
        let sales = market.sales();
        let listed: HashMap<_, _> = sales.iter().map(|sale| (sale.pattern, sale.bananas)).collect();
        patterns.extend(sales.iter().step_by(500).map(|sale| sale.pattern));
        for pattern in patterns {
            let offers = market.secrets().iter().filter_map(|buyer| buyer.first_offer(pattern));
            let bananas: u64 = offers.map(|offer| u64::from(offer.price)).sum();
            assert_eq!(market.sale(pattern).bananas, bananas, "{pattern}");
            assert_eq!(listed.get(&pattern), (bananas > 0).then_some(&bananas), "{pattern}");
        }
    });
}

#[test]
fn sales_come_best_first_and_then_smallest_first() {
    let market = monkey_market::parse("1\n2\n3\n2024").unwrap();
    let sales = market.sales();
    assert_eq!((sales[0], sales[0].bananas), (market.best_sale(), 23));
    assert!(sales.is_sorted_by(|a, b| (b.bananas, a.pattern) < (a.bananas, b.pattern)));
    assert_eq!(monkey_market::parse("0").unwrap().sales(), []);
}

#[test]
fn a_pattern_parses_back_with_or_without_spaces() {
    for_all(300, pattern(), |pattern| {
        assert_eq!(pattern.to_string().parse(), Ok(pattern));
        assert_eq!(format!(" {pattern}\n").replace(',', " ,  ").parse(), Ok(pattern));
    });
}

#[test]
fn a_bad_pattern_is_refused() {
    assert_eq!([[0, 0, 0, 10], [-10, 0, 0, 0]].map(Pattern::new), [None, None]);
    let texts = ["", "1,2,3", "1,2,3,4,5", "1 2 3 4", "1,10,3,4", "1,-10,3,4", "1,2,3,4\n1,2,3,4"];
    let errors = texts.map(|text| text.parse::<Pattern>().unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}
