//! What a run may use and leave behind. Memory is only reserved and files are sparse, so nothing fills up.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use crate::compare::GUIDE;
use crate::copy::after_script;
use crate::sandbox::EXISTS;
use crate::{RUNNER, Seen, command, finish, folder};

fn with_flags(flags: &str, script: &str) -> Seen {
    let mut compare = command(&format!("compare rps --cases 0 --part 1 {flags}-- sh -ec"));
    compare.args([&format!("{script}\n\"$0\" run rps -"), RUNNER]);
    finish(compare.current_dir(folder(&[]).path()))
}

/// `script` is given the amount as `N`.
fn assert_limit(script: &str, allowed: u64, refused: u64, limit: &str) {
    let [allowed, refused] = [allowed, refused].map(|own| script.replace('N', &own.to_string()));
    assert_eq!(with_flags("", &allowed).code, Some(0));
    assert_eq!(with_flags("--no-sandbox ", &refused).code, Some(0));
    let seen = with_flags("", &refused);
    let is_named = seen.stdout.contains(limit) && seen.stdout.contains("add --no-sandbox");
    assert_eq!((seen.code, is_named), (Some((*EXISTS).into()), *EXISTS), "{seen:?}");
}

#[test]
fn a_process_may_hold_a_sixth_of_the_memory() {
    let memory = fs::read_to_string("/proc/meminfo").unwrap();
    let memory = 1024 * memory.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap();
    let reserve = r#"perl -e 'open(my $file, "/dev/null"); sysread($file, my $buffer, N)'"#;
    assert_limit(reserve, memory / 10, memory / 4, "a sixth");
}

#[test]
fn a_file_may_have_a_gibibyte() {
    // Without `exec`, the shell tells of the signal. With it, nothing does.
    for start in ["", "[ N -lt 2000000000 ] || [ \"$(ulimit -f)\" = unlimited ] || exec "] {
        let write = r#"perl -e 'open(my $file, ">log"); truncate($file, N) or die'"#;
        assert_limit(&format!("{start}{write}"), 1 << 30, 1 << 31, "1 GiB");
    }
}

/// Ends the processes that have this argument, and tells how many there were.
fn end_those_with(argument: &str) -> usize {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut found = 0;
    for process in processes {
        let words = fs::read_to_string(process.path().join("cmdline")).unwrap_or_default();
        if words.split('\0').any(|word| word == argument) {
            Command::new("sh")
                .args(["-c", "kill -9 $0"])
                .arg(process.file_name())
                .status()
                .unwrap();
            found += 1;
        }
    }
    found
}

#[test]
fn nothing_outlives_compare() {
    let mark = format!("left-by-{}", std::process::id());
    for escape in ["setpgrp", "use POSIX; chdir q(/); setsid", "setpgrp; $SIG{TERM} = q(IGNORE)"] {
        // The parent ends once its child has closed the pipe, and so has escaped.
        let script = format!(
            "perl -e 'pipe(R, W); if (fork) {{ close W; <R>; exit }} {escape}; close W; sleep 20' {mark} \
             > /dev/null 2>&1"
        );
        Command::new("sh").args(["-c", &script]).stdin(Stdio::null()).status().unwrap();
        assert_eq!(end_those_with(&mark), 1, "{escape}");
        assert_eq!(with_flags("", &script).code, Some(0));
        assert_eq!(end_those_with(&mark), 0, "{escape}");
    }
}

#[test]
fn a_process_of_the_users_own_is_left_alone() {
    let mark = format!("started-before-{}", std::process::id());
    let script = format!(
        r#"perl -e 'setpgrp; sleep 60' {mark} > /dev/null 2>&1 &
        exec "$0" compare rps --no-sandbox --cases 0 -- "$0" run rps -"#
    );
    assert_eq!(crate::unix::shell(folder(&[]).path(), &script).code, Some(0));
    assert_eq!(end_those_with(&mark), 1);
}

#[test]
fn what_is_left_of_a_run_can_tidy_up() {
    for (handler, is_tidy) in [("sub { unlink $file; exit }", true), ("q(DEFAULT)", false)] {
        let shared = tempfile::tempdir_in("/dev/shm").unwrap();
        let script = format!(
            r#"perl -e '$file = shift . "/$$"; open(F, ">$file"); $SIG{{TERM}} = {handler}; fork or sleep 20' {}"#,
            shared.path().display()
        );
        assert_eq!(with_flags("", &script).code, Some(0));
        assert_eq!(fs::read_dir(&shared).unwrap().count() == 0, is_tidy);
    }
}

