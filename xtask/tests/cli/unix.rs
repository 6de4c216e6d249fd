//! What needs a shell, signals or links. These have no snapshots, which Windows would call stale.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::thread;

use crate::{RUNNER, Seen, command, finish, folder, sandbox};

/// `$0` is the runner.
pub fn shell(here: &Path, script: &str) -> Seen {
    finish(Command::new("sh").args(["-c", &sandbox::if_possible(script), RUNNER]).current_dir(here))
}

#[test]
fn a_flood_of_output_times_out() {
    let seen = shell(folder(&[]).path(), r#""$0" compare rps --timeout 0.2 --json -- yes 1"#);
    assert!(seen.stdout.contains(r#""verdict":"timeout""#), "{seen:?}");
}

#[test]
fn a_signal_leaves_no_process_and_no_folder() {
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        // Reading a named pipe ends when the last process that holds it open has.
        let (here, scratch) = (folder(&[]), folder(&[]));
        let pipe = here.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script = format!("exec > pipe; (sleep 20; echo survived) & kill -{signal} $PPID; wait");
        let reader = thread::spawn(move || fs::read_to_string(pipe).unwrap());
        // The sandbox would not let the program write to the pipe.
        let words = "compare rps --no-sandbox -- sh -c".split(' ');
        // The tests may inherit a signal as ignored. Unlike a shell, Perl can undo that.
        let mut compare = Command::new("perl");
        compare
            .args(["-e", &format!("$SIG{{{signal}}} = 'DEFAULT'; exec @ARGV"), RUNNER])
            .args(words);
        let seen = finish(compare.arg(script).current_dir(&here).env("TMPDIR", scratch.path()));
        assert_eq!((seen.code, &*reader.join().unwrap()), (Some(130), ""), "{signal}");
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0, "{signal}");
    }
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let script = r#"trap '' HUP; "$0" compare rps --cases 1 -- sh -c 'kill -HUP $PPID; "$0" run rps -' "$0""#;
    assert_eq!(shell(folder(&[]).path(), script).code, Some(0));
}

#[test]
fn a_picture_is_replaced_whole_or_not_at_all() {
    let here = folder(&[("old.svg", "<svg/>")]);
    let old = here.path().join("old.svg");
    symlink(&old, here.path().join("link.svg")).unwrap();
    let draw = r#""$0" explain rps --example --svg link.svg"#;
    assert_eq!(shell(here.path(), &format!("trap '' XFSZ; ulimit -f 1; {draw}")).code, Some(2));
    assert_eq!(fs::read_to_string(&old).unwrap(), "<svg/>");
    assert_eq!(shell(here.path(), draw).code, Some(0));
    assert!(fs::read_to_string(&old).unwrap().contains("rps, part 2"));
    assert_eq!(fs::read_dir(&here).unwrap().count(), 2);
}

#[test]
fn json_keeps_the_controls_of_a_name_as_escapes() {
    let here = folder(&[("a\x7f\u{9b}", "A Y")]);
    let seen = finish(command("run rps a\x7f\u{9b} --json").current_dir(&here));
    assert!(seen.stdout.contains(r#""input":"a\u007f\u009b""#), "{seen:?}");
}

#[test]
fn bash_completes_a_puzzle_and_then_files() {
    let here = folder(&[("rounds.txt", "")]);
    for (words, expected) in [
        ("run r", "rps\n"),
        ("run rps r", "rounds.txt\n"),
        ("run 2022/2 r", "rounds.txt\n"),
        ("run rps --q", "--quiet\n"),
    ] {
        let script = format!(
            r#"eval "$("$0" completions bash)"; COMP_WORDS=(puzzles {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _puzzles puzzles "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let seen = finish(Command::new("bash").args(["-c", &script, RUNNER]).current_dir(&here));
        assert!(seen.stdout.split(' ').any(|word| word.trim() == expected.trim()), "{seen:?}");
        assert_eq!(seen.stdout.contains("rps"), expected == "rps\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for words in ["--help", "--version", "list", "gen rps", "trace rps --example --part 1"] {
        assert_eq!(
            finish(command(words).stdout(fs::File::create("/dev/full").unwrap())).code,
            Some(2),
            "{words}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn one_thread_does_the_work_if_no_other_can_start() {
    let words = "run monkey-market monkey-market/real-size.txt --quiet";
    let alone = finish(command(words).env("RUST_MIN_STACK", (1u64 << 60).to_string()));
    assert_eq!((alone.code, alone.stdout), (Some(0), crate::puzzles(words).stdout));
}

#[test]
fn each_finding_has_its_next_step() {
    let script = r#"echo "Part 1: $("$0" run rps - --part 1 --quiet)0"; sleep 20"#;
    let mut compare = command("compare rps --cases 0 --timeout 2 -- sh -c");
    let project = folder(&[]);
    let seen = finish(compare.args([script, RUNNER]).current_dir(&project));
    let has = |text| seen.stdout.contains(text);
    assert!(has("--save failing.txt") && has("--timeout 20"), "{seen:?}");
}

#[test]
fn an_unclear_part_shows_both_lines_and_asks_for_a_label() {
    let script = r#"echo "subtotal $("$0" run rps - --part 1 --quiet)"; echo 'Answer: 0'"#;
    let mut compare = command("compare rps --cases 0 --part 1 -- sh -c");
    let project = folder(&[]);
    let seen = finish(compare.args([script, RUNNER]).current_dir(&project));
    let has = |text| seen.stdout.contains(text);
    assert!(has("  subtotal 15\n  Answer: 0\n") && has("`Part 1: ANSWER`"), "{seen:?}");
    assert_eq!(seen.code, Some(1));
}

#[test]
fn after_a_timeout_a_number_that_no_part_took_is_shown() {
    let script = r#"cat > in; [ "$(wc -l < in)" -lt 9 ] || sleep 20; cksum < in | cut -d ' ' -f 1"#;
    let mut compare = command("compare rps --cases 2 --timeout 2 -- sh -c");
    let project = folder(&[]);
    let seen = finish(compare.arg(script).current_dir(&project));
    let has = |text| seen.stdout.contains(text);
    assert!(has("were not taken as an answer") && has("compare rps --part 2"), "{seen:?}");
}
