//! Shows errors, and refused inputs as rustc shows refused code.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use puzzle_kit::ParseError;
use puzzle_kit::excerpt::escape;

use crate::terminal;

/// Stands in for the path while rendering. Escaped text never holds a private-use character.
const PLACE: &str = "\u{e000}";

/// An input that a puzzle does not accept.
#[derive(Debug, thiserror::Error)]
#[error("{input}: {error}")]
pub struct RefusedInput {
    pub input: String,
    pub error: ParseError,
    /// Another puzzle that does accept it.
    pub fits: Option<&'static str>,
}

pub fn report(error: &anyhow::Error) {
    match error.downcast_ref::<RefusedInput>() {
        Some(refused) => terminal::tell(refused.render()),
        None => terminal::error(escape(&format!("{error:#}"))),
    }
}

impl RefusedInput {
    fn render(&self) -> String {
        let Self { input, error, fits } = self;
        let excerpt = error.excerpt();
        let line = Snippet::source(&excerpt.text)
            .path(PLACE)
            .line_start(error.line())
            .annotation(AnnotationKind::Primary.span(excerpt.mark.clone()));
        let hint = match fits {
            Some(other) => format!("this is a valid input for {other}; did you mean that puzzle?"),
            None => error.hint().to_owned(),
        };
        let report = Level::ERROR
            .primary_title(error.cause())
            .element(line)
            .element(Level::HELP.message(hint));
        let rendered = Renderer::styled().term_width(1000).render(&[report]);

        // The renderer counts columns in the excerpt, which is cut and escaped. Put in the file's.
        let place = format!("{}:{}:{}", escape(input), error.line(), error.column());
        let relocate = |line: &str| match line.split_once(PLACE) {
            Some((arrow, _)) => format!("{arrow}{place}"),
            None => line.to_owned(),
        };
        rendered.lines().map(relocate).collect::<Vec<_>>().join("\n")
    }
}
