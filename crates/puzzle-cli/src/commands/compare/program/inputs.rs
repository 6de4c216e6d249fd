//! Finds the user's inputs in their project.

use std::fs;
use std::path::{Path, PathBuf};

use pathdiff::diff_paths;
use puzzle_engine::Entry;
use puzzle_engine::compare::input_test;

use super::invocation::Invocation;
use super::paths::is_in_build;
use super::plan::{Plan, StandIn};

/// The most files that are read.
const READ: usize = 2000;

/// The files that look like a real input. In a copy, each case will take their place.
pub fn find_inputs(puzzle: &Entry, plan: &mut Plan) -> Vec<PathBuf> {
    let (lengths, is_input) = input_test(puzzle);
    let likely = plan.files.iter().filter(|(_, length)| lengths.contains(length)).take(READ);
    let mut inputs: Vec<_> = likely.map(|(path, _)| path.clone()).collect();
    inputs.retain(|path| fs::read(path).is_ok_and(|bytes| is_input(&bytes)));
    for input in &inputs {
        plan.entries.entry(input.clone()).and_modify(|stand_in| *stand_in = StandIn::Case);
    }
    inputs
}

/// The different inputs that the command names, or else those nearest to its program. Build folders
/// come last, since they hold copies. Each is a path from the current folder.
pub fn nearest_inputs(inputs: &[PathBuf], invocation: &Invocation) -> Vec<PathBuf> {
    let Invocation { here, root, named, fixed_name, .. } = invocation;
    let sources = || named.iter().rev().filter(|path| !inputs.contains(path));
    let program = sources().find(|path| path.is_file()).and_then(|path| path.parent());
    let program = program.or(sources().next().map(PathBuf::as_path)).unwrap_or(here);
    let route = |from: &Path, to: &PathBuf| diff_paths(to, from).unwrap_or_else(|| to.clone());
    let distance = |input: &PathBuf| {
        let is_named = named.contains(input) || fixed_name.as_ref() == Some(input);
        let steps = route(program, input).components().count();
        (is_in_build(root, input), if is_named { 0 } else { steps })
    };
    let least = inputs.iter().map(distance).min();
    let mut nearest: Vec<_> =
        inputs.iter().filter(|input| Some(distance(input)) == least).collect();
    nearest.sort();
    nearest.dedup_by_key(|input| fs::read(input).ok());
    nearest.into_iter().map(|input| route(here, input)).collect()
}
