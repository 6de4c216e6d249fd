//! The tests and benchmarks that every puzzle crate runs. A dev-dependency, with no stable interface.

#![doc(hidden)]

pub mod bench;
pub mod fixtures;
pub mod forms;
pub mod stages;
pub mod workbench;

mod property;
mod solving;
mod untidy;

pub use property::{for_all, vector_levels};
pub use solving::fits_a_small_stack;
