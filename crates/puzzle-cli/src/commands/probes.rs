//! `probes`: small inputs that each test one rule, to run by hand.

use anyhow::{Context, Result, anyhow};
use puzzle_engine::probes::{FailedProbe, ListedProbe, Probed, assumption, judge, list};
use puzzle_engine::working::counted;
use puzzle_engine::{Entry, Error, Part, Verdict};
use puzzle_kit::excerpt::quote;
use textwrap::indent;

use crate::arguments;
use crate::mistakes::Detail;
use crate::status::Status;
use crate::terminal::{self, BAD, BOLD, DIM, GOOD, wrap};
use crate::{mistakes, suggest};

const EXAMPLES: &str = "\
Examples:
  puzzles probes whirlpool --part 1
  puzzles probes whirlpool --part 1 --number 1 > probe.txt
  puzzles probes whirlpool --part 1 --answers FIRST SECOND THIRD";

/// About how many characters the list shows of an input.
const PREVIEW: usize = 88;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle
    pub puzzle: String,
    /// The part to test
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Part,
    /// Print only the input of this probe
    #[arg(long, value_name = "K", allow_hyphen_values = true, conflicts_with = "answers")]
    number: Option<String>,
    /// Judge what your program gave for each probe, in order, with spaces between. Give `crash` if it printed no answer. You may stop early
    #[arg(long, value_name = "VALUE", num_args = 0.., allow_negative_numbers = true)]
    answers: Option<Vec<String>>,
    /// Print JSON objects
    #[arg(long)]
    json: bool,
}

pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    let part = args.part;
    if let Some(answers) = &args.answers {
        let probed = judge_arguments(answers, puzzle, part)?;
        if args.json {
            terminal::print_json(&probed)?;
        } else {
            terminal::print(verdict(&probed, answers.len(), puzzle, part))?;
        }
        return Ok(Status::fine_if(probed.verdict == Verdict::Right));
    }
    let probes = list(puzzle, part)?;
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
        (None, false) => terminal::print(listing(&probes, puzzle, part))?,
    }
    Ok(Status::Fine)
}

/// On a command line, a bad answer is often a list that was not separated by spaces.
fn judge_arguments(answers: &[String], puzzle: &Entry, part: Part) -> Result<Probed> {
    let probes = list(puzzle, part)?;
    let refuse = |typed: &str| {
        anyhow!(
            "--answers must be whole numbers, one for each of the {} probes; {} is not a whole \
             number. If your program printed no number, give `crash`",
            probes.len(),
            quote(typed)
        )
    };
    for (typed, probe) in answers.iter().zip(&probes) {
        // `110,120` could be one number, but not if 110 is this probe's answer.
        let first = typed.split_once([',', ' ']).map(|(first, _)| first);
        if first == Some(&probe.answer.to_string()) {
            return Err(refuse(typed));
        }
    }
    match judge(puzzle, part, answers) {
        Err(Error::NotANumber(typed)) => Err(refuse(&typed)),
        judged => Ok(judged?),
    }
}

fn listing(probes: &[ListedProbe], puzzle: &Entry, part: Part) -> String {
    let mut lines = vec![
        "Run your program on each input, in order. Its answers tell which rule it breaks."
            .to_owned(),
        wrap("", &assumption(part)),
        "Below, `/` is a new line.".to_owned(),
    ];
    for ListedProbe { number, rule, tests, input, answer, .. } in probes {
        lines.push(format!("\n{number:>2}. {BOLD}{}{BOLD:#}: {tests}", rule.id));
        let (shown, is_whole) = preview(input);
        lines.push(format!("    {DIM}input{DIM:#}   {shown}"));
        if !is_whole {
            lines.push(format!("            {DIM}(`--number {number}` gives it whole){DIM:#}"));
        }
        lines.push(format!("    {DIM}answer{DIM:#}  {answer}"));
    }
    let command = suggest::probes(puzzle, part);
    lines.push(format!("\nTo save the first input:\n  {command} --number 1 > probe.txt"));
    lines.push(format!("To judge your program's answers:\n  {command} --answers FIRST SECOND ..."));
    lines.join("\n")
}

