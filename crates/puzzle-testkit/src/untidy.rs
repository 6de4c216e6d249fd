//! The accepted ways to save a file, in any combination.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const ABOVE: &[&str] = &[
    "\n",
    " \t\r\n",
    "# naïve, 1 2\n",
    " #\r",
    "#TODO!\u{2028}",
    "########\n",
    "\"# a, b\",,\n",
    ";;;\n",
    "```\n",
    "```text\r\n",
    "~~~\n",
];

/// One way to save a file. The line styles are used in turn.
#[derive(Clone, Debug)]
pub(crate) struct Untidiness {
    lines: Vec<LineStyle>,
    keeps_blank_lines: bool,
    has_final_newline: bool,
    has_ctrl_z: bool,
    encoding: Encoding,
}

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8 { mark: &'static str },
    Utf16 { order: fn(u16) -> [u8; 2] },
}

#[derive(Clone, Debug)]
struct LineStyle {
    above: &'static str,
    margin: &'static str,
    /// What is put between words, and how often it pads the line's end.
    gap: (&'static str, usize),
    /// At both ends of each word.
    invisible: &'static str,
    quote: &'static str,
    zeros: &'static str,
    lower_case: bool,
    comment: &'static str,
    end: &'static str,
}

pub(crate) fn untidiness() -> impl Strategy<Value = Untidiness> {
    // Half of the choices are the clean one, so that tidy and untidy lines mix.
    let or = |clean, others: &'static [&str]| prop_oneof![Just(clean), select(others)];
    let gaps = &["   ", "\t", "\u{a0}", " \u{202f}", "\u{3000}", ",", ";", ", ", " ; "];
    let line = (
        or("", ABOVE),
        or("", &["    ", "\t", "\u{a0}", "\u{2003}"]),
        (or(" ", gaps), 0..3usize),
        or("", &["\u{200b}", "\u{200e}", "\u{feff}", "\u{2066}"]),
        or("", &["\""]),
        or("", &["0", "000000000000000000000000"]),
        any::<bool>(),
        or("", &[" # 7", "\t#note", " ### a note"]),
        or("\n", &["\r\n", "\r", "\x0c", "\u{85}", "\u{2028}", "\u{2029}"]),
    )
        .prop_map(|(above, margin, gap, invisible, quote, zeros, lower_case, comment, end)| {
            LineStyle { above, margin, gap, invisible, quote, zeros, lower_case, comment, end }
        });
    let order = select(vec![u16::to_le_bytes as fn(u16) -> [u8; 2], u16::to_be_bytes]);
    let encoding = prop_oneof![
        select(&["", "\u{feff}"]).prop_map(|mark| Encoding::Utf8 { mark }),
        order.prop_map(|order| Encoding::Utf16 { order }),
    ];
    (vec(line, 1..6), any::<[bool; 3]>(), encoding).prop_map(
        |(lines, [keeps_blank_lines, has_final_newline, has_ctrl_z], encoding)| Untidiness {
            lines,
            keeps_blank_lines,
            has_final_newline,
            has_ctrl_z,
            encoding,
        },
    )
}

impl Untidiness {
    pub fn apply(&self, clean: &str) -> Vec<u8> {
        let lines = clean.lines().filter(|line| self.keeps_blank_lines || !line.is_empty());
        let styled = lines.zip(self.lines.iter().cycle()).map(|(line, style)| style.apply(line));
        let text: String = styled.collect();
        let text = if self.has_final_newline { &text } else { text.trim_end_matches(['\r', '\n']) };
        let text = text.to_owned() + if self.has_ctrl_z { "\x1a" } else { "" };
        match self.encoding {
            Encoding::Utf8 { mark } => (mark.to_owned() + &text).into(),
            Encoding::Utf16 { order } => {
                "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(order).collect()
            }
        }
    }
}

impl LineStyle {
    fn apply(&self, line: &str) -> String {
        let Self { above, margin, gap: (gap, padding), invisible, quote, comment, end, .. } = *self;
        let words = line.split(' ').filter(|word| !word.is_empty()).map(|word| {
            let zeros = if word.parse::<u64>().is_ok() { self.zeros } else { "" };
            let word = if self.lower_case { word.to_lowercase() } else { word.to_owned() };
            format!("{invisible}{quote}{zeros}{word}{quote}{invisible}")
        });
        let (words, padding) = (words.collect::<Vec<_>>().join(gap), gap.repeat(padding));
        format!("{above}{margin}{words}{padding}{margin}{comment}{end}")
    }
}
