//! The engine's jobs for the page's worker. A job and its report are JSON, as `page/src/jobs.ts`
//! describes them. **This crate is internal** to the workspace.

#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use puzzle_engine::inspect::inspect;
use puzzle_engine::trace::{self, Request};
use puzzle_engine::{Entry, Input, Look, Part, Stage, check, explain, probes, recognize, solve};
use puzzle_kit::characters::without_file_marks;
use puzzle_kit::decode::decode;
use puzzle_kit::excerpt::escape;
use puzzle_table::PUZZLES;
use serde::Deserialize;
use serde_json::{json, to_string};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(doing: &str, done: usize, total: usize);
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case", deny_unknown_fields)]
enum Job {
    List { most_bytes: usize },
    Open { puzzle: Option<String>, name: String },
    Solve { puzzle: String },
    Check { puzzle: String, part: usize, answer: String },
    Probes { puzzle: String, part: usize },
    JudgeProbes { puzzle: String, part: usize, answers: Vec<String> },
    Explain { puzzle: String, part: usize },
    Chart { puzzle: String, part: usize, look: Look },
    Trace { puzzle: String, part: usize, step: Option<usize>, choice: Option<String> },
    TraceText { puzzle: String, part: usize, step: Option<usize>, choice: Option<String> },
    Generate { puzzle: String, seed: u64, size: Option<usize> },
}

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Does a job on an input's bytes.
///
/// # Errors
///
/// With a message for the visitor.
#[wasm_bindgen]
pub fn run(job: &str, bytes: Vec<u8>) -> Result<String, String> {
    let input = Input { name: "the input".to_owned(), bytes };
    let report = serde_json::from_str(job).map_err(Into::into).and_then(|job| report(job, &input));
    report.map_err(|error| escape(&error.to_string()))
}

fn report(job: Job, input: &Input) -> Outcome<String> {
    let find = |name: &str| puzzle_table::find(name).ok_or("there is no such puzzle");
    let numbered = |part| Part::new(part).ok_or("there is no such part");
    let progress = &|Stage { doing, done, total }| report_progress(doing, done, total);
    Ok(match job {
        Job::List { most_bytes } => {
            let list =
                |puzzle @ Entry { name, source, author, url, example, parts, .. }: &Entry| {
                    let tools: Vec<_> =
                        puzzle.all_parts().iter().map(|&part| puzzle.tools(part)).collect();
                    json!({
                        "name": name, "source": source, "author": author, "url": url, "example": example,
                        "parts": parts, "sizes": puzzle.sizes(most_bytes), "tools": tools,
                    })
                };
            to_string(&PUZZLES.iter().map(list).collect::<Vec<_>>())?
        }
        Job::Open { puzzle, name } => {
            let text = decode(&input.bytes).unwrap_or_default();
            let chosen = puzzle.as_deref().map(find).transpose()?;
            let puzzle = chosen.or_else(|| recognize(PUZZLES, &text));
            let inspected = inspect(puzzle.map(|puzzle| puzzle.among(PUZZLES)).as_ref(), input)?;
            json!({ "name": escape(&name), "text": without_file_marks(&text), "inspected": inspected }).to_string()
        }
        Job::Solve { puzzle } => {
            to_string(&solve::solve(find(&puzzle)?, input, None, &Duration::default)?)?
        }
        Job::Check { puzzle, part, answer } => {
            let (puzzle, part) = (find(&puzzle)?, numbered(part)?);
            to_string(&check::check(puzzle, input, None, part, &answer, progress)?)?
        }
        Job::Probes { puzzle, part } => {
            let listed = probes::list(find(&puzzle)?, numbered(part)?)?;
            json!({ "probes": listed, "assumption": probes::assumption(numbered(part)?) })
                .to_string()
        }
        Job::JudgeProbes { puzzle, part, answers } => {
            to_string(&probes::judge(find(&puzzle)?, numbered(part)?, &answers)?)?
        }
        Job::Explain { puzzle, part } => {
            to_string(&explain::explain(find(&puzzle)?, input, Some(numbered(part)?))?[0])?
        }
        Job::Chart { puzzle, part, look } => {
            let explained = explain::explain(find(&puzzle)?, input, Some(numbered(part)?))?;
            to_string(&explain::figure(&explained[0], look)?)?
        }
        Job::Trace { puzzle, part, step, choice } => {
            let request = Request { part: numbered(part)?, step, choice: choice.as_deref() };
            to_string(&trace::table(find(&puzzle)?, input, request, progress)?)?
        }
        Job::TraceText { puzzle, part, step, choice } => {
            let request = Request { part: numbered(part)?, step, choice: choice.as_deref() };
            let mut text = String::new();
            trace::trace(find(&puzzle)?, input, request, progress, &mut |row| {
                text.extend([&row.tab_separated(), "\n"]);
            })?;
            to_string(&text)?
        }
        Job::Generate { puzzle, seed, size } => to_string(&find(&puzzle)?.generate(seed, size)?)?,
    })
}
