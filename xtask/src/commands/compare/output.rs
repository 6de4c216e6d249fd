//! What is kept of a program's output: the answers on stdout, and the end of stderr.

use std::collections::VecDeque;

use anstream::adapter::strip_str;
use puzzle_kit::excerpt::shorten;
use puzzle_kit::puzzle::Part;

use crate::answer::Answer;

const TIME_UNITS: &[&str] = &[
    "ns",
    "us",
    "µs",
    "μs",
    "ms",
    "s",
    "sec",
    "secs",
    "second",
    "seconds",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];
const TIME_WORDS: &[&str] = &["took", "time", "elapsed", "duration", "runtime"];

/// The answers that a program has printed. A later one replaces an earlier one.
#[derive(Default)]
pub struct Printed {
    labelled: [Option<Answer>; Part::ALL.len()],
    /// The last few lines that held a number and nothing else.
    bare: VecDeque<Answer>,
}

impl Printed {
    pub fn read(&mut self, line: &str) {
        let line = strip_str(line).to_string().to_lowercase();
        // A progress display starts its line again with CR.
        for line in line.split('\r') {
            let line = line.trim_start_matches('\u{feff}').trim();
            // With spaces in it, this is a row of numbers and not one with grouped digits.
            if let (false, Ok(answer)) = (line.contains(' '), line.parse()) {
                keep_last(&mut self.bare, answer, Part::ALL.len() + 1);
            } else {
                self.read_labelled(line);
            }
        }
    }

    fn read_labelled(&mut self, line: &str) {
        let starts_word = |&(at, _): &(usize, _)| !line[..at].ends_with(char::is_alphabetic);
        let mut end = line.len();
        for (at, _) in line.rmatch_indices('p').filter(starts_word) {
            if let Some((part, rest)) = label(&line[at..end]) {
                if let Some(answer) = first_answer(rest) {
                    self.labelled[part.index()] = Some(answer);
                }
                end = at;
            }
        }
    }

    /// The answer to `part`, where `expected` are the parts asked for of `all` that there are.
    pub fn answer(&self, part: Part, expected: &[Part], all: usize) -> Option<&Answer> {
        if let Some(answer) = &self.labelled[part.index()] {
            return Some(answer);
        }
        let is_open = |part: &&Part| self.labelled[part.index()].is_none();
        let open: Vec<_> = expected.iter().filter(is_open).collect();
        let (place, printed) = (open.iter().position(|&&open| open == part)?, self.bare.len());
        if self.labelled.iter().any(Option::is_some) {
            // Beside labels, bare numbers are answers only if they are just the missing ones.
            self.bare.get(place).filter(|_| printed == open.len())
        } else if printed > all {
            // Debugging output comes before the answers.
            self.bare.get(printed - open.len() + place)
        } else if printed == open.len() {
            self.bare.get(place)
        } else {
            self.bare.get(part.index())
        }
    }
}

/// `part 1`, `part_two`, `p3` and the like, and what follows.
fn label(text: &str) -> Option<(Part, &str)> {
    let rest = match text.strip_prefix("part") {
        Some(rest) => rest.trim_start_matches([' ', '_', '-', '#']),
        None => text.strip_prefix('p')?,
    };
    Part::ALL.into_iter().zip([["1", "one"], ["2", "two"], ["3", "three"]]).find_map(
        |(part, names)| {
            let rest = names.iter().find_map(|name| rest.strip_prefix(name))?;
            (!rest.starts_with(char::is_alphanumeric)).then_some((part, rest))
        },
    )
}

/// The first whole number that is no timing. One right after `:` or `=` comes before any other.
fn first_answer(text: &str) -> Option<Answer> {
    let text = text.replace([':', '=', '>'], " : ");
    let words: Vec<_> = text.split_whitespace().collect();
    let word = |at: usize| {
        words
            .get(at)
            .map_or("", |word| word.trim_matches(['(', ')', '[', ']', '"', ',', ';', '.', '!']))
    };
    let number = |at: usize| {
        let before = (0..at).rev().map(word).find(|&word| word != ":").unwrap_or_default();
        let is_timing = TIME_WORDS.contains(&before) || TIME_UNITS.contains(&word(at + 1));
        word(at).parse().ok().filter(|_| !is_timing)
    };
    let after_colon = (1..words.len()).filter(|&at| words[at - 1] == ":");
    after_colon.chain(0..words.len()).find_map(number)
}

/// The last lines of a stream, escaped.
#[derive(Default)]
pub struct Tail(pub VecDeque<String>);

impl Tail {
    pub fn read(&mut self, line: &str) {
        let line = strip_str(line.trim_end()).to_string().replace('\t', "    ");
        keep_last(&mut self.0, shorten(&line, 300), 12);
    }
}

fn keep_last<T>(kept: &mut VecDeque<T>, item: T, most: usize) {
    if kept.len() == most {
        kept.pop_front();
    }
    kept.push_back(item);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(output: &str, expected: &[Part]) -> Vec<Option<i128>> {
        let mut printed = Printed::default();
        output.lines().for_each(|line| printed.read(line));
        expected.iter().map(|&part| printed.answer(part, expected, 2).map(Answer::value)).collect()
    }

    #[test]
    fn both_answers_are_found_among_other_output() {
        for output in [
            "15\n1200",
            "Day 2\n15\n1,200\ntook 12 ms",
            "7\n8\n9\n1 200\n15\n1200",
            "Part 2: 1200\nPart 1: 15\n99",
            "part1=15, part2=1200",
            "Part One -> 15.\nPART_TWO answer is 1200",
            "p1 15\np2 1200",
            "Day 2 [Part 1] 15 (3 ms)\nPart 2 (after 2000 steps): 1,200",
            "Part 1: 15\nPart 1 took 12\nPart 1: 12 ms\nPart 2: 1200\nPart 2 time: 3",
            "\x1b[1mPart 1:\x1b[0m \x1b[32m15\x1b[0m\n50%\rPart 2: 1200",
            "Part 1:\n15\nPart 2:\n1200",
            "Part 1: 15\n1200\nstep1: 4\npart 12: 5",
        ] {
            assert_eq!(
                answers(output, &[Part::One, Part::Two]),
                [Some(15), Some(1200)],
                "{output}"
            );
        }
    }

    #[test]
    fn one_part_is_found_whether_or_not_both_are_printed() {
        assert_eq!(answers("-12", &[Part::Two]), [Some(-12)]);
        assert_eq!(answers("15\n12", &[Part::Two]), [Some(12)]);
        assert_eq!(answers("15\n12", &[Part::One]), [Some(15)]);
    }

    #[test]
    fn a_missing_answer_is_not_made_up() {
        assert_eq!(answers("15", &[Part::One, Part::Two]), [Some(15), None]);
        assert_eq!(answers("Part 1: 15\nPart 2: 1.5", &[Part::Two]), [None]);
    }
}
