//! The engine on a terminal: arguments, files, processes and text.

#[doc(hidden)]
pub mod arguments;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod status;
#[doc(hidden)]
pub mod terminal;

mod input;
mod meter;
mod mistakes;
mod output_files;
mod suggest;
mod tables;
