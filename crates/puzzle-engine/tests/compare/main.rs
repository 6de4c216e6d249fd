//! `compare`, on programs that are closures.

#[path = "../common/mod.rs"]
mod common;
mod doubts;
mod generated;
mod line_ends;
mod pacing;
mod reading;
mod remarks;
mod three_parts;
mod verdicts;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use puzzle_engine::compare::{
    Captured, Compared, Ending, Options, Output, RunError, UserProgram, Verdict, compare,
};
use puzzle_engine::{Input, Part, UNWATCHED};

use common::find;

/// Gives its stdout, or else its stdout and stderr at a crash. An empty stderr stands for a hang.
/// What follows `<stderr>` in its stdout goes to stderr.
struct Fake<F>(F);

type Printed = Result<String, (String, String)>;

impl<F: Fn(&str) -> Printed + Sync> UserProgram for Fake<F> {
    fn run(&self, input: &[u8], _: Duration) -> Result<Captured, RunError> {
        let (ending, stdout, stderr) = match self.0(str::from_utf8(input)?) {
            Ok(text) => {
                let (stdout, stderr) = text.split_once("<stderr>").unwrap_or((&text, ""));
                (Ending::Finished, stdout.to_owned(), stderr.to_owned())
            }
            Err((stdout, stderr)) if stderr.is_empty() => (Ending::TimedOut, stdout, stderr),
            Err((stdout, stderr)) => (Ending::Crashed("with exit code 1".into()), stdout, stderr),
        };
        Ok(Captured { ending, stdout: output(&stdout), stderr: output(&stderr) })
    }
}

fn output(text: &str) -> Output {
    let mut output = Output::default();
    text.lines().for_each(|line| output.push(line, Duration::ZERO));
    output
}

fn own_input(puzzle: &str) -> Input {
    Input { name: "mine".into(), bytes: find(puzzle).unwrap().generate(77, None).unwrap().into() }
}

fn run(
    puzzle: &str,
    file: &Input,
    part: Option<Part>,
    program: impl Fn(&str) -> Printed + Sync,
) -> Compared {
    run_with_timeout(puzzle, file, part, &Fake(program), Duration::MAX, &Duration::default)
}

fn run_with_timeout(
    puzzle: &str,
    file: &Input,
    part: Option<Part>,
    program: &dyn UserProgram,
    timeout: Duration,
    now: &(dyn Fn() -> Duration + Sync),
) -> Compared {
    let options = Options {
        file: Some(file),
        saved_like: None,
        part,
        seed: 1,
        cases: 12,
        timeout,
        threads: 2,
        now,
    };
    compare(find(puzzle).unwrap(), program, options, UNWATCHED).unwrap()
}

fn rps(program: impl Fn(&str) -> Printed + Sync) -> Compared {
    run("rps", &own_input("rps"), None, program)
}

const ONE: [u64; 9] = [4, 8, 3, 1, 5, 9, 7, 2, 6];
const TWO: [u64; 9] = [3, 4, 8, 1, 5, 9, 2, 6, 7];
const MISTYPED: [u64; 9] = [3, 4, 8, 1, 5, 9, 2, 6, 8];
/// Wrong on every line, and no known mistake.
const STRANGE: [u64; 9] = [4, 6, 9, 3, 6, 11, 3, 8, 8];

fn scores(guide: &str, table: [u64; 9]) -> impl Iterator<Item = u64> {
    guide.lines().map(move |line| {
        table[usize::from(3 * (line.as_bytes()[0] - b'A') + line.as_bytes()[2] - b'X')]
    })
}

fn total(guide: &str, table: [u64; 9]) -> u64 {
    scores(guide, table).sum()
}

fn both(guide: &str) -> String {
    format!("{}\n{}", total(guide, ONE), total(guide, TWO))
}

fn verdicts(compared: &Compared) -> Vec<Verdict> {
    compared.parts.iter().map(|part| part.verdict).collect()
}

fn named(compared: &Compared) -> Vec<&str> {
    let wrong = compared.finding.as_ref().unwrap().wrong.as_ref().unwrap();
    wrong
        .mistakes
        .iter()
        .chain(wrong.combinations.iter().flatten())
        .map(|mistake| mistake.id)
        .collect()
}

/// Fills in `<1>`, `<2>`, `<1,>` and the like with grouped digits, `<n>` for the number of lines,
/// `<?>` for a number that differs in each run, `<word>`, the `<elf>`'s score, the `<first>` round's score, and each
/// round's as `<debug>` lines or a `<list>`. `<rounds>` has the input's lines too, and `<running>` the
/// totals of part 2.
fn fill(template: &str, guide: &str, two: [u64; 9]) -> String {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let noise = RUNS.fetch_add(7, Ordering::Relaxed);
    let mut text = template.replace("<n>", &guide.lines().count().to_string());
    for (part, total) in [(1, total(guide, ONE)), (2, total(guide, two))] {
        text = text.replace(&format!("<{part}>"), &total.to_string());
        for mark in [",", ".", " "] {
            let grouped = format!("{}{mark}{:03}", total / 1000, total % 1000);
            text = text.replace(
                &format!("<{part}{mark}>"),
                &if total < 1000 { total.to_string() } else { grouped },
            );
        }
    }
    let debug: Vec<_> = scores(guide, ONE).map(|score| score.to_string()).collect();
    let text = text.replace("<list>", &format!("[{}]", debug.join(", ")));
    let rounds: Vec<_> = guide.lines().zip(&debug).map(|(line, n)| format!("{line} {n}")).collect();
    let running = scores(guide, two).scan(0, |sum, score| {
        *sum += score;
        Some(format!("so far {sum}"))
    });
    let text = text.replace("<running>", &running.collect::<Vec<_>>().join("\n"));
    let text = text.replace("<rounds>", &rounds.join("\n"));
    let elf = total(guide, [4, 1, 7, 8, 5, 2, 3, 9, 6]).to_string();
    let text = text.replace("<first>", &debug[0]).replace("<elf>", &elf);
    let word = ["row", "column", "line"][guide.len() % 3];
    text.replace("<?>", &noise.to_string())
        .replace("<word>", word)
        .replace("<debug>", &debug.join("\n"))
}
