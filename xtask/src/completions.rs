//! `completions`: a script that completes the command line in a shell.

use anyhow::Result;
use clap_complete::Shell;
use puzzle_cli::status::Status;
use puzzle_cli::terminal;
use puzzle_table::PUZZLES;

use crate::own_puzzles::OwnPuzzle;

/// The generated function offers puzzles for every argument. This one offers files after the first.
const BASH_FILES: &str = r#"
_puzzles() {
    _puzzles_generated "$@"
    local word current="${COMP_WORDS[COMP_CWORD]}"
    [[ $current == -* || $COMP_CWORD -lt 3 ]] && return
    for word in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
        case $word in PUZZLES)
            local IFS=$'\n'
            compopt -o filenames 2>/dev/null
            COMPREPLY=($(compgen -f -- "$current"))
        esac
    done
}
"#;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  eval \"$(puzzles completions bash)\"")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn execute(args: &Args, mut command_line: clap::Command, own: &[OwnPuzzle]) -> Result<Status> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command_line, "puzzles", &mut script);
    let mut script = String::from_utf8(script)?;
    if args.shell == Shell::Bash {
        let names = PUZZLES.iter().flat_map(|puzzle| [Some(puzzle.name), puzzle.alias]).flatten();
        let names = names.chain(own.iter().map(|puzzle| &*puzzle.name));
        let names: Vec<_> = names.map(|name| name.replace('-', "[-_]")).collect();
        script = script.replacen("_puzzles()", "_puzzles_generated()", 1)
            + &BASH_FILES.replace("PUZZLES", &names.join("|"));
    }
    terminal::print_exactly(script.as_bytes())?;
    Ok(Status::Fine)
}
