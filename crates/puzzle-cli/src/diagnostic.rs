//! Shows errors, and refused inputs as rustc shows refused code.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use puzzle_engine::solve::PartResult;
use puzzle_engine::{Error, Refusal};
use puzzle_kit::excerpt::escape;

use crate::status::Status;
use crate::terminal;

/// Stands in for the path while rendering. Escaped text never holds a private-use character.
const PLACE: &str = "\u{e000}";

/// Shows an error, and gives the status that it leads to.
#[must_use]
pub fn report(error: &anyhow::Error) -> Status {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        // If stderr is gone, there is nowhere left to complain.
        _ = usage.print();
        return Status::Refused;
    }
    match error.downcast_ref() {
        Some(Error::Refused(refusal)) => terminal::tell(render(refusal)),
        Some(Error::BadOption { option, valid }) => {
            terminal::error(escape(&format!("--{option} {valid}")));
        }
        Some(error @ Error::Lacks { .. }) => {
            terminal::error(error);
            terminal::note("\"Growing it\" in docs/new-puzzle.md says how to add that");
        }
        Some(error @ Error::NotComparable { .. }) => {
            terminal::error(error);
            terminal::note("`--part` compares one other part alone");
        }
        _ => terminal::error(escape(&format!("{error:#}"))),
    }
    Status::Refused
}

/// Shows why each part without an answer has none.
pub(crate) fn report_unanswered<'a, T: 'a>(
    parts: impl IntoIterator<Item = &'a PartResult<T>>,
) -> Status {
    let errors = parts.into_iter().filter_map(|part| part.get().err());
    errors.map(|error| report(&error.into())).max().unwrap_or(Status::Fine)
}

fn render(refusal: &Refusal) -> String {
    let Refusal { input, error, .. } = refusal;
    let excerpt = error.excerpt();
    let line = Snippet::source(&excerpt.text)
        .path(PLACE)
        .line_start(error.line())
        .annotation(AnnotationKind::Primary.span(excerpt.mark.clone()));
    let report = Level::ERROR
        .primary_title(error.cause())
        .element(line)
        .element(Level::HELP.message(refusal.hint()));
    let rendered = Renderer::styled().term_width(1000).render(&[report]);

    // The renderer counts columns in the excerpt, which is cut and escaped. Put in the file's.
    let place = format!("{}:{}:{}", escape(input), error.line(), error.column());
    let relocate = |line: &str| match line.split_once(PLACE) {
        Some((arrow, _)) => format!("{arrow}{place}"),
        None => line.to_owned(),
    };
    rendered.lines().map(relocate).collect::<Vec<_>>().join("\n")
}
