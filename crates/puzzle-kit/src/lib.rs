//! What the puzzle crates share.
//!
//! The interface is [`ParseError`] and [`ErrorKind`], which every puzzle crate re-exports. The
//! hidden items serve the puzzle crates and the runner, and may change in any release.

mod error;

pub use error::{ErrorKind, ParseError};

#[doc(hidden)]
pub mod clean;
#[doc(hidden)]
pub mod excerpt;
#[doc(hidden)]
pub mod grammar;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod threads;
#[cfg(feature = "workbench")]
#[doc(hidden)]
pub mod workbench;