/// An input on one line, with each run of equal lines counted, and whether that is all of it. A long
/// one loses lines from its middle.
fn preview(input: &str) -> (String, bool) {
    const SEPARATOR: &str = " / ";
    let lines: Vec<_> = input.lines().collect();
    let mut runs: Vec<_> = lines.chunk_by(|first, second| first == second).map(counted).collect();
    let length =
        |runs: &[String]| runs.iter().map(|run| run.len() + SEPARATOR.len()).sum::<usize>();
    if length(&runs) <= PREVIEW + SEPARATOR.len() {
        return (runs.join(SEPARATOR), true);
    }
    let head = (1..runs.len()).rfind(|&end| length(&runs[..end]) <= PREVIEW / 3).unwrap_or(1);
    let fits = |&start: &usize| length(&runs[..head]) + length(&runs[start..]) <= PREVIEW;
    let tail = (head + 1..runs.len()).find(fits).unwrap_or(runs.len());
    runs.splice(head..tail, ["...".to_owned()]);
    (runs.join(SEPARATOR), false)
}

fn verdict(probed: &Probed, given: usize, puzzle: &Entry, part: Part) -> String {
    let style = if probed.verdict == Verdict::Right { GOOD } else { BAD };
    let headline = format!("{style}{}{style:#}", probed.headline);
    let broken = probed.broken.as_ref().filter(|_| !probed.wants_more);
    let mut lines = vec![match broken {
        Some(broken) if !probed.is_explained && !broken.is_crash => {
            mistakes::with_rule_id(&headline, broken)
        }
        _ => wrap("", &headline),
    }];
    lines.extend(probed.summary.iter().map(|sentence| wrap("", sentence)));
    let (mut paragraphs, command) = (vec![lines.join("\n")], suggest::probes(puzzle, part));
    if probed.wants_more {
        paragraphs.push(format!(
            "To save the next input:\n  {command} --number {} > probe.txt",
            given + 1
        ));
    } else if let Some(FailedProbe { number, input, working }) = &probed.failed {
        let mut named = mistakes::describe(&probed.mistakes, &[], Detail::Hint);
        if probed.is_explained {
            paragraphs.append(&mut named);
            paragraphs.extend(broken.map(mistakes::describe_rule_briefly));
        } else {
            paragraphs.extend(broken.map(mistakes::describe_rule));
        }
        paragraphs.push(format!("The input of probe {number}:\n{}", indent(input, "  ")));
        paragraphs.extend(working.as_ref().and_then(mistakes::describe_working));
        if !named.is_empty() {
            paragraphs.push("Known mistakes that fit so far:".to_owned());
            paragraphs.extend(named);
        }
        let save = format!("{command} --number {number} > probe.txt");
        let trace = suggest::command("trace", puzzle, Some("probe.txt".as_ref()), part);
        paragraphs.push(match working.as_ref().filter(|_| puzzle.tools(part).trace) {
            Some(working) => {
                let options = mistakes::trace_options(working);
                format!("To save this input, and see every step:\n  {save}\n  {trace}{options}")
            }
            None => format!("To save this input:\n  {save}"),
        });
    } else {
        paragraphs.extend(after_passing(probed, puzzle));
    }
    paragraphs.join("\n\n")
}

fn after_passing(probed @ &Probed { part, .. }: &Probed, puzzle: &Entry) -> Option<String> {
    let mut steps = Vec::new();
    if let Some(part) = probed.next_part {
        let command = suggest::probes(puzzle, part);
        steps.push(format!("To test that code, run the probes of part {part}:\n  {command}"));
    }
    if puzzle.tools(part).compare {
        let compare = suggest::compare(puzzle, None, part);
        steps.push(format!(
            "To try more inputs, type this where you run your program:\n  {compare}"
        ));
    }
    (!steps.is_empty()).then(|| steps.join("\n"))
}
