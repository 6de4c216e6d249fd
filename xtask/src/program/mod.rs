//! The user's program as the engine runs it: a process in a scratch mirror of their project.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

mod invocation;
mod mirror;
mod process;
mod project;

pub use invocation::Invocation;
pub use mirror::Mirrored;
pub use project::Project;
