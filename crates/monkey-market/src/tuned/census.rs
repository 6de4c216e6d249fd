//! How many buyers start at each of the 2^24 secrets.
//!
//! The cycle visits secrets in no order, so each look-up is a cache miss. Most find no buyer, and
//! those are answered by a bitmap that is an eighth the size of the counts.

use std::collections::HashMap;

use crate::secret::Secret;

const SECRETS: usize = Secret::MAX as usize + 1;

pub(super) struct Census {
    occupied: Vec<u64>,
    counts: Vec<u8>,
    /// The buyers beyond the 255th.
    overflow: HashMap<Secret, u32>,
}

impl Census {
    pub fn of(secrets: &[Secret]) -> Self {
        let (mut occupied, mut counts) = (vec![0; SECRETS / 64], vec![0; SECRETS]);
        let mut overflow = HashMap::new();
        for &secret in secrets {
            let at = secret.get() as usize;
            occupied[at / 64] |= 1 << (at % 64);
            if counts[at] < u8::MAX {
                counts[at] += 1;
            } else {
                *overflow.entry(secret).or_default() += 1;
            }
        }
        Self { occupied, counts, overflow }
    }

    #[inline]
    pub fn has_buyers(&self, secret: Secret) -> bool {
        let at = secret.get() as usize;
        self.occupied[at / 64] >> (at % 64) & 1 == 1
    }

    #[inline]
    pub fn buyers(&self, secret: Secret) -> u32 {
        let count = self.counts[secret.get() as usize];
        let beyond = if count == u8::MAX { self.overflow.get(&secret) } else { None };
        u32::from(count) + beyond.unwrap_or(&0)
    }
}
