//! `probes`: small inputs that each test one rule, to run by hand.

use anyhow::{Context, Result};
use puzzle_engine::Part;
use puzzle_engine::probes::{ListedProbe, Probed, Verdict, assumption, judge, list};

use crate::arguments::{self, PuzzleName};
use crate::mistakes;
use crate::status::Status;
use crate::terminal::{self, BAD, BOLD, DIM, GOOD, wrap};

const EXAMPLES: &str = "\
Examples:
  puzzles probes whirlpool --part 1
  puzzles probes whirlpool --part 1 --number 1 > probe.txt
  puzzles probes whirlpool --part 1 --answers FIRST SECOND THIRD";

/// The most characters that the list shows of an input.
const PREVIEW: usize = 81;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    puzzle: PuzzleName,
    /// The part to test
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Part,
    /// Print only the input of this probe
    #[arg(long, value_name = "K", allow_hyphen_values = true, conflicts_with = "answers")]
    number: Option<String>,
    /// Judge what your program gave for each probe, in order, with spaces between. You may stop early
    #[arg(long, value_name = "VALUE", num_args = 0.., allow_negative_numbers = true)]
    answers: Option<Vec<String>>,
    /// Print JSON objects
    #[arg(long)]
    json: bool,
}

pub fn execute(args: &Args) -> Result<Status> {
    if let Some(answers) = &args.answers {
        let probed = judge(&args.puzzle, args.part, answers)?;
        if args.json {
            terminal::print_json(&probed)?;
        } else {
            terminal::print(verdict(&probed, answers.len(), args))?;
        }
        return Ok(Status::fine_if(probed.verdict == Verdict::Right));
    }
    let probes = list(&args.puzzle, args.part)?;
    match (&args.number, args.json) {
        (Some(typed), _) => {
            let probe = probes.iter().find(|probe| Ok(probe.number) == typed.parse());
            let probe =
                probe.with_context(|| format!("--number must be from 1 to {}", probes.len()))?;
            if args.json {
                terminal::print_json(probe)?;
            } else {
                terminal::print_exactly(probe.input.as_bytes())?;
            }
        }
        (None, true) => probes.iter().try_for_each(terminal::print_json)?,
        (None, false) => terminal::print(listing(&probes, args))?,
    }
    Ok(Status::Fine)
}

fn listing(probes: &[ListedProbe], args: &Args) -> String {
    let mut lines = vec![
        "Run your program on each input, in order. Its answers tell which rule it breaks."
            .to_owned(),
        wrap("", &assumption(args.part)),
        "Below, `/` is a new line, and `(x2)` means that the line is there twice.".to_owned(),
    ];
    for ListedProbe { number, rule, tests, input, answer, .. } in probes {
        lines.push(format!("\n{number:>2}. {BOLD}{}{BOLD:#}: {tests}", rule.id));
        lines.push(format!("    {DIM}input{DIM:#}   {}", preview(input)));
        lines.push(format!("    {DIM}answer{DIM:#}  {answer}"));
    }
    let command = command(args);
    lines.push(format!("\nTo save the first input:\n  {command} --number 1 > probe.txt"));
    lines.push(format!("To judge your program's answers:\n  {command} --answers FIRST SECOND ..."));
    lines.join("\n")
}

/// An input on one line, with each run of equal lines counted. A long one loses its middle.
fn preview(input: &str) -> String {
    let lines: Vec<_> = input.lines().collect();
    let runs = lines.chunk_by(|first, second| first == second).map(|run| match run.len() {
        1 => run[0].to_owned(),
        times => format!("{} (x{times})", run[0]),
    });
    let mut whole: Vec<_> = runs.collect::<Vec<_>>().join(" / ").chars().collect();
    if whole.len() > PREVIEW {
        whole.splice(PREVIEW / 3..whole.len() - PREVIEW * 2 / 3, " ... ".chars());
    }
    whole.into_iter().collect()
}

fn verdict(probed: &Probed, given: usize, args: &Args) -> String {
    let style = if probed.broken.is_some() { BAD } else { GOOD };
    let mut lines = vec![format!("{style}{}{style:#}", probed.headline)];
    lines.extend(probed.summary.iter().map(|sentence| wrap("", sentence)));
    let mut paragraphs = vec![lines.join("\n")];
    if probed.wants_more {
        paragraphs.push(format!(
            "To save the next input:\n  {} --number {} > probe.txt",
            command(args),
            given + 1
        ));
    } else if let Some(broken) = &probed.broken {
        paragraphs.push(mistakes::describe_rule(broken));
        let named = mistakes::describe(&probed.mistakes, &[], false);
        if !named.is_empty() {
            paragraphs.push(mistakes::introduce(named.len(), "the answers that you gave"));
            paragraphs.extend(named);
        }
    } else {
        let compare =
            terminal::command(["compare", args.puzzle.name, "--part", &args.part.to_string()]);
        paragraphs.push(format!("To try many more inputs, type this where you run your program:\n  {compare} -- YOUR COMMAND"));
    }
    paragraphs.join("\n\n")
}

fn command(args: &Args) -> String {
    terminal::command(["probes", args.puzzle.name, "--part", &args.part.to_string()])
}
