use std::collections::{HashMap, HashSet};
use std::iter;

use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;
use puzzle_kit::grammar::no_shortcut;
use puzzle_kit::text::parse;
use puzzle_testkit::forms::nearly_clean;
use puzzle_testkit::{for_all, vector_levels};

use super::jump::PERIOD;
use super::totals::{KEYS, Totals, WINDOWS, key};
use super::{CROWD, batches, cycle};
use crate::grammar::{self, SYNTAX};
use crate::pattern::Pattern;
use crate::rules;
use crate::secret::Secret;

/// Any secret, with many that are equal, zero, or a few steps apart.
fn secret() -> impl Strategy<Value = Secret> {
    prop_oneof![
        (0..=Secret::MAX).prop_map(Secret),
        (0..3u32).prop_map(Secret),
        (0..5000u64).prop_map(|steps| Secret(1).after(steps)),
    ]
}

fn sequence(secret: Secret) -> impl Iterator<Item = Secret> {
    iter::successors(Some(secret), |secret| Some(secret.next()))
}

fn values(secrets: &[Secret]) -> Vec<u32> {
    secrets.iter().map(|secret| secret.get()).collect()
}

fn plain_totals(secrets: &[Secret]) -> HashMap<Pattern, u64> {
    rules::bananas_by_pattern(&values(secrets))
}

/// Compares every pattern, for a market that holds each buyer of `expected` `copies` times.
fn assert_totals(totals: &Totals, expected: &HashMap<Pattern, u64>, copies: usize) {
    for pattern in Pattern::possible() {
        let expected = expected.get(&pattern).unwrap_or(&0) * copies as u64;
        assert_eq!(totals.of(pattern), expected, "{pattern}");
    }
}

#[test]
fn secrets_and_errors_are_the_grammars() {
    let clean = vec("(1677721[56]|[0-9]{1,8})\n", 0..6).prop_map(|lines| lines.concat());
    for_all(2000, nearly_clean(clean), |text| {
        let expected = parse(&text, SYNTAX, |input| grammar::secrets(input, no_shortcut));
        assert_eq!(parse(&text, SYNTAX, super::secrets), expected);
    });
}

#[test]
fn no_two_possible_patterns_share_a_key() {
    let digits = |number: u32| [10_000, 1000, 100, 10, 1].map(|unit| (number / unit % 10) as i8);
    let patterns: HashSet<_> =
        (0..100_000).map(|prices| Pattern::between(&digits(prices))).collect();
    assert_eq!(patterns, Pattern::possible().collect());
    assert_eq!(patterns.into_iter().map(key).collect::<HashSet<_>>().len(), 40_951);
}

#[test]
fn only_the_possible_patterns_have_a_total() {
    let digits = |number: i32| [6859, 361, 19, 1].map(|unit| number / unit % 19 - 9);
    let pattern = |number| Pattern(digits(number).map(|change| change.try_into().unwrap()));
    let ones = Totals(vec![1; KEYS]);
    let earning = (0..19 * 6859).map(pattern).filter(|&pattern| ones.of(pattern) == 1);
    assert_eq!(earning.collect::<HashSet<_>>(), Pattern::possible().collect());
}

#[test]
fn all_secrets_but_zero_lie_on_one_cycle() {
    assert_eq!(sequence(Secret(1).next()).position(|secret| secret == Secret(1)), Some(PERIOD - 1));
}

#[test]
fn jumps_land_where_steps_do() {
    for_all(
        30,
        (secret(), prop_oneof![0..5000usize, 0..PERIOD], 0..1u64 << 40),
        |(secret, steps, turns)| {
            let jumped = secret.after(steps as u64 + turns * PERIOD as u64);
            assert_eq!(Some(jumped), sequence(secret).nth(steps));
        },
    );
    for_all(20, vec(secret(), 1..2000), |secrets| {
        let expected = rules::part1(&values(&secrets));
        assert_eq!(super::sum_of_last_secrets(&secrets), expected);
    });
}

#[test]
fn batches_give_the_plain_totals() {
    for_all(40, (vec(secret(), 1..70), 1..4usize), |(secrets, threads)| {
        let expected = plain_totals(&secrets);
        for level in vector_levels() {
            assert_totals(&batches::totals(level, threads, &secrets), &expected, 1);
        }
    });
}

#[test]
fn totals_outgrow_8_and_16_bits() {
    let expected = plain_totals(&[Secret(123)]);
    for copies in (20..34).chain([7300]) {
        let totals = batches::totals(Level::new(), 1, &vec![Secret(123); copies]);
        assert_totals(&totals, &expected, copies);
    }
}

#[test]
fn the_cycle_gives_the_plain_totals() {
    for (level, threads) in vector_levels().into_iter().zip(1..) {
        // Buyers whose day starts or ends right where an arc does.
        let edges = (0..threads).map(|arc| arc * PERIOD.div_ceil(threads) + PERIOD);
        let around = [0, 1, 2, WINDOWS, WINDOWS + 1, WINDOWS + 2];
        let at_edges: Vec<_> = edges
            .flat_map(|edge| around.map(|past| Secret(1).after((edge - 1 + past) as u64)))
            .collect();
        for_all(2, vec(secret(), 0..1000), |mut secrets| {
            secrets.extend(&at_edges);
            secrets.extend((254..258).flat_map(|count| vec![Secret(count); count as usize]));
            assert_totals(&cycle::totals(level, threads, &secrets), &plain_totals(&secrets), 1);
        });
    }
}

#[test]
fn the_methods_agree_where_they_meet() {
    let expected = plain_totals(&[Secret(2024)]);
    for copies in [CROWD - 1, CROWD] {
        assert_totals(&super::totals(&vec![Secret(2024); copies]), &expected, copies);
    }
}
