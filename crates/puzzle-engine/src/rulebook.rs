//! A puzzle's plain rules and known mistakes, without their types.

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{Column, Explanation, Rows, Variant, Workbench};

/// One variant of a known mistake. It is referred to by its place in [`Rulebook::slips`].
pub(crate) struct Slip {
    pub id: &'static str,
    pub hint: &'static str,
    pub detail: String,
    pub pairs: bool,
}

pub(crate) trait Rulebook: Sync {
    fn slips(&self, part: Part) -> &[Slip];
    /// Whether two slips change different fields of the settings.
    fn can_combine(&self, part: Part, first: usize, second: usize) -> bool;
    fn witnesses(&self, part: Part) -> Vec<String>;
    fn read(&self, text: &str) -> Result<Box<dyn Plain + '_>, ParseError>;
    fn trace_columns(&self, part: Part) -> &'static [Column];
    fn opened_columns(&self) -> &'static [Column];
    fn choices(&self, part: Part) -> Option<&'static str>;
    fn is_choice(&self, typed: &str) -> bool;
}

/// An input under the plain rules. The methods are those of [`Workbench`].
pub(crate) trait Plain: Send + Sync {
    /// The answer of someone who makes these slips.
    fn answer(&self, part: Part, slips: &[usize]) -> Result<Answer, NoAnswer>;
    fn size(&self) -> usize;
    fn work(&self, part: Part) -> u64;
    fn keeps_promises(&self) -> bool;
    fn smaller(&self) -> Box<dyn Iterator<Item = String> + '_>;
    fn explain(&self, part: Part) -> Option<Result<Explanation, NoAnswer>>;
    fn count_steps(&self, part: Part) -> Result<usize, NoAnswer>;
    fn trace(&self, part: Part, choice: Option<&str>, rows: Rows<'_>);
    fn open_step(&self, part: Part, step: usize, rows: Rows<'_>);
}

pub(crate) fn of<P: Workbench>() -> Box<dyn Rulebook> {
    let mut book = Typed::<P> { slips: Vec::new(), variants: Vec::new() };
    for part in P::parts() {
        let (mut slips, mut variants) = (Vec::new(), Vec::new());
        for mistake in P::mistakes(part) {
            for variant in mistake.variants {
                let (id, hint, pairs) = (mistake.id, mistake.hint, mistake.pairs);
                slips.push(Slip { id, hint, pairs, detail: variant.detail.clone() });
                variants.push(variant);
            }
        }
        book.slips.push(slips);
        book.variants.push(variants);
    }
    Box::new(book)
}

/// Both lists are by part.
struct Typed<P: Workbench> {
    slips: Vec<Vec<Slip>>,
    variants: Vec<Vec<Variant<P::Settings>>>,
}

impl<P: Workbench> Typed<P> {
    fn settings(&self, part: Part, slips: &[usize]) -> P::Settings {
        let mut settings = P::Settings::default();
        for &slip in slips {
            (self.variants[part.index()][slip].change)(&mut settings);
        }
        settings
    }
}

impl<P: Workbench> Rulebook for Typed<P> {
    fn slips(&self, part: Part) -> &[Slip] {
        &self.slips[part.index()]
    }

    fn can_combine(&self, part: Part, first: usize, second: usize) -> bool {
        // Of two changes to one field, the later would win.
        self.settings(part, &[first, second]) == self.settings(part, &[second, first])
    }

    fn witnesses(&self, part: Part) -> Vec<String> {
        P::witnesses(part)
    }

    fn read(&self, text: &str) -> Result<Box<dyn Plain + '_>, ParseError> {
        Ok(Box::new(TypedInput { book: self, input: P::parse_plainly(text)? }))
    }

    fn trace_columns(&self, part: Part) -> &'static [Column] {
        P::trace_columns(part)
    }

    fn opened_columns(&self) -> &'static [Column] {
        P::OPENED_COLUMNS
    }

    fn choices(&self, part: Part) -> Option<&'static str> {
        P::choices(part)
    }

    fn is_choice(&self, typed: &str) -> bool {
        P::is_choice(typed)
    }
}

struct TypedInput<'a, P: Workbench> {
    book: &'a Typed<P>,
    input: P::Plain,
}

impl<P: Workbench> Plain for TypedInput<'_, P> {
    fn answer(&self, part: Part, slips: &[usize]) -> Result<Answer, NoAnswer> {
        P::answer(&self.input, part, &self.book.settings(part, slips))
    }

    fn size(&self) -> usize {
        P::size(&self.input)
    }

    fn work(&self, part: Part) -> u64 {
        P::work(&self.input, part)
    }

    fn keeps_promises(&self) -> bool {
        P::keeps_promises(&self.input)
    }

    fn smaller(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(P::smaller(&self.input))
    }

    fn explain(&self, part: Part) -> Option<Result<Explanation, NoAnswer>> {
        P::explain(&self.input, part)
    }

    fn count_steps(&self, part: Part) -> Result<usize, NoAnswer> {
        P::count_steps(&self.input, part)
    }

    fn trace(&self, part: Part, choice: Option<&str>, rows: Rows<'_>) {
        P::trace(&self.input, part, choice, rows);
    }

    fn open_step(&self, part: Part, step: usize, rows: Rows<'_>) {
        P::open_step(&self.input, part, step, rows);
    }
}
