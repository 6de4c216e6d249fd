//! Finds the input of each part, and the answers that are recorded for it.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Result, anyhow, bail, ensure};
use dunce::canonicalize;
use pathdiff::diff_paths;
use puzzle_engine::recorded::Record;
use puzzle_engine::{Entry, Error, Input, Part};
use puzzle_kit::decode::decode;
use puzzle_kit::family::{Family, part_of};

use crate::{checkout, diagnostic, input, terminal};

/// The arguments that choose an input.
#[derive(clap::Args)]
pub struct InputArgs {
    /// The input, or `-` for standard input [default: inputs/PUZZLE.txt, or else the example]
    pub file: Option<PathBuf>,
    /// Use the built-in example
    #[arg(long, conflicts_with = "file")]
    pub example: bool,
}

impl InputArgs {
    /// Where the input of one part is, or of each.
    pub fn find<'a>(
        &self,
        puzzle: &'a Entry,
        part: Option<Part>,
        fallback: Fallback,
    ) -> Result<Sources<'a>> {
        static WARNING: Once = Once::new();
        if let Some(file) = &self.file {
            return Sources::named(puzzle, file, part);
        }
        if input::stdin_is_redirected().unwrap_or(false) {
            let warning = "standard input was not read; pass `-` as the FILE to read it";
            WARNING.call_once(|| terminal::warning(warning));
        }
        if self.example {
            Sources::example(puzzle, part)
        } else {
            Sources::usual(puzzle, part, fallback)
        }
    }
}

/// Where a part's input is.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    BuiltIn,
    File(PathBuf),
    /// The file to save.
    Missing(PathBuf),
}

/// What to do when there is no FILE, and no part has an input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    Example,
    /// For output in which the example's answers could be taken for the user's.
    Refuse,
}

pub struct Sources<'a> {
    puzzle: &'a Entry,
    /// The parts to work on, in order. There is at least one.
    pub parts: Vec<(Part, Source)>,
    /// The family that they belong to, if any.
    family: Option<Family>,
}

impl<'a> Sources<'a> {
    /// One file. Its name may tell its part.
    pub fn named(puzzle: &'a Entry, file: &Path, part: Option<Part>) -> Result<Self> {
        let parts = puzzle.chosen(part.or(part_of(file)))?;
        // With links, only one of these may lie in `inputs`: the file as it was typed, or the real one.
        let paths = [Some(file.to_owned()), canonicalize(file).ok()].into_iter().flatten();
        let beside =
            paths.filter_map(|path| Some(Family::of_input(path.parent()?.parent()?, puzzle.name)));
        let mut families =
            [usual_family(puzzle)].into_iter().chain(beside).chain(example_family(puzzle));
        let family = families.find(|own| parts.iter().any(|&part| is_input(file, own, part)));
        let parts = parts.into_iter().map(|part| (part, Source::File(file.to_owned()))).collect();
        Ok(Self { puzzle, parts, family })
    }

    pub fn example(puzzle: &'a Entry, part: Option<Part>) -> Result<Self> {
        let family = example_family(puzzle);
        let source = |part| family.as_ref()?.own_input(part).map(Source::File);
        let parts = puzzle.chosen(part)?.into_iter();
        let parts = parts.map(|part| (part, source(part).unwrap_or(Source::BuiltIn))).collect();
        Ok(Self { puzzle, parts, family })
    }

    /// The files in `inputs`.
    pub fn usual(puzzle: &'a Entry, part: Option<Part>, fallback: Fallback) -> Result<Self> {
        let (parts, family) = (puzzle.chosen(part)?, usual_family(puzzle));
        let shown = terminal::path(&family.shared_path());
        if has_input(&family, puzzle) {
            let source = |part| {
                family.input(part).map_or(Source::Missing(family.own_path(part)), Source::File)
            };
            let parts: Vec<_> = parts.into_iter().map(|part| (part, source(part))).collect();
            let shared = Source::File(family.shared_path());
            if fallback == Fallback::Example && parts.iter().any(|(_, own)| *own == shared) {
                terminal::note(format_args!("reading {shown}; pass a FILE to read another"));
            }
            return Ok(Self { puzzle, parts, family: Some(family) });
        }
        if let Some(record) = family.answers() {
            let record = terminal::path(&record);
            terminal::warning(format_args!("{record} is not checked, since {shown} is missing"));
        }
        let advice = format!("pass a FILE or `-`, or save your input as {shown}");
        ensure!(fallback == Fallback::Example, "no input: {advice}");
        terminal::note(format_args!(
            "this is the built-in example; pass a FILE, or save your input as {shown}"
        ));
        Self::example(puzzle, part)
    }

