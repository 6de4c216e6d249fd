//! The paths that `parse` and the parts use. Each file opens with why it is right and fast.
//!
//! No threads: each instruction depends on the one before, and is over in about a microsecond.

mod execute;
mod order;
mod parse;
mod sums;

#[cfg(test)]
mod tests;

pub(crate) use execute::execute;
pub(crate) use order::order;
pub(crate) use parse::program;
pub(crate) use sums::largest_sum;
