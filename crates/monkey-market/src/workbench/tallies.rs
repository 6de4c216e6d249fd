//! The map from a pattern to what it has earned, for the solver that can make mistakes.

use std::collections::HashMap;

use crate::pattern::Pattern;

/// What patterns are told apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// Their four changes.
    Exact,
    /// Their changes as the digits of a decimal number.
    Base10,
    /// Their changes plus 9, written with nothing between them.
    Joined,
    /// The sizes of their changes.
    Unsigned,
}

impl Key {
    /// The key, if several patterns can share it.
    fn shared(self, Pattern(changes): Pattern) -> Option<i64> {
        let fold = |add: fn(i64, i64) -> i64| Some(changes.map(i64::from).into_iter().fold(0, add));
        match self {
            Self::Exact => None,
            Self::Base10 => fold(|key, change| key * 10 + change),
            Self::Unsigned => fold(|key, change| key * 100 + change.abs()),
            // Each character of the text becomes a digit in base 16 that is not 0.
            Self::Joined => fold(|key, change| match change + 9 {
                digit @ 0..=9 => key * 16 + digit + 1,
                negative @ ..0 => (key * 16 + 15) * 16 - negative + 1,
                two => (key * 16 + two / 10 + 1) * 16 + two % 10 + 1,
            }),
        }
    }
}

pub(super) struct Tallies {
    key: Key,
    largest_change: i32,
    /// For each pattern, the place of its tally, or 0 until it is met. Tallies are numbered as they
    /// are met, and kept small: cache misses are what a `check` waits for.
    places: Vec<u32>,
    shared_places: HashMap<i64, u32>,
    /// The bananas of each tally, and the last buyer who paid into it. Buyers count from 1.
    totals: Vec<(i32, u32)>,
    /// What that buyer paid.
    paid: Vec<i16>,
}

/// Where the tally of a pattern is.
#[derive(Clone, Copy)]
pub(super) struct Place(u32);

impl Tallies {
    pub fn new(key: Key, has_negative_prices: bool) -> Self {
        let largest_change: i32 = if has_negative_prices { 18 } else { 9 };
        let places = vec![0; (2 * largest_change.unsigned_abs() + 1).pow(4) as usize];
        let (totals, paid) = (vec![(0, 0)], vec![0]);
        Self { key, largest_change, places, shared_places: HashMap::new(), totals, paid }
    }

    /// The place of each window of five prices. Finding them all before any tally is updated lets
    /// the cache misses overlap.
    pub fn places(&mut self, prices: &[i8]) -> Vec<Place> {
        let base = 2 * self.largest_change + 1;
        let digit = |two: &[i8]| self.largest_change + i32::from(two[1] - two[0]);
        let digits: Vec<_> = prices.windows(2).map(digit).collect();
        let index = |four: &[i32]| ((four[0] * base + four[1]) * base + four[2]) * base + four[3];
        let mut places: Vec<_> =
            digits.windows(4).map(|four| Place(index(four).cast_unsigned())).collect();
        for (Place(place), window) in places.iter_mut().zip(prices.windows(5)) {
            let index = *place as usize;
            if self.places[index] == 0 {
                self.places[index] = self.new_place(Pattern::between(window));
            }
            *place = self.places[index];
        }
        places
    }

    #[cold]
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 37^4 patterns")]
    fn new_place(&mut self, pattern: Pattern) -> u32 {
        let mut add = || {
            self.totals.push((0, 0));
            self.paid.push(0);
            self.paid.len() as u32 - 1
        };
        match self.key.shared(pattern) {
            Some(key) => *self.shared_places.entry(key).or_insert_with(add),
            None => add(),
        }
    }

    #[inline]
    pub fn paid_by(&self, buyer: u32, Place(place): Place) -> Option<i16> {
        (self.totals[place as usize].1 == buyer).then(|| self.paid[place as usize])
    }

    /// Replaces whatever `buyer` had paid. Without a mistake, 2^27 buyers pay less than 2^31.
    #[inline]
    pub fn set_paid(&mut self, buyer: u32, place: Place, paid: i16) {
        let more = paid - self.paid_by(buyer, place).unwrap_or(0);
        self.totals[place.0 as usize] = (self.bananas(place).wrapping_add(more.into()), buyer);
        self.paid[place.0 as usize] = paid;
    }

    pub fn bananas(&self, Place(place): Place) -> i32 {
        self.totals[place as usize].0
    }

    /// Every place, in the order in which they were met.
    pub fn met(&self) -> Vec<Place> {
        (1..).map(Place).take(self.totals.len() - 1).collect()
    }
}
