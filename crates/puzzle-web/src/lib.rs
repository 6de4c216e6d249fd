//! The engine's jobs for the page's worker. A job and its report are JSON, as `page/src/jobs.ts`
//! describes them. **This crate is internal** to the workspace.

#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use puzzle_engine::trace::{Request, trace};
use puzzle_engine::{Entry, Error, Input, PUZZLES, Part, Stage, check, explain, solve};
use puzzle_kit::characters::without_file_marks;
use puzzle_kit::decode::decode;
use puzzle_kit::excerpt::escape;
use serde::Deserialize;
use serde_json::{Value, json, to_string};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(doing: &str, done: usize, total: usize);
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "kebab-case", deny_unknown_fields)]
enum Job {
    List,
    Open { puzzle: Option<String>, name: String },
    Solve { puzzle: String },
    Check { puzzle: String, part: usize, answer: String },
    Explain { puzzle: String, part: usize },
    Trace { puzzle: String, part: usize, step: Option<usize>, choice: Option<String> },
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
    let find = |name: &str| puzzle_engine::find(name).ok_or("there is no such puzzle");
    let numbered = |part| Part::new(part).ok_or("there is no such part");
    let progress = &|Stage { doing, done, total }| report_progress(doing, done, total);
    Ok(match job {
        Job::List => to_string(PUZZLES)?,
        Job::Open { puzzle, name } => {
            open(puzzle.as_deref().map(find).transpose()?, input, &name)?.to_string()
        }
        Job::Solve { puzzle } => {
            to_string(&solve::solve(find(&puzzle)?, input, None, &Duration::default)?)?
        }
        Job::Check { puzzle, part, answer } => {
            to_string(&check::check(find(&puzzle)?, input, numbered(part)?, &answer, progress)?)?
        }
        Job::Explain { puzzle, part } => {
            let explained = explain::explain(find(&puzzle)?, input, Some(numbered(part)?))?;
            to_string(&(&explained[0], explain::picture(&explained)?))?
        }
        Job::Trace { puzzle, part, step, choice } => {
            let request = Request { part: numbered(part)?, step, choice: choice.as_deref() };
            let mut rows = Vec::new();
            let traced = trace(find(&puzzle)?, input, request, progress, &mut |row| {
                rows.push(to_string(&row));
            })?;
            let rows = rows.into_iter().collect::<Result<Vec<_>, _>>()?;
            format!("[{},[{}]]", to_string(&traced)?, rows.join(","))
        }
        Job::Generate { puzzle, seed, size } => to_string(&find(&puzzle)?.generate(seed, size)?)?,
    })
}

/// Which puzzle an input is for, and whether that puzzle accepts it.
fn open(chosen: Option<&'static Entry>, input: &Input, name: &str) -> Outcome<Value> {
    let puzzle = chosen.or_else(|| puzzle_engine::recognize(&input.bytes));
    let refusal = match input.validate(puzzle) {
        Err(Error::Refused(refusal)) => Some(refusal),
        other => other.map(|()| None)?,
    };
    Ok(json!({
        "name": escape(name),
        "text": decode(&input.bytes).as_deref().map(without_file_marks).unwrap_or_default(),
        "puzzle": puzzle.map(|puzzle| puzzle.name),
        "comments": puzzle.and_then(|puzzle| input.skipped_comments(puzzle)),
        "refusal": refusal,
    }))
}
