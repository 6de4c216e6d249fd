//! What a puzzle is written with.
//!
//! Every puzzle crate re-exports [`ParseError`] and [`ErrorKind`].
//!
//! To write a puzzle, implement [`puzzle::Puzzle`], with the helpers in [`grammar`]. A crate that
//! `cargo xtask new` wrote keeps building in later releases. The hidden modules may change in any.

mod error;
mod not_input;

pub mod answer;
pub mod grammar;
pub mod puzzle;
pub mod text;

pub use error::{ErrorKind, ParseError};

#[doc(hidden)]
pub mod as_served;
#[doc(hidden)]
pub mod characters;
#[doc(hidden)]
pub mod decode;
#[doc(hidden)]
pub mod excerpt;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod family;
#[doc(hidden)]
pub mod panics;
#[doc(hidden)]
pub mod threads;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod workbench;
