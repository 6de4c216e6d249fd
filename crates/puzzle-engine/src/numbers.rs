//! Whole numbers as people and programs write them.

use std::ops::Range;

use puzzle_kit::excerpt::escape;

use crate::error::Error;

/// What may stand between groups of three digits. `1,234` could be one number or two, so a text
/// can be read in each of these ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Grouping {
    /// Commas, underscores, apostrophes and no-break spaces.
    Marks,
    None,
    Spaces,
    Dots,
}

impl Grouping {
    pub const ALL: [Self; 4] = [Self::Marks, Self::None, Self::Spaces, Self::Dots];

    fn marks(self) -> &'static [char] {
        match self {
            Self::Marks => &[',', '_', '\'', '\u{2019}', '\u{a0}', '\u{2009}', '\u{202f}'],
            Self::None => &[],
            Self::Spaces => &[' '],
            Self::Dots => &['.'],
        }
    }
}

/// A number in a text.
pub(crate) struct Number {
    pub place: Range<usize>,
    /// With its sign, and without grouping or leading zeros; `None` if it has a fraction.
    pub digits: Option<String>,
}

/// Every number in `text`. Floating point, as in `15.0` and `1.5e+01`, counts where it is whole.
pub(crate) fn numbers(text: &str, grouping: Grouping) -> impl Iterator<Item = Number> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let first_digit = end + text[end..].find(|c: char| c.is_ascii_digit())?;
        let before_sign = text[..first_digit].strip_suffix(['-', '\u{2212}']);
        let before_sign = before_sign
            .filter(|before| !before.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
        let (size, rest) = unsigned(&text[first_digit..], grouping);
        end = text.len() - rest.len();
        let digits = size.map(|size| match (size.trim_start_matches('0'), before_sign) {
            ("", _) => "0".to_owned(),
            (size, Some(_)) => format!("-{size}"),
            (size, None) => size.to_owned(),
        });
        Some(Number { place: before_sign.map_or(first_digit, str::len)..end, digits })
    })
}

/// The digits of the number that opens `text`, if it is whole, and what follows it.
fn unsigned(text: &str, grouping: Grouping) -> (Option<String>, &str) {
    let (first, mut rest) = split_digits(text);
    let mut whole = first.to_owned();
    while let Some((group, after)) = rest.strip_prefix(grouping.marks()).map(split_digits)
        && first.len() <= 3
        && group.len() == 3
    {
        whole += group;
        rest = after;
    }
    let has_digits = |&(digits, _): &(&str, _)| !digits.is_empty();
    let fraction = rest.strip_prefix('.').map(split_digits).filter(has_digits);
    let (fraction, rest) = fraction.unwrap_or(("", rest));
    let exponent = rest.strip_prefix(['e', 'E']).unwrap_or("");
    if let Some((_, after)) = exponent.strip_prefix('-').map(split_digits).filter(has_digits) {
        return (None, after);
    }
    let (digits, after) = split_digits(exponent.trim_start_matches('+'));
    let (places, rest) = digits.parse::<u8>().map_or((0, rest), |places| (places.into(), after));
    let fraction = fraction.trim_end_matches('0');
    ((fraction.len() <= places).then(|| format!("{whole}{fraction:0<places$}")), rest)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

/// The whole number that a user has typed or pasted.
pub(crate) struct Typed {
    pub digits: String,
    /// If the text may stand for another number, a sentence on how it was read.
    pub doubt: Option<String>,
}

/// `14.000` is 14000 in much of the world, but a program may print 14 like that. So the dot groups
/// digits, unless the other reading is `right`.
pub(crate) fn typed(text: &str, right: i128) -> Result<Typed, Error> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Error::EmptyAnswer);
    }
    // JavaScript prints a `BigInt` with an `n`.
    let bare = text.strip_prefix('+').unwrap_or(text).trim_end_matches('n');
    let read = |grouping| {
        numbers(bare, grouping).next().filter(|number| number.place == (0..bare.len()))?.digits
    };
    let usual = read(Grouping::Marks).or_else(|| read(Grouping::Spaces));
    let size = bare.trim_start_matches(['-', '\u{2212}']);
    let dots_may_group = !size.starts_with('0') && !size.contains(['e', 'E']);
    let dotted =
        read(Grouping::Dots).filter(|dotted| dots_may_group && usual.as_ref() != Some(dotted));
    let (digits, dot) = match (usual, dotted) {
        (Some(usual), Some(_)) if usual == right.to_string() => (usual, "is a decimal point"),
        (_, Some(dotted)) if bare.matches('.').count() == 1 => (dotted, "groups digits"),
        (Some(digits), _) if bare.contains(['e', 'E']) && digits.ends_with('0') => {
            let doubt = format!("`{text}` may be rounded. Print your answer with all its digits.");
            return Ok(Typed { doubt: (digits != right.to_string()).then_some(doubt), digits });
        }
        (Some(digits), _) | (_, Some(digits)) => return Ok(Typed { digits, doubt: None }),
        (None, None) => return Err(Error::NotANumber(text.to_owned())),
    };
    let doubt =
        format!("`{text}` can be read in two ways. It was read as {digits}: the dot {dot}.");
    Ok(Typed { digits, doubt: Some(doubt) })
}

