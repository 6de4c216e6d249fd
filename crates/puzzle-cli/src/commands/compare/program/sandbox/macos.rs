//! `sandbox-exec` applies a profile, and then becomes the program.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// A later rule overrules an earlier one. `/dev/stdout` and `/dev/stderr` lead into `/dev/fd`.
const RULES: &str = r#"(version 1)
(allow default)
(deny network*)
(allow network-bind network-inbound (local unix-socket))
(allow network-outbound (remote unix-socket))
(deny file-write*)
(allow file-write* (subpath "/dev/fd"))"#;

/// It cannot be nested, so it fails if `compare` is in a sandbox itself.
pub fn check() -> Result<()> {
    let tried = command(&[], Path::new("/usr/bin/true")).output();
    let tried = tried.with_context(|| format!("cannot start {SANDBOX_EXEC}"))?;
    let error = String::from_utf8_lossy(&tried.stderr);
    ensure!(tried.status.success(), "{SANDBOX_EXEC} failed ({})", error.trim());
    Ok(())
}

/// The paths have no links in them. They go in as parameters, so that none is read as a rule.
pub fn command(writable: &[&Path], executable: &Path) -> Command {
    let (mut command, mut profile) = (Command::new(SANDBOX_EXEC), vec![RULES.to_owned()]);
    for (number, path) in writable.iter().enumerate() {
        let filter = if path.is_dir() { "subpath" } else { "literal" };
        profile.push(format!(r#"(allow file-write* ({filter} (param "PATH{number}")))"#));
        let mut parameter = OsString::from(format!("PATH{number}="));
        parameter.push(path);
        command.arg("-D").arg(parameter);
    }
    command.args(["-p", &profile.join("\n"), "--"]).arg(executable);
    command
}

pub fn confine<T>(_writable: &[&Path], work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}

#[test]
fn a_path_cannot_become_a_rule() {
    let arguments = |path| {
        let command = command(&[Path::new(path)], Path::new("solve"));
        command.get_args().map(|word| word.display().to_string()).collect::<Vec<_>>()
    };
    let (plain, hostile) = (arguments("/a"), arguments(r#"/a")) (allow default"#));
    assert_eq!((&*plain[1], &plain[2..]), ("PATH0=/a", &hostile[2..]));
}
