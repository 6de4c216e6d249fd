//! What a program under `compare` can and cannot do. Where there is no sandbox, the refusal is tested.

use std::sync::LazyLock;

use crate::{RUNNER, Seen, command_as_typed, finish, folder};

/// The system is asked, not the runner, so that a runner which always refuses fails the tests.
pub static EXISTS: LazyLock<bool> = LazyLock::new(|| {
    #[cfg(target_os = "linux")]
    {
        use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::Refer).is_ok()
    }
    #[cfg(not(target_os = "linux"))]
    {
        let mut trial = std::process::Command::new("/usr/bin/sandbox-exec");
        trial.args(["-p", "(version 1) (allow default)", "/usr/bin/true"]);
        trial.output().is_ok_and(|output| output.status.success())
    }
});

/// A command line whose `compare` runs on this machine.
pub fn if_possible(words: &str) -> String {
    if *EXISTS || words.contains("--no-sandbox") {
        return words.to_owned();
    }
    words.replacen("compare rps", "compare rps --no-sandbox", 1)
}

fn compare_right_program(flags: &str) -> Seen {
    let project = folder(&[]);
    let mut compare = command_as_typed(&format!("compare rps --cases 0 {flags}--"));
    finish(compare.args([RUNNER, "run", "rps", "-"]).current_dir(&project))
}

fn assert_only_the_flag_runs_a_program() {
    let refused = compare_right_program("");
    assert!(refused.code == Some(2) && refused.stderr.contains("--no-sandbox"), "{refused:?}");
    assert!(refused.stdout.is_empty() && !refused.stderr.contains("will be run"), "{refused:?}");
    let run = compare_right_program("--no-sandbox ");
    assert!(run.code == Some(0) && run.stderr.contains("there is no sandbox"), "{run:?}");
}

#[test]
fn a_program_is_run_only_if_there_is_a_sandbox() {
    if *EXISTS {
        let seen = compare_right_program("");
        assert!(seen.code == Some(0) && !seen.stderr.contains("sandbox"), "{seen:?}");
    } else {
        assert_only_the_flag_runs_a_program();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_kernel_without_landlock_runs_nothing() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let old_kernel = std::thread::spawn(|| {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let unknown = SeccompAction::Errno(libc::ENOSYS.unsigned_abs());
        let machine = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, unknown, machine).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        assert_only_the_flag_runs_a_program();
    });
    old_kernel.join().unwrap();
}

/// Without a sandbox, these run with `--no-sandbox`, and expect that nothing is stopped.
#[cfg(unix)]
mod with_a_shell {
    use std::fs;
    use std::net::{TcpListener, UdpSocket};
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;
    use std::process::Command;

    use super::EXISTS;
    use crate::copy::after_script;
    use crate::{RUNNER, command, finish, folder};

    /// A right program in `home/aoc` that first runs `script`. That is in a file, so that no path in
    /// it is redirected.
    fn in_home(home: &Path, script: &str) -> Command {
        fs::create_dir_all(home.join("aoc")).unwrap();
        fs::write(home.join("aoc/script"), script).unwrap();
        let mut compare = after_script(&home.join("aoc"), "bash -e script");
        compare.env("HOME", home).env_remove("XDG_CACHE_HOME");
        compare
    }

    #[test]
    fn nothing_outside_the_copy_is_changed() {
        for (file, harm) in [
            ("aoc/log", "echo new > ~/aoc/log"),
            ("aoc/log", "mv ~/aoc/log moved"),
            ("aoc/log", "ln ~/aoc/log hard; echo new > hard"),
            ("aoc/log", "perl -e 'truncate(shift, 1)' ~/aoc/log"),
            ("aoc/.git/HEAD", "echo new >> .git/HEAD"),
            ("aoc/node_modules/a", "echo new > node_modules/a"),
            ("notes/day2", "rm ../notes/day2"),
            (".cache/day2", "echo new > ~/.cache/day2"),
        ] {
            let home = folder(&[(file, "old")]);
            let is_kept =
                || fs::read(home.path().join(file)).is_ok_and(|content| content == b"old");
            let seen = finish(&mut in_home(home.path(), &format!("({harm}) || true")));
            assert_eq!((seen.code, is_kept()), (Some(0), *EXISTS), "{harm}: {seen:?}");
            // The control: by itself, the script does the harm.
            let mut bare = Command::new("bash");
            finish(
                bare.arg("script").current_dir(home.path().join("aoc")).env("HOME", home.path()),
            );
            assert!(!is_kept(), "{harm}");
        }
    }

