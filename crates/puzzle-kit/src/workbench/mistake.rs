//! Known mistakes, as changes to a puzzle's `Settings`.

use super::settings::{LinesRead, SumType};
use crate::puzzle::Part;

/// A mistake that solvers make.
pub struct Mistake<Settings> {
    /// The name. Programs rely on it, so it never changes.
    pub id: &'static str,
    /// What goes wrong, where that usually sits in code, and how to fix it.
    pub hint: &'static str,
    /// The forms that it takes.
    pub variants: Vec<Variant<Settings>>,
    /// Whether it is tried together with others.
    pub pairs: bool,
    /// The parts whose answer it can change.
    pub parts: &'static [Part],
}

/// One form of a mistake.
pub struct Variant<Settings> {
    /// What sets it apart.
    pub detail: String,
    /// Sets one field of the settings.
    pub change: Change<Settings>,
}

/// Changes the settings.
pub type Change<Settings> = Box<dyn Fn(&mut Settings) + Send + Sync>;

impl<Settings> Mistake<Settings> {
    /// A mistake that has no variant yet.
    #[must_use]
    pub fn new(id: &'static str, hint: &'static str) -> Self {
        Self { id, hint, variants: Vec::new(), pairs: true, parts: &Part::ALL }
    }

    /// Adds a variant.
    #[must_use]
    pub fn variant(
        mut self,
        detail: impl Into<String>,
        change: impl Fn(&mut Settings) + Send + Sync + 'static,
    ) -> Self {
        self.variants.push(Variant { detail: detail.into(), change: Box::new(change) });
        self
    }

    /// Adds a variant for each of `values`.
    #[must_use]
    pub fn variants<T: Copy + Send + Sync + 'static>(
        self,
        values: impl IntoIterator<Item = T>,
        detail: impl Fn(T) -> String,
        change: fn(&mut Settings, T),
    ) -> Self
    where
        Settings: 'static,
    {
        let add =
            |all: Self, value| all.variant(detail(value), move |settings| change(settings, value));
        values.into_iter().fold(self, add)
    }

    /// Leaves it out of the other parts, where trying it would only take time.
    #[must_use]
    pub fn only_in(self, parts: &'static [Part]) -> Self {
        Self { parts, ..self }
    }

    /// Keeps it out of pairs, for a mistake with so many variants that some pair would always fit.
    #[must_use]
    pub fn never_paired(self) -> Self {
        Self { pairs: false, ..self }
    }
}

/// The mistakes in reading a list of lines.
pub fn line_mistakes<Settings: 'static>(
    set: fn(&mut Settings, LinesRead),
) -> Vec<Mistake<Settings>> {
    let mistake = |id, hint, detail: &str, read| {
        Mistake::new(id, hint).variant(detail, move |settings| set(settings, read))
    };
    vec![
        mistake(
            "last-line-dropped",
            "Look at how you split the file. Cutting off the last piece, or waiting for a newline, \
             loses a line when the file has no final one. Trim the text, then split it.",
            "the last line is lost",
            LinesRead::SkippingLast,
        ),
        mistake(
            "first-line-dropped",
            "Look for a read before the loop, an index that starts at 1, or a CSV reader that takes \
             a header. A byte-order mark can also keep the first line from matching.",
            "the first line is lost",
            LinesRead::SkippingFirst,
        ),
        mistake(
            "last-line-twice",
            "A loop such as `while (!feof(f))` runs once more after the last read, with the old \
             values. Loop on the success of the read itself.",
            "the last line counts twice",
            LinesRead::LastTwice,
        ),
        mistake(
            "first-line-only",
            "Look for a `return` or `break` inside the loop over the lines, or a call that reads just \
             one line. Splitting on a line end that the file does not have, such as `\\r\\n`, also \
             leaves one line. A set of seen things that is never emptied can look the same.",
            "only the first line counts",
            LinesRead::FirstOnly,
        ),
        mistake(
            "last-line-only",
            "Look for `=` where `+=` belongs, or a total that is set to 0 inside the loop over the \
             lines. Start it once, before the loop, and add to it.",
            "only the last line counts",
            LinesRead::LastOnly,
        ),
    ]
}

/// A sum that is kept in 32 bits.
pub fn sum_overflow<Settings: 'static>(set: fn(&mut Settings, SumType)) -> Mistake<Settings> {
    Mistake::new(
        "sum-overflow",
        "Each number fits in 32 bits, but their sum does not. Look at the type of the total (`int`, \
         `i32`, a 32-bit array's `sum`, `| 0`), and add up in 64 bits.",
    )
    .variant("the sum wraps as a signed 32-bit integer", move |settings| set(settings, SumType::Signed32))
    .variant("the sum wraps as an unsigned 32-bit integer", move |settings| {
        set(settings, SumType::Unsigned32);
    })
}
