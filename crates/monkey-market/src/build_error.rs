//! What the constructors refuse. `parse` refuses the same, with a line and a column.

/// Why a [`Market`](crate::Market) or a [`Secret`](crate::Secret) cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The list of secrets is empty.
    #[error("a market needs at least one buyer")]
    NoBuyers,
    /// There are more than 2<sup>27</sup> secrets.
    #[error("a market can have at most 2^27 buyers")]
    TooManyBuyers,
    /// A number is 2<sup>24</sup> or more.
    #[error("a secret must be below 2^24")]
    SecretTooLarge,
}
