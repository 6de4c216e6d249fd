//! What a puzzle is written with.
//!
//! The interface is [`ParseError`] and [`ErrorKind`], which every puzzle crate re-exports. The
//! hidden items serve this workspace, and may change in any release.

mod error;
mod not_input;

pub use error::{ErrorKind, ParseError};

#[doc(hidden)]
pub mod answer;
#[doc(hidden)]
pub mod as_served;
#[doc(hidden)]
pub mod characters;
#[doc(hidden)]
pub mod decode;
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
