//! Landlock guards the files, and seccomp the network. Both bind a thread for good, with all that it
//! starts, so each piece of work gets a thread of its own.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::path::Path;
use std::process::Command;
use std::{panic, thread};

use anyhow::{Context, Result, anyhow};
use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

pub fn check() -> Result<()> {
    confine(&[], || Ok(()))
}

pub fn command(_writable: &[&Path], executable: &Path) -> Command {
    Command::new(executable)
}

pub fn confine<T: Send>(writable: &[&Path], work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let confined = thread::Builder::new().spawn_scoped(scope, || {
            let files = restrict_files(writable)?;
            restrict_calls(&files).context("seccomp cannot be used")?;
            work()
        })?;
        confined.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

/// Reading is not restricted. ABI 1 will not do: it refuses every move between two folders, which
/// Cargo needs. ABI 3 adds `Truncate`.
fn restrict_files(writable: &[&Path]) -> Result<RulesetStatus> {
    let status = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(ABI::V2))
        .map_err(|_| anyhow!("it needs Linux 5.19 or later, with Landlock turned on"))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::Truncate)?
        .create()?
        .add_rules(path_beneath_rules(writable, AccessFs::from_write(ABI::V3)))?
        .restrict_self()?;
    Ok(status.ruleset)
}

/// Landlock's own rules for the network cover only TCP, and only from Linux 6.7.
fn restrict_calls(files: &RulesetStatus) -> Result<()> {
    let is_family = |family: libc::c_int| {
        let (width, family) = (SeccompCmpArgLen::Dword, family.unsigned_abs().into());
        SeccompRule::new(vec![SeccompCondition::new(0, width, SeccompCmpOp::Eq, family)?])
    };
    // A call without rules is always denied. io_uring can open a socket too.
    let mut denied = vec![
        (libc::SYS_socket, vec![is_family(libc::AF_INET)?, is_family(libc::AF_INET6)?]),
        (libc::SYS_io_uring_setup, Vec::new()),
    ];
    // Before Linux 6.2, Landlock lets `truncate` empty any file.
    if *files != RulesetStatus::FullyEnforced {
        denied.push((libc::SYS_truncate, Vec::new()));
    }
    #[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some machines")]
    let denied: BTreeMap<i64, _> =
        denied.into_iter().map(|(call, rules)| (call.into(), rules)).collect();
    let refusal = SeccompAction::Errno(libc::EACCES.unsigned_abs());
    let filter = SeccompFilter::new(denied, SeccompAction::Allow, refusal, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
