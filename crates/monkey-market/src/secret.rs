//! A buyer's secret and the step to the next one.

use std::fmt;

use crate::tuned;

/// The new secrets that a buyer makes in a day. With the starting one, they give 2001 prices.
pub(crate) const STEPS: usize = 2000;

/// The windows of four changes in those prices.
pub(crate) const WINDOWS: usize = STEPS - 3;

/// A buyer's secret: a number below 2<sup>24</sup>.
///
/// ```
/// let secret = monkey_market::Secret::new(123).unwrap();
/// assert_eq!(secret.next().get(), 15_887_950);
/// assert_eq!(secret.after(10).get(), 5_908_254);
/// assert_eq!(secret.price(), 3);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Secret(pub(crate) u32);

impl Secret {
    /// The largest secret, which is also the mask of a secret's 24 bits.
    pub(crate) const MAX: u32 = (1 << 24) - 1;

    /// The secret with this value, if it is below 2<sup>24</sup>.
    #[must_use]
    pub const fn new(value: u32) -> Option<Self> {
        if value <= Self::MAX { Some(Self(value)) } else { None }
    }

    /// The value.
    #[must_use]
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The secret after one step.
    #[must_use]
    pub const fn next(self) -> Self {
        let mut x = self.0;
        x ^= (x << 6) & Self::MAX;
        x ^= x >> 5;
        x ^= (x << 11) & Self::MAX;
        Self(x)
    }

    /// The secret after any number of steps, which takes no longer for many than for few.
    #[must_use]
    pub fn after(self, steps: u64) -> Self {
        tuned::after(self, steps)
    }

    /// The price that this secret stands for: its last decimal digit.
    #[must_use]
    pub const fn price(self) -> u8 {
        (self.0 % 10) as u8
    }

    /// This secret and all that follow it.
    #[cfg(any(test, feature = "workbench"))]
    pub(crate) fn sequence(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |secret| Some(secret.next()))
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Secret({})", self.0)
    }
}
