//! A puzzle's [`Workbench`] without its types, so that each job is compiled once.

use puzzle_kit::ParseError;
use puzzle_kit::answer::Answer;
use puzzle_kit::puzzle::{NoAnswer, Part};
use puzzle_kit::workbench::{
    Change, Explanation, Measure, Mistake, Remark, Rows, Table, Variant, Workbench,
};

/// One variant of a known mistake. It is referred to by its place in [`AnyWorkbench::variants`].
pub(crate) struct VariantInfo {
    pub id: &'static str,
    pub hint: &'static str,
    pub detail: String,
    pub pairs: bool,
}

pub(crate) trait AnyWorkbench: Sync {
    fn variants(&self, part: Part) -> &[VariantInfo];
    /// Whether two variants change different fields of the settings.
    fn can_combine(&self, part: Part, first: usize, second: usize) -> bool;
    fn read(&self, text: &str) -> Result<Box<dyn PlainInput + '_>, ParseError>;
}

/// An input under the plain rules. The methods are those of [`Workbench`].
pub(crate) trait PlainInput: Send + Sync {
    /// The answer of a solver that has these variants of known mistakes.
    fn answer(&self, part: Part, variants: &[usize]) -> Result<Answer, NoAnswer>;
    fn size(&self) -> usize;
    fn other_measures(&self) -> Vec<Measure>;
    fn work(&self, part: Part) -> u64;
    fn keeps_promises(&self) -> bool;
    fn smaller(&self) -> Box<dyn Iterator<Item = String> + '_>;
    fn explain(&self, part: Part) -> Option<Result<Explanation, NoAnswer>>;
    fn count_steps(&self, part: Part) -> Result<usize, NoAnswer>;
    fn trace(&self, part: Part, choice: Option<&str>, rows: Rows<'_>);
    fn open_step(&self, part: Part, step: usize, rows: Rows<'_>);
    fn working(&self, part: Part, has_rows: bool) -> Option<Table>;
    fn remark(&self, part: Part, choice: Option<&str>, step: Option<usize>) -> Option<Remark>;
}

pub(crate) fn of<P: Workbench>() -> Box<dyn AnyWorkbench> {
    let mut typed = Typed::<P> { infos: Vec::new(), changes: Vec::new() };
    for part in P::parts() {
        let (mut infos, mut changes) = (Vec::new(), Vec::new());
        let mistakes =
            P::mistakes(part).into_iter().filter(|mistake| mistake.parts.contains(&part));
        for Mistake { id, hint, pairs, variants, .. } in mistakes {
            for Variant { detail, change } in variants {
                infos.push(VariantInfo { id, hint, detail, pairs });
                changes.push(change);
            }
        }
        typed.infos.push(infos);
        typed.changes.push(changes);
    }
    Box::new(typed)
}

/// Both lists are by part, and then by variant.
struct Typed<P: Workbench> {
    infos: Vec<Vec<VariantInfo>>,
    changes: Vec<Vec<Change<P::Settings>>>,
}

impl<P: Workbench> Typed<P> {
    fn settings(&self, part: Part, variants: &[usize]) -> P::Settings {
        let mut settings = P::Settings::default();
        for &variant in variants {
            self.changes[part.index()][variant](&mut settings);
        }
        settings
    }
}

impl<P: Workbench> AnyWorkbench for Typed<P> {
    fn variants(&self, part: Part) -> &[VariantInfo] {
        &self.infos[part.index()]
    }

    fn can_combine(&self, part: Part, first: usize, second: usize) -> bool {
        // Of two changes to one field, the later would win.
        self.settings(part, &[first, second]) == self.settings(part, &[second, first])
    }

    fn read(&self, text: &str) -> Result<Box<dyn PlainInput + '_>, ParseError> {
        Ok(Box::new(TypedInput { workbench: self, input: P::parse_plainly(text)? }))
    }
}

struct TypedInput<'a, P: Workbench> {
    workbench: &'a Typed<P>,
    input: P::Plain,
}

impl<P: Workbench> PlainInput for TypedInput<'_, P> {
    fn answer(&self, part: Part, variants: &[usize]) -> Result<Answer, NoAnswer> {
        P::answer(&self.input, part, &self.workbench.settings(part, variants))
    }

    fn size(&self) -> usize {
        P::size(&self.input)
    }

    fn other_measures(&self) -> Vec<Measure> {
        P::other_measures(&self.input)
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

    fn working(&self, part: Part, has_rows: bool) -> Option<Table> {
        P::working(&self.input, part, has_rows)
    }

    fn remark(&self, part: Part, choice: Option<&str>, step: Option<usize>) -> Option<Remark> {
        P::remark(&self.input, part, choice, step)
    }
}
