//! A buyer's secret. How it changes is in `rules`, and for many steps at once in `tuned::jump`.

use std::fmt;

use crate::build_error::BuildError;
use crate::pattern::Pattern;
use crate::rules::{self, MODULUS, Offer};

/// A buyer's secret: a number below 2<sup>24</sup>. It is displayed and parsed as that number.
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
    pub(crate) const MAX: u32 = MODULUS - 1;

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
        Self(rules::next_secret(self.0))
    }

    /// The price that this secret stands for: its last decimal digit.
    #[must_use]
    pub const fn price(self) -> u8 {
        rules::price(self.0)
    }

    /// Where the monkey sells to a buyer who starts with this secret: at the first time in 2000 steps
    /// that `pattern` shows, if it does.
    #[must_use]
    pub fn first_offer(self, pattern: Pattern) -> Option<Offer> {
        rules::first_offer(self.0, pattern)
    }
}

impl TryFrom<u32> for Secret {
    type Error = BuildError;

    fn try_from(value: u32) -> Result<Self, BuildError> {
        Self::new(value).ok_or(BuildError::SecretTooLarge)
    }
}

impl From<Secret> for u32 {
    fn from(secret: Secret) -> Self {
        secret.0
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
