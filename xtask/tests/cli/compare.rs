//! The runner itself stands in for the user's program where it can, since it runs everywhere.

use crate::{Session, command, finish};

fn compare_with_runner(options: &str, arguments: &str) -> Session {
    let mut compare = command(&format!("compare {options} --"));
    finish(compare.arg(env!("CARGO_BIN_EXE_puzzles")).args(arguments.split(' ')))
}

#[test]
fn a_right_program_agrees_however_it_reads() {
    for (options, arguments) in [
        ("rps rps/utf-16.txt", "run rps -"),
        ("rps --part 2", "run rps {} --quiet"),
        ("rps --as inputs/rps.txt", "run rps --quiet"),
        // This file exists here too, but must mean the scratch copy.
        ("rps --as rps/example.txt", "run rps ./rps/example.txt"),
    ] {
        let session = compare_with_runner(&format!("{options} --cases 3"), arguments);
        assert!(session.code == Some(0) && session.stdout.contains("right on all"), "{session}");
    }
}

#[test]
fn findings() {
    let sessions = [
        compare_with_runner("rps --part 1", "run rps - --part 2 --quiet"),
        compare_with_runner("whirlpool --part 3 --json", "run whirlpool - --part 1 --quiet"),
        compare_with_runner("rps --as in.txt", "run rps rps/example.txt"),
        compare_with_runner("rps", "run rps - --part 1"),
        compare_with_runner("rps", "run whirlpool -"),
        compare_with_runner("rps --as ../in.txt", "list"),
        compare_with_runner("whirlpool whirlpool/no-flow.txt", "list"),
    ];
    insta::assert_snapshot!(sessions.map(|session| session.to_string()).join("\n\n"));
}

#[cfg(unix)]
mod with_a_shell {
    use std::process::Command;
    use std::{fs, thread};

    use super::*;

    /// `$0` is the runner.
    fn compare_with_script(options: &str, script: &str) -> Command {
        let mut compare = command(&format!("compare {options} -- sh -c"));
        compare.args([script, env!("CARGO_BIN_EXE_puzzles")]);
        compare
    }

    #[test]
    fn findings() {
        let sessions = [
            (
                "rps rps/no-final-newline.txt",
                r#"while read -r a; do echo "$a"; done | "$0" run rps - || echo 0"#,
            ),
            ("rps --as in", r#"[ $(wc -l < in) = 2500 ] && "$0" run rps in"#),
            ("rps --timeout 0.2 --json", "yes"),
        ];
        let sessions = sessions
            .map(|(options, script)| finish(&mut compare_with_script(options, script)).to_string());
        insta::assert_snapshot!(sessions.join("\n\n"));
    }

    #[test]
    fn ctrl_c_leaves_no_process_behind() {
        // Reading a named pipe ends when the last process that holds it open has.
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let script = "exec > pipe; (sleep 20; echo survived) & kill -INT $PPID; wait";
        let reader = thread::spawn(move || fs::read_to_string(pipe).unwrap());
        let session = finish(compare_with_script("rps", script).current_dir(&folder));
        assert_eq!((session.code, &*reader.join().unwrap()), (Some(130), ""));
    }
}
