//! Names the rule that a program breaks, from its answers to a few small inputs.

mod broken;
mod judge;
mod list;
mod report;

pub use broken::Broken;
pub(crate) use broken::broken_rule;
pub use judge::judge;
pub use list::{ListedProbe, assumption, list};
pub use report::{FailedProbe, Probed};
