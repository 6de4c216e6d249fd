//! The commands that need a checkout, one module each.
//!
//! None may rebuild the running binary: Windows cannot replace a running program.

pub mod bench;
pub mod ci;
pub mod new;
pub mod site;
pub mod snapshots;