    #[test]
    fn a_program_can_write_what_programs_need_and_no_other_device() {
        let needs =
            "echo > /dev/null; echo > /dev/stderr; mkdir out; echo > a; ln a out/b; mv a out";
        for (script, is_allowed) in [(needs, true), (": > /dev/urandom", !*EXISTS)] {
            let seen = finish(&mut in_home(folder(&[]).path(), script));
            assert_eq!(seen.code == Some(0), is_allowed, "{script}: {seen:?}");
        }
    }

    #[test]
    fn each_run_has_an_empty_temporary_folder_even_after_it_made_that_a_link() {
        let (home, scratch) = (folder(&[("notes/day2", "old")]), folder(&[]));
        let script = r#"[ "$TMPDIR" != "$OUTER" ] || exit 0
            [ ! -e "$TMPDIR/day2" ]; echo new > "$TMPDIR/day2"
            rm -r "$TMPDIR"; ln -s ~/notes "$TMPDIR""#;
        let mut compare = in_home(home.path(), script);
        let seen = finish(compare.env("TMPDIR", scratch.path()).env("OUTER", scratch.path()));
        assert_eq!(seen.code, Some(0), "{seen:?}");
        assert_eq!(fs::read_to_string(home.path().join("notes/day2")).unwrap(), "old");
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    }

    #[test]
    fn a_cache_is_made_only_for_an_installed_tool_and_can_be_written() {
        let home = folder(&[("bin/uv", "")]);
        let path = |name| home.path().join(name);
        fs::set_permissions(path("bin/uv"), PermissionsExt::from_mode(0o755)).unwrap();
        let mut compare = in_home(home.path(), "mkdir -p ~/.cache/uv; echo > ~/.cache/uv/wheel");
        compare.env("PATH", format!("{}:/bin", path("bin").display())).env_remove("UV_CACHE_DIR");
        assert_eq!(finish(compare.env("ZIG_GLOBAL_CACHE_DIR", path("zig"))).code, Some(0));
        assert_eq!(path("zig").exists(), *EXISTS && Path::new("/bin/zig").exists());
    }

    #[test]
    fn a_variable_can_move_a_cache_but_cannot_open_the_home_folder() {
        for (cache, is_open) in [("go", true), (".cache", false), (".", false)] {
            let home = folder(&[("go/a", ""), (".cache/a", "")]);
            let mut compare = in_home(home.path(), r#"echo > "$GOCACHE/built" || true"#);
            finish(compare.env("GOCACHE", home.path().join(cache)));
            let is_written = home.path().join(cache).join("built").exists();
            assert_eq!(is_written, is_open || !*EXISTS, "{cache}");
        }
    }

    #[test]
    fn only_the_flag_lets_a_program_reach_a_server() {
        for (flags, expected) in [("", !*EXISTS), ("--no-sandbox ", true)] {
            let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
            let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
            let ports = [tcp.local_addr(), udp.local_addr()].map(|own| own.unwrap().port());
            let script =
                r#"echo > /dev/tcp/127.0.0.1/$1; echo > /dev/udp/127.0.0.1/$2; "$0" run rps -"#;
            let mut compare = command(&format!("compare rps --cases 0 {flags}-- bash -c"));
            compare.args([script, RUNNER]).args(ports.map(|port| port.to_string()));
            assert_eq!(finish(compare.current_dir(folder(&[]).path())).code, Some(0));
            tcp.set_nonblocking(true).unwrap();
            udp.set_nonblocking(true).unwrap();
            assert_eq!(
                [tcp.accept().is_ok(), udp.recv(&mut [0]).is_ok()],
                [expected; 2],
                "{flags}"
            );
        }
    }

    #[test]
    fn the_report_names_the_flag_only_if_the_sandbox_may_be_the_cause() {
        for (script, is_named) in [
            ("exit 1", false),
            ("echo 'Operation not permitted' >&2; exit 1", true),
            ("echo 'nothing was denied'; exit 1", false),
            (r#""$0" run rps -; echo 'log: Permission denied' >&2"#, false),
            (r#""$0" run rps -; printf 'ld: Permission denied\ncc: error: ld failed' >&2"#, true),
            (r#""$0" run rps - --part 1"#, false),
        ] {
            let seen = finish(&mut after_script(folder(&[]).path(), &format!("{script}; exit")));
            assert_eq!(seen.stdout.contains("--no-sandbox if"), is_named && *EXISTS, "{seen:?}");
        }
    }
}
