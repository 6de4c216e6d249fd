//! The commands that work in any folder, one module each.

pub mod list;
pub mod run;
