//! The map from a pattern to what it has earned, for the solver that can make mistakes.

use std::collections::HashMap;
use std::hint::select_unpredictable;

/// Stands for a change in a window that is not full yet.
pub(super) const NO_CHANGE: i8 = i8::MAX;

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
    fn of(self, changes: &[i8]) -> i64 {
        let fold = |add: fn(i64, i64) -> i64| changes.iter().copied().map(i64::from).fold(0, add);
        match self {
            Self::Exact => fold(|key, change| key * 1000 + change),
            Self::Base10 => fold(|key, change| key * 10 + change),
            Self::Unsigned => fold(|key, change| key * 1000 + change.abs()),
            // Each character of the text becomes a digit in base 16 that is not 0.
            Self::Joined => fold(|key, change| match change + 9 {
                digit @ 0..=9 => key * 16 + digit + 1,
                negative @ ..0 => (key * 16 + 15) * 16 - negative + 1,
                two => (key * 16 + two / 10 + 1) * 16 + two % 10 + 1,
            }),
        }
    }
}

/// What happens when a buyer shows a pattern again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repeats {
    Ignored,
    Added,
    Replace,
    ReplaceLower,
    ReplaceZero,
}

impl Repeats {
    /// What the buyer has then paid in all.
    fn pay(self, paid: i16, price: i16) -> i16 {
        match self {
            Self::Added => paid + price,
            Self::Replace => price,
            Self::ReplaceLower => paid.max(price),
            Self::ReplaceZero if paid == 0 => paid.max(price),
            Self::Ignored | Self::ReplaceZero => paid,
        }
    }
}

/// Where the tally of a pattern is: its changes, read as the digits of a number.
pub(super) type Place = u32;

pub(super) struct Tallies {
    key: Key,
    repeats: Repeats,
    largest_change: i16,
    /// By place. Without a mistake, 2^27 buyers pay less than 2^31.
    bananas: Vec<i32>,
    /// A bit for each place: whether the current buyer has shown it. Bits stay in the fastest cache.
    seen: Vec<u64>,
    /// By place: what the current buyer paid. It is needed only if repeats are not ignored.
    paid: Vec<i16>,
    /// Patterns that share a key use the place of the first of them. This holds that place plus 1,
    /// or 0 until it is known.
    shared: Vec<Place>,
    first_with_key: HashMap<i64, Place>,
}

impl Tallies {
    pub fn new(key: Key, repeats: Repeats, has_negative_prices: bool) -> Self {
        let largest_change = if has_negative_prices { 18 } else { 9 };
        let places = usize::from(base(largest_change)).pow(4);
        Self {
            key,
            repeats,
            largest_change,
            bananas: vec![0; places],
            seen: vec![0; places.div_ceil(64)],
            paid: vec![0; if repeats == Repeats::Ignored { 0 } else { places }],
            shared: vec![0; if key == Key::Exact { 0 } else { places }],
            first_with_key: HashMap::new(),
        }
    }

    pub fn next_buyer(&mut self) {
        self.seen.fill(0);
    }

    /// Offers each window of four changes to the current buyer, at the price with the same index.
    pub fn sell(&mut self, changes: &[i8], prices: &[i8]) {
        let places = self.places(changes);
        let repeats = self.repeats;
        let (bananas, seen, paid) = (&mut self.bananas[..], &mut self.seen[..], &mut self.paid[..]);
        for (place, &price) in places.into_iter().zip(prices) {
            let (word, bit) = word_and_bit(place);
            let is_first = seen[word] & bit == 0;
            seen[word] |= bit;
            let mut more = select_unpredictable(is_first, price.into(), 0);
            if repeats != Repeats::Ignored {
                let paid = &mut paid[place as usize];
                if !is_first {
                    more = repeats.pay(*paid, price.into()) - *paid;
                }
                *paid = if is_first { more } else { *paid + more };
            }
            let bananas = &mut bananas[place as usize];
            *bananas = bananas.wrapping_add(more.into());
        }
    }

    /// The place of each window of four changes. Finding them all before any tally is updated lets
    /// the cache misses overlap.
    pub fn places(&mut self, changes: &[i8]) -> Vec<Place> {
        let (largest, base) = (self.largest_change, base(self.largest_change));
        let digit =
            move |change: i8| (i16::from(change).min(largest + 1) + largest).cast_unsigned();
        // For the sake of vector code, half a place is worked out in 16 bits, and closures `move`.
        let half = move |two: &[i8]| digit(two[0]) * base + digit(two[1]);
        let halves: Vec<_> = changes.windows(2).map(half).collect();
        let place =
            move |at: &[u16]| Place::from(at[0]) * Place::from(base * base) + Place::from(at[2]);
        let mut places: Vec<_> = halves.windows(3).map(place).collect();
        if self.key != Key::Exact {
            for (place, window) in places.iter_mut().zip(changes.windows(4)) {
                let shared = &mut self.shared[*place as usize];
                if *shared == 0 {
                    *shared = 1 + *self.first_with_key.entry(self.key.of(window)).or_insert(*place);
                }
                *place = *shared - 1;
            }
        }
        places
    }

    /// The most bananas at any place.
    pub fn best(&self) -> i32 {
        self.bananas.iter().copied().fold(0, i32::max)
    }

    /// The most bananas at one of these places, or 0 if there is none.
    pub fn best_of(&self, places: &[Place]) -> i32 {
        places.iter().map(|&place| self.bananas[place as usize]).max().unwrap_or(0)
    }

    /// Every place that the current buyer has shown.
    pub fn shown(&self) -> Vec<Place> {
        let is_seen = |&place: &Place| {
            let (word, bit) = word_and_bit(place);
            self.seen[word] & bit != 0
        };
        (0..).take(self.bananas.len()).filter(is_seen).collect()
    }
}

fn word_and_bit(place: Place) -> (usize, u64) {
    (place as usize / 64, 1 << (place % 64))
}

/// There is a digit for each change, and one for [`NO_CHANGE`].
fn base(largest_change: i16) -> u16 {
    2 * largest_change.cast_unsigned() + 2
}
