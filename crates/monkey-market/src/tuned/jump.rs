//! Many steps at once.
//!
//! A step only shifts and XORs, so it is linear over GF(2): where any number of steps take a secret
//! is the XOR of where they take each of its bits. Part 1 is then three look-ups a buyer.

use crate::rules::{STEPS, next_secret};
use crate::secret::Secret;

const BITS: usize = 24;

/// Every secret but 0 lies on one cycle of this length, and 0 steps to itself.
pub(super) const PERIOD: usize = (1 << BITS) - 1;

/// Where some number of steps take each bit.
type Jump = [u32; BITS];

/// The jumps by 1, 2, 4, 8... steps.
const DOUBLINGS: [Jump; BITS] = {
    let mut jumps = [[0; BITS]; BITS];
    let mut at = 0;
    while at < BITS * BITS {
        let (power, bit) = (at / BITS, at % BITS);
        jumps[power][bit] = match power {
            0 => next_secret(1 << bit),
            _ => apply(&jumps[power - 1], jumps[power - 1][bit]),
        };
        at += 1;
    }
    jumps
};

/// Where a day's steps take each value of each of a secret's three bytes.
static WHOLE_DAY: [[u32; 256]; 3] = {
    let mut table = [[0; 256]; 3];
    let mut at = 0;
    while at < 3 * 256 {
        let (byte, value) = (at / 256, at % 256);
        table[byte as usize][value as usize] = after(value << (8 * byte), STEPS as u64);
        at += 1;
    }
    table
};

const fn apply(jump: &Jump, mut bits: u32) -> u32 {
    let mut image = 0;
    while bits != 0 {
        image ^= jump[bits.trailing_zeros() as usize];
        bits &= bits - 1;
    }
    image
}

impl Secret {
    /// The secret after any number of steps, which takes no longer for many than for few.
    #[must_use]
    pub fn after(self, steps: u64) -> Self {
        Self(after(self.0, steps))
    }
}

const fn after(mut secret: u32, steps: u64) -> u32 {
    let mut steps = steps % PERIOD as u64;
    while steps != 0 {
        secret = apply(&DOUBLINGS[steps.trailing_zeros() as usize], secret);
        steps &= steps - 1;
    }
    secret
}

#[inline]
pub(super) fn after_a_day(secret: u32) -> u32 {
    let bytes = WHOLE_DAY.iter().zip(secret.to_le_bytes());
    bytes.fold(0, |last, (images, byte)| last ^ images[usize::from(byte)])
}
