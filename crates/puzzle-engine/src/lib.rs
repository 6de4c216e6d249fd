//! Every job as a function from values to a report.
//!
//! The engine knows no puzzle, and has no files, processes, terminal or clock of its own. A report's JSON is its type.
//!
//! **This crate is internal** to the workspace, and its interface may change in any release.

#![doc(hidden)]

pub mod check;
pub mod compare;
pub mod explain;
pub mod inspect;
pub mod probes;
pub mod recorded;
pub mod solve;
pub mod trace;
pub mod working;

mod bare;
mod entry;
mod error;
mod input;
mod mistakes;
mod numbers;
mod progress;
mod recognize;
mod svg;
mod verdict;
mod workbench;

pub use entry::{Entry, Sizes, Tools};
pub use error::{Error, Refusal};
pub use input::Input;
pub use mistakes::{Confirmation, NamedMistake};
pub use progress::{Progress, Stage, UNWATCHED};
pub use puzzle_kit::answer::Answer;
pub use puzzle_kit::puzzle::Part;
pub use recognize::recognize;
pub use svg::Look;
pub use verdict::Verdict;
