//! `explain`: how an answer comes about.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use puzzle_engine::explain::{Account, Explained, explain, picture};
use puzzle_engine::solve::PartResult;
use puzzle_engine::{Entry, Part};

use crate::arguments;
use crate::sources::{Fallback, InputArgs};
use crate::status::Status;
use crate::terminal::{self, BOLD, GOOD};
use crate::{diagnostic, input, meter, output_files, tables};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzles explain whirlpool input.txt --part 3 --svg grid.svg")]
pub struct Args {
    /// The puzzle
    pub puzzle: String,
    #[command(flatten)]
    input: InputArgs,
    /// Explain only this part
    #[arg(long, value_name = "N", value_parser = arguments::part)]
    part: Option<Part>,
    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,
    /// Also draw a chart of each part into this file; `-` prints the chart instead of the text
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
}

pub fn execute(args: &Args, puzzle: &Entry) -> Result<Status> {
    let prints_picture = args.svg.as_deref() == Some(Path::new("-"));
    ensure!(!(prints_picture && args.json), "`--svg -` and --json cannot share standard output");
    let picture_file = args.svg.as_deref().filter(|_| !prints_picture);
    picture_file.map(output_files::ensure_replaceable_by_svg).transpose()?;
    let sources = args.input.find(puzzle, args.part, Fallback::Example)?;
    let only = if let [(part, _)] = sources.parts[..] { Some(part) } else { None };
    let mut by_input = sources.parse(|input| {
        let explained = meter::watch(|_| explain(puzzle, input, only))?;
        input::note_comments(puzzle, input);
        Ok(explained)
    })?;
    let mut explained = Vec::new();
    for (part, source) in &sources.parts {
        match by_input.get_mut(source).expect("each source is parsed") {
            Ok(all) => explained.extend(all.extract_if(.., |own| own.part.part == *part)),
            Err(why) => {
                let part = PartResult::new(*part, Err(why.as_str().into()));
                explained.push(Explained { puzzle: puzzle.name, part });
            }
        }
    }

    if args.svg.is_some()
        && let Some(svg) = picture(&explained)?
    {
        match picture_file {
            Some(path) => output_files::write_svg(path, &svg)?,
            None => terminal::print_exactly(svg.as_bytes())?,
        }
    }
    if args.json {
        explained.iter().try_for_each(terminal::print_json)?;
    } else if !prints_picture {
        let texts: Vec<_> = explained.iter().filter_map(text).collect();
        (!texts.is_empty()).then(|| terminal::print(texts.join("\n\n"))).transpose()?;
    }
    Ok(diagnostic::report_unanswered(explained.iter().map(|explained| &explained.part)))
}

fn text(Explained { puzzle, part }: &Explained) -> Option<String> {
    let (part, Account { answer, summary, tables, .. }) = part.get().ok()?;
    let heading = format!("{BOLD}{puzzle}, part {part}:{BOLD:#} {GOOD}{answer}{GOOD:#}");
    Some(format!("{heading}\n{}\n\n{}", summary.join("\n"), tables::lay_out(tables)))
}
