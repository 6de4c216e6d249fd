//! The paths that `parse` and the parts use. Each file first explains why it is right and fast.
//!
//! No threads: each instruction depends on the one before, and is over in about a microsecond.

pub(crate) mod cycles;
mod execute;
mod map;
mod order;
mod parse;
pub(crate) mod ring;
mod tiles;

#[cfg(test)]
mod tests;

pub(crate) use execute::largest_sum_after;
pub(crate) use order::order;
pub(crate) use parse::parse;
