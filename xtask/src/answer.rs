//! An answer as a user or their program writes it.

use std::fmt;
use std::str::FromStr;

use puzzle_kit::workbench::Diagnosis;

use crate::terminal::BOLD;

/// A whole number of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// In decimal, without grouping or leading zeros.
    digits: String,
}

impl Answer {
    /// The value. One that does not fit is clamped, and is then still beyond every real answer.
    pub fn value(&self) -> i128 {
        let clamped = if self.digits.starts_with('-') { i128::MIN } else { i128::MAX };
        self.digits.parse().unwrap_or(clamped)
    }
}

impl FromStr for Answer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (sign, rest) = match text.strip_prefix(['-', '\u{2212}']) {
            Some(rest) => ("-", rest),
            None => ("", text.strip_prefix('+').unwrap_or(text)),
        };
        // Languages that compute in floating point print 15 as `15.0`.
        let rest = rest.strip_suffix(".0").unwrap_or(rest);
        let groups: Vec<_> = rest.split([',', '_', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
        let is_digits =
            |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
        let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
        if !groups.iter().all(is_digits) || !(groups.len() == 1 || is_grouped) {
            return Err("an answer is a whole number, such as 9241 or 9,241");
        }
        let digits = match groups.concat().trim_start_matches('0') {
            "" => "0".to_owned(),
            digits => format!("{sign}{digits}"),
        };
        Ok(Self { digits })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.fmt(f)
    }
}

/// The mistakes behind a wrong answer, for people.
pub fn describe_mistakes(mistakes: &[Diagnosis]) -> String {
    let heading = match mistakes.len() {
        0 => "No known mistake leads to this answer.",
        1 => "This known mistake leads to exactly this answer:",
        _ => "Each of these known mistakes leads to exactly this answer:",
    };
    let describe = |Diagnosis { id, hint }: &_| format!("\n  {BOLD}{id}{BOLD:#}\n    {hint}");
    heading.to_owned() + &mistakes.iter().map(describe).collect::<String>()
}

/// The mistakes behind a wrong answer, for programs.
pub fn mistakes_json(mistakes: &[Diagnosis]) -> serde_json::Value {
    mistakes
        .iter()
        .map(|Diagnosis { id, hint }| serde_json::json!({"id": id, "hint": hint}))
        .collect()
}

#[test]
fn answers_are_whole_numbers_however_they_are_grouped() {
    let value = |text: &str| text.parse().ok().map(|answer: Answer| answer.value());
    for text in ["9241", " 9,241 ", "9_241", "9 241", "+009241", "9241.0"] {
        assert_eq!(value(text), Some(9241), "{text}");
    }
    for text in ["", "-", "9.241", "92,41", "9241,000", "-2,1,-1,3", "1e3", ",241"] {
        assert_eq!(value(text), None, "{text}");
    }
    assert_eq!(value("-1,000"), Some(-1000));
    assert_eq!(value(&"9".repeat(50)), Some(i128::MAX));
}