#[test]
fn cargo_builds_where_it_would_and_the_new_program_runs() {
    let source = format!(
        r#"fn main() {{ std::process::Command::new({RUNNER:?}).args(["run", "rps", "-"]).status().unwrap(); }}"#
    );
    for (config, target) in [
        ("", "target"),
        ("[build]\ntarget-dir = 'ROOT/out'", "out"),
        ("[build]\ntarget-dir = 'ROOT/target'", "target"),
    ] {
        let old = format!("{target}/debug/day2");
        let project = folder(&[
            (".git/HEAD", ""),
            (".cargo/config.toml", ""),
            ("Cargo.toml", "[workspace]\nmembers = ['day2']\nresolver = '3'"),
            ("day2/Cargo.toml", "[package]\nname = 'day2'\nedition = '2024'"),
            ("day2/src/main.rs", &source),
            ("day2/input.txt", GUIDE),
            (&old, "#!/bin/sh\nexit 1"),
        ]);
        let path = |name: &str| project.path().join(name);
        let config = config.replace("ROOT", project.path().to_str().unwrap());
        fs::write(path(".cargo/config.toml"), config).unwrap();
        fs::set_permissions(path(&old), PermissionsExt::from_mode(0o755)).unwrap();
        for (build, code) in [("cargo build --quiet", 0), ("true", 1)] {
            let mut compare = command("compare rps --cases 0 --part 1 --timeout 300 -- sh -c");
            compare.arg(format!("{build} && ../{old}")).env_remove("CARGO_TARGET_DIR");
            let seen = finish(compare.current_dir(path("day2")));
            assert_eq!(seen.code, Some(code), "{target}: {seen:?}");
        }
        assert_eq!(fs::read_to_string(path(&old)).unwrap(), "#!/bin/sh\nexit 1");
    }
}

#[test]
fn a_tool_is_set_up_for_the_sandbox_only_there() {
    let script = r#"[ -z "$RUSTC_WRAPPER" ] && [ "$TMPPREFIX" = "$TMPDIR/zsh" ] || exit 1"#;
    for (flags, is_set_up) in [("", *EXISTS), ("--no-sandbox ", false)] {
        let mut compare = command(&format!("compare rps --cases 0 {flags}-- sh -c"));
        compare
            .args([&format!("{script}; \"$0\" run rps -"), RUNNER])
            .env("RUSTC_WRAPPER", "sccache");
        assert_eq!(finish(compare.current_dir(folder(&[]).path())).code == Some(0), is_set_up);
    }
}

#[test]
fn only_a_toolchain_that_the_user_has_set_is_passed_on() {
    for (source, is_passed_on) in [("default", false), ("env", true)] {
        let project = folder(&[]);
        let mut compare = after_script(project.path(), r#"[ -n "$RUSTUP_TOOLCHAIN" ]"#);
        compare.envs([("RUSTUP_TOOLCHAIN", "stable"), ("RUST_RECURSION_COUNT", "1")]);
        let seen = finish(compare.env("RUSTUP_TOOLCHAIN_SOURCE", source));
        assert_eq!(seen.code == Some(0), is_passed_on, "{source}");
    }
}

#[test]
fn a_cache_is_where_its_tool_looks_first() {
    for (cache, is_open) in
        [("a/pkg/mod", true), ("b/pkg/mod", false), (".ccache", true), (".cache/ccache", false)]
    {
        let home = folder(&[("aoc/a", ""), (".ccache/a", ""), (&format!("{cache}/a"), "")]);
        let path = |name: &str| home.path().join(name);
        let mut compare = after_script(&path("aoc"), &format!("(echo > ~/{cache}/new) || true"));
        compare
            .env("HOME", home.path())
            .env("GOPATH", format!("{}:{}", path("a").display(), path("b").display()));
        finish(
            compare.env_remove("GOMODCACHE").env_remove("CCACHE_DIR").env_remove("XDG_CACHE_HOME"),
        );
        assert_eq!(path(cache).join("new").exists(), is_open || !*EXISTS, "{cache}");
    }
}
