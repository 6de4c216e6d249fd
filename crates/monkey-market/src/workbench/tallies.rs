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
    largest_change: i8,
    /// Counted from 1.
    buyer: u32,
    /// By place: the bananas, and the last buyer who paid. Without a mistake, 2^27 buyers pay less
    /// than 2^31.
    totals: Vec<(i32, u32)>,
    /// By place: what that buyer paid. It is needed only if repeats are not ignored.
    paid: Vec<i16>,
    /// Patterns that share a key use the place of the first of them. This holds that place plus 1,
    /// or 0 until it is known.
    shared: Vec<Place>,
    first_with_key: HashMap<i64, Place>,
}

impl Tallies {
    pub fn new(key: Key, repeats: Repeats, has_negative_prices: bool) -> Self {
        let largest_change = if has_negative_prices { 18 } else { 9 };
        let places = base(largest_change).pow(4) as usize;
        Self {
            key,
            repeats,
            largest_change,
            buyer: 0,
            totals: vec![(0, 0); places],
            paid: vec![0; if repeats == Repeats::Ignored { 0 } else { places }],
            shared: vec![0; if key == Key::Exact { 0 } else { places }],
            first_with_key: HashMap::new(),
        }
    }

    pub fn next_buyer(&mut self) {
        self.buyer += 1;
    }

    /// Offers each window of four changes to the current buyer, at the price with the same index.
    pub fn sell(&mut self, changes: &[i8], prices: &[i8]) {
        let places = self.places(changes);
        let (buyer, repeats) = (self.buyer, self.repeats);
        let (totals, paid) = (&mut self.totals[..], &mut self.paid[..]);
        for (place, &price) in places.into_iter().zip(prices) {
            let (bananas, last_buyer) = &mut totals[place as usize];
            let is_first = std::mem::replace(last_buyer, buyer) != buyer;
            let mut more = select_unpredictable(is_first, price.into(), 0);
            if repeats != Repeats::Ignored {
                let paid = &mut paid[place as usize];
                if !is_first {
                    more = repeats.pay(*paid, price.into()) - *paid;
                }
                *paid = if is_first { more } else { *paid + more };
            }
            *bananas = bananas.wrapping_add(more.into());
        }
    }

    /// The place of each window of four changes. Finding them all before any tally is updated lets
    /// the cache misses overlap.
    pub fn places(&mut self, changes: &[i8]) -> Vec<Place> {
        let (largest, base) = (self.largest_change, base(self.largest_change));
        let digit = |&change: &i8| u32::from((change.min(largest + 1) + largest).cast_unsigned());
        let digits: Vec<_> = changes.iter().map(digit).collect();
        let place = |four: &[u32]| ((four[0] * base + four[1]) * base + four[2]) * base + four[3];
        let mut places: Vec<_> = digits.windows(4).map(place).collect();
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

    pub fn bananas(&self, place: Place) -> i32 {
        self.totals[place as usize].0
    }

    /// Every place at which something was sold so far.
    pub fn met(&self) -> Vec<Place> {
        let places = (0..).zip(&self.totals);
        places.filter(|&(_, &(_, last_buyer))| last_buyer != 0).map(|(place, _)| place).collect()
    }
}

/// There is a digit for each change, and one for [`NO_CHANGE`].
fn base(largest_change: i8) -> u32 {
    2 * u32::from(largest_change.cast_unsigned()) + 2
}