/// `text` with `stand_in` in place of a number, however that is grouped and even if it is escaped.
pub(crate) fn replace(text: &str, digits: &str, stand_in: &str) -> String {
    let marks = Grouping::ALL.into_iter().flat_map(Grouping::marks);
    let marks: Vec<_> =
        marks.flat_map(|mark| [mark.to_string(), escape(&mark.to_string())]).collect();
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        replaced += &rest[..start];
        let (group, after_group) = split_digits(&rest[start..]);
        // Read on, group by group, while the digits so far are the start of the number.
        let (mut wanted, mut after) =
            (digits.strip_prefix(group.trim_start_matches('0')), after_group);
        while let Some(left) = wanted.filter(|left| !left.is_empty()) {
            let next = marks.iter().find_map(|mark| after.strip_prefix(mark)).map(split_digits);
            let Some((group, after_next)) = next.filter(|(group, _)| !group.is_empty()) else {
                break;
            };
            (wanted, after) = (left.strip_prefix(group), after_next);
        }
        let is_found = wanted == Some("");
        replaced += if is_found { stand_in } else { group };
        rest = if is_found { after } else { after_group };
    }
    replaced + rest
}

/// A count with commas between its groups of digits.
pub(crate) fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, right: i128) -> Option<(String, bool)> {
        typed(text, right).ok().map(|typed| (typed.digits, typed.doubt.is_some()))
    }

    #[test]
    fn a_typed_number_is_whole_however_it_is_grouped() {
        for text in ["9241", " 9,241 ", "9_241", "9 241", "+009241", "9241.0", "9241n", "9.241E3"] {
            assert_eq!(read(text, 0), Some(("9241".into(), false)), "{text}");
        }
        for text in
            ["", "-", "9.24", "0.241", "92,41", "9241,000", "-2,1,-1,3", "1.25e1", ",241", "--1"]
        {
            assert_eq!(read(text, 0), None, "{text}");
        }
        assert_eq!(read("\u{2212}1,000", 0), Some(("-1000".into(), false)));
    }

    #[test]
    fn a_number_is_replaced_however_it_is_grouped() {
        for number in ["1234567", "1,234,567", "12,34,567", "1.234.567", r"1\u{202f}234\u{202f}567"]
        {
            assert_eq!(replace(&format!("1 {number}.0"), "1234567", "?"), "1 ?.0", "{number}");
        }
        let others = "12345678 91234567 1234, 567 123456";
        assert_eq!(replace(others, "1234567", "?"), others);
    }

    #[test]
    fn one_dot_before_three_digits_is_in_doubt_and_so_is_a_rounded_number() {
        for (text, right, digits, is_in_doubt) in [
            ("16.894.083.306", 0, "16894083306", false),
            ("14.000.000", 14, "14000000", false),
            ("1400.000", 0, "1400", false),
            ("14.610", 14, "14610", true),
            ("-14.000", 0, "-14000", true),
            ("14.000", 14, "14", true),
            ("1.6894e+10", 16_894_083_306, "16894000000", true),
            ("1.4e+03", 1400, "1400", false),
        ] {
            assert_eq!(read(text, right), Some((digits.into(), is_in_doubt)), "{text}");
        }
    }
}
