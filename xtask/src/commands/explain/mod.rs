//! `explain`: how an answer comes about.

mod svg;
mod tables;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Chart, Explanation, Fact, Workbench};
use serde_json::{Value, json};

use crate::input::{Choice, Fallback};
use crate::table::Row;
use crate::terminal::{self, BOLD, GOOD};
use crate::{Status, parts};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles explain whirlpool input.txt --part 3 --svg grid.svg")]
pub struct Args {
    /// The puzzle
    #[arg(ignore_case = true)]
    pub puzzle: &'static Row,
    #[command(flatten)]
    input: Choice,
    /// Explain this part alone
    #[arg(long, value_name = "N", value_parser = parts::parse)]
    part: Option<Part>,
    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,
    /// Also draw a chart of each part into this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn execute<P: Workbench>(args: &Args) -> Result<Status> {
    let explain = P::EXPLAINER.with_context(|| format!("{} has no explanation", P::NAME))?;
    let parts = parts::chosen::<P>(args.part)?;
    args.input.warn_of_unread_pipe();
    let input = args.input.read::<P>(Fallback::Example)?;
    let puzzle = input.parse::<P>(&input.text()?)?;
    let explain =
        |part| puzzle.solve(part).and_then(|answer| Ok((answer, explain(&puzzle, part)?)));
    let explained: Vec<_> = parts.into_iter().map(|part| (part, explain(part))).collect();

    // The picture comes first, so that it is there even if the reader of the text leaves early.
    let charts = explained.iter().filter_map(|(part, explained)| {
        Some((format!("{}, part {part}", P::NAME), &explained.as_ref().ok()?.1.chart))
    });
    let charts: Vec<(_, &Chart)> = charts.collect();
    if let Some(path) = &args.svg
        && !charts.is_empty()
    {
        let is_input = path
            .canonicalize()
            .is_ok_and(|path| fs::canonicalize(&input.name).is_ok_and(|input| input == path));
        ensure!(!is_input, "--svg names the input; choose another file");
        fs::write(path, svg::draw(&charts)?)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }

    let mut status = Status::Fine;
    let mut out = terminal::stdout();
    for (at, (part, explained)) in explained.iter().enumerate() {
        let number = part.number();
        match explained {
            Ok((answer, explanation)) if args.json => {
                let (answer, facts) = (answer.to_string(), facts(explanation));
                writeln!(
                    out,
                    "{}",
                    json!({"puzzle": P::NAME, "part": number, "answer": answer, "facts": facts})
                )?;
            }
            Ok((answer, Explanation { summary, tables, .. })) => {
                let gap = if at == 0 { "" } else { "\n" };
                writeln!(
                    out,
                    "{gap}{BOLD}{}, part {part}:{BOLD:#} {GOOD}{answer}{GOOD:#}",
                    P::NAME
                )?;
                writeln!(out, "{}\n\n{}", summary.join("\n"), tables::lay_out(tables))?;
            }
            Err(reason) => {
                if args.json {
                    writeln!(
                        out,
                        "{}",
                        json!({"puzzle": P::NAME, "part": number, "error": reason.to_string()})
                    )?;
                }
                terminal::error(parts::no_answer(*part, reason));
                status = Status::Refused;
            }
        }
    }
    Ok(status)
}

fn facts(explanation: &Explanation) -> Value {
    let value = |fact: &Fact| match fact {
        Fact::Count(count) => json!(count),
        Fact::Text(text) => json!(text),
        Fact::List(numbers) => json!(numbers),
    };
    explanation.facts.iter().map(|(key, fact)| (*key, value(fact))).collect()
}
