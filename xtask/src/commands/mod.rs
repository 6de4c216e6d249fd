//! The commands that work in any folder, one module each.

pub mod check;
pub mod compare;
pub mod completions;
pub mod explain;
pub mod generate;
pub mod list;
pub mod probes;
pub mod run;
pub mod trace;
