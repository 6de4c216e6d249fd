//! `compare`: tests the user's own program, and hands back a small input on which it is wrong.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use puzzle_engine::Part;
use puzzle_engine::compare::{
    Compared, Finding, Options, PartVerdict, Verdict, WrongAnswer, compare,
};
use puzzle_kit::excerpt::{escape, shorten};

use crate::arguments::{self, PuzzleName};
use crate::program::{Invocation, Mirrored, Project};
use crate::status::Status;
use crate::terminal::{self, BAD, GOOD, wrap};
use crate::{causes, input, meter, output_files};

const EXAMPLES: &str = "\
Examples:
  puzzles compare rps -- python3 day2.py
  puzzles compare rps ../input.txt --part 1 -- java Main
  puzzles compare whirlpool --save small.txt -- ./solve {}

Type it where you always run your program. It runs in a scratch mirror of your project, with each
case in the place of your input and on standard input.";

/// The most lines of an input that are shown.
const LINES: usize = 40;

/// More runs side by side would gain little, and each has a mirror of its own.
const MOST_LANES: usize = 8;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    puzzle: PuzzleName,
    /// Your own input [default: the one nearest to your program]
    file: Option<PathBuf>,
    /// Expect this part alone
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Option<Part>,
    /// The seed of the first generated input
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = 30)]
    cases: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
    /// Also put each case at this relative path
    #[arg(long = "as", value_name = "NAME")]
    fixed_name: Option<PathBuf>,
    /// Keep the input on which your program fails, in this new file
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Your program. `{}` stands for the path of the case
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let time = typed.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a timeout is a number of seconds above 0")
}

pub fn execute(args: &Args) -> Result<Status> {
    let Args { puzzle, part, seed, cases, timeout, .. } = *args;
    ensure!(
        args.save.as_deref() != Some(Path::new("-")),
        "--save takes a file; --json prints the input"
    );
    args.save.as_deref().map(output_files::ensure_free).transpose()?;
    let named = args.file.as_deref().map(input::read).transpose()?;
    let invocation =
        Invocation::new(&args.command, args.file.as_deref(), args.fixed_name.as_deref())?;
    let project = meter::watch(|_| Project::survey(&puzzle, &invocation));
    let file = match named {
        Some(file) => Some(file),
        None => project.nearest_input(&invocation)?.as_deref().map(input::read).transpose()?,
    };

    let lanes = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_LANES);
    let options = Options { file: file.as_ref(), part, seed, cases, timeout, lanes };
    let program = Mirrored::new(invocation, project)?;
    let compared = meter::watch(|progress| compare(&puzzle, &program, options, progress))?;
    drop(program);

    file.inspect(|file| input::note_comments(&puzzle, file));
    if args.json {
        terminal::print_json(&compared)?;
    } else {
        terminal::print(text(&compared))?;
    }
    if let Some((path, finding)) = args.save.as_ref().zip(compared.finding.as_ref()) {
        output_files::create(path, &finding.bytes)?;
        terminal::note(format_args!("saved the input as {}", terminal::path(path)));
    }
    Ok(Status::fine_if(compared.verdict == Verdict::Agree))
}

fn text(compared: &Compared) -> String {
    let Compared { cases, seed, file, parts, note, .. } = compared;
    let with_file = match file {
        Some(file) if compared.ran_file => format!(", with your input {}", escape(file)),
        _ => String::new(),
    };
    let count = if *cases == 1 { "1 case".to_owned() } else { format!("{cases} cases") };
    let mut summary = vec![format!("Ran {count} (seed {seed}){with_file}.")];
    summary.extend(parts.iter().map(verdict));
    summary.extend(note.iter().map(|note| wrap("", note)));

    let mut findings: Vec<_> = parts.iter().filter_map(|part| part.finding.as_ref()).collect();
    findings.dedup();
    let paragraphs = [summary.join("\n")].into_iter().chain(findings.into_iter().flat_map(finding));
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn verdict(&PartVerdict { part, verdict, right_on_file, .. }: &PartVerdict) -> String {
    let (style, word, rest) = match (verdict, right_on_file) {
        (Verdict::Agree, _) => (GOOD, "right", ""),
        (Verdict::Disagree, Some(true)) => (BAD, "wrong", ", although right on your input"),
        (Verdict::Disagree, Some(false)) => (BAD, "wrong", ", on your input too"),
        (Verdict::Disagree, None) => (BAD, "wrong", ""),
        (Verdict::Missing, _) => (BAD, "missing", ""),
        (Verdict::Failed, _) => (BAD, "failed", ""),
        (Verdict::Timeout, _) => (BAD, "timed out", ""),
    };
    format!("  part {part}: {style}{word}{style:#}{rest}")
}

fn finding(finding: &Finding) -> Vec<String> {
    let Finding { reason, origin, wrong, hint, stdout, stderr, .. } = finding;
    let mut paragraphs =
        vec![format!("Your program {BAD}{reason}{BAD:#} on {}:", escape(origin)), case(finding)];
    let Some(WrongAnswer { expected, got, line, mistakes, combinations, .. }) = wrong else {
        for (name, end) in
            [("output", stdout), ("stderr", stderr)].into_iter().filter(|(_, end)| !end.is_empty())
        {
            paragraphs.push(format!("The end of its {name}:\n  {}", end.replace('\n', "\n  ")));
        }
        paragraphs.extend(hint.iter().map(|hint| wrap("", hint)));
        return paragraphs;
    };
    paragraphs.push(format!("expected  {expected}\n     got  {got}, read from `{line}`"));
    let causes = causes::describe(mistakes, combinations, false);
    paragraphs.push(match causes.len() {
        0 => "No known mistake gives its answer on every case. `trace` shows each step for this input.",
        1 => "This gives its answer on every case:",
        _ => "Each of these gives its answer on every case:",
    }.to_owned());
    paragraphs.extend(causes);
    paragraphs
}

/// The input, and what about it cannot be seen.
fn case(Finding { input, bytes, .. }: &Finding) -> String {
    let shown = input
        .lines()
        .take(LINES)
        .map(|line| format!("  {}", shorten(line, 200)).trim_end().to_owned());
    let hidden = input.lines().skip(LINES).count();
    let remarks = [
        (hidden > 0).then(|| format!("{hidden} more lines; --save keeps them all")),
        (bytes != input.as_bytes()).then(|| "in the encoding of your input".to_owned()),
        input.contains("\r\n").then(|| "lines end with CRLF".to_owned()),
        (!input.ends_with(['\n', '\r'])).then(|| "no newline at the end".to_owned()),
    ];
    shown
        .chain(remarks.into_iter().flatten().map(|remark| format!("  ({remark})")))
        .collect::<Vec<_>>()
        .join("\n")
}