    /// The input of the first part.
    pub fn read_first(&self) -> Result<Input> {
        self.read(&self.parts[0].1)
    }

    fn read(&self, source: &Source) -> Result<Input> {
        match source {
            Source::File(path) => input::read(path),
            Source::BuiltIn => Ok(Input::example(self.puzzle)),
            Source::Missing(path) => bail!("no input: save it as {}", path.display()),
        }
    }

    /// Reads each input once, and gives it to `parse`. A bad input, or a parser that panics, stops the
    /// work only if there is no other input. Otherwise it is why the parts of that input have no answer.
    pub fn parse<T>(
        &self,
        parse: impl Fn(&Input) -> Result<T>,
    ) -> Result<BTreeMap<&Source, Result<T, String>>> {
        let sources: BTreeSet<_> = self.parts.iter().map(|(_, source)| source).collect();
        let mut parsed = BTreeMap::new();
        for &source in &sources {
            let result = self.read(source).and_then(|input| {
                let result = catch_unwind(AssertUnwindSafe(|| parse(&input)));
                result.unwrap_or_else(|_| Err(anyhow!("the parser has panicked on {}", input.name)))
            });
            match result {
                Err(error) if sources.len() == 1 => return Err(error),
                Err(ref error) if matches!(error.downcast_ref(), Some(Error::Refused(_))) => {
                    _ = diagnostic::report(error);
                }
                _ => (),
            }
            parsed.insert(source, result.map_err(|error| format!("{error:#}")));
        }
        Ok(parsed)
    }

    /// The recorded answers, less those of a part that is given another file than its own input.
    pub fn read_record(&self) -> Result<Option<Record>> {
        let Some(family) = &self.family else { return Ok(None) };
        let Some(path) = family.answers() else { return Ok(None) };
        let mut record = Record::read(self.puzzle, &input::read(&path)?)?;
        for (part, source) in &self.parts {
            if matches!(source, Source::File(file) if !is_input(file, family, *part)) {
                record.forget(*part);
            }
        }
        Ok(Some(record))
    }
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Its name, if it is a part's own file.
    pub fn own_name(&self) -> Option<String> {
        self.path().filter(|path| part_of(path).is_some()).map(|path| path.display().to_string())
    }
}

/// The puzzle for a job that takes one example. A part may have its own.
pub fn with_example_of(puzzle: &Entry, part: Option<Part>) -> Result<Entry> {
    let sources = Sources::example(puzzle, part)?;
    let is_shared = sources.parts.iter().all(|(_, source)| *source == sources.parts[0].1);
    ensure!(is_shared, "the parts have different examples, so name one with --part");
    let example = sources.read_first()?;
    let text = decode(&example.bytes).map_err(|error| example.refusal(error))?;
    let mut puzzle = puzzle.clone();
    puzzle.example = text.replace("\r\n", "\n").leak();
    Ok(puzzle)
}

/// That of the current folder if it has an input, or else that of the checkout around it.
fn usual_family(puzzle: &Entry) -> Family {
    let own = Family::of_input(Path::new(""), puzzle.name);
    let root = in_checkout("").filter(|_| !has_input(&own, puzzle));
    root.map_or(own, |root| Family::of_input(&root, puzzle.name))
}

fn example_family(puzzle: &Entry) -> Option<Family> {
    let folder = in_checkout(&format!("crates/{}", puzzle.name));
    folder.filter(|_| !puzzle.is_reference).map(|folder| Family::of_example(&folder))
}

/// The way from here to a folder of the checkout.
fn in_checkout(folder: &str) -> Option<PathBuf> {
    diff_paths(checkout::root()?.join(folder), env::current_dir().ok()?)
}

fn has_input(family: &Family, puzzle: &Entry) -> bool {
    puzzle.all_parts().iter().any(|&part| family.input(part).is_some())
}

/// Whether a file is a part's input, by any path.
fn is_input(file: &Path, family: &Family, part: Part) -> bool {
    let real = |path: &Path| canonicalize(path).ok().filter(|_| path != Path::new("-"));
    family.input(part).is_some_and(|input| real(file).is_some() && real(&input) == real(file))
}
