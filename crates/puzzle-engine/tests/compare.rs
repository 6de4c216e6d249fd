//! `compare`, on programs that are closures.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use puzzle_engine::compare::Verdict::{Agree, Disagree, Failed, Missing, Timeout};
use puzzle_engine::compare::{
    Captured, Compared, Ending, FindingKind, Options, Output, RunError, UserProgram, Verdict,
    compare,
};
use puzzle_engine::{Input, Part, UNWATCHED, find};

/// Gives its stdout, or else its stdout and stderr at a crash. An empty stderr stands for a hang.
/// What follows `<stderr>` in its stdout goes to stderr.
struct Fake<F>(F);

type Printed = Result<String, (String, String)>;

impl<F: Fn(&str) -> Printed + Sync> UserProgram for Fake<F> {
    fn run(&self, input: &[u8], _: Duration) -> Result<Captured, RunError> {
        let (ending, stdout, stderr) = match self.0(str::from_utf8(input)?) {
            Ok(text) => {
                let (stdout, stderr) = text.split_once("<stderr>").unwrap_or((&text, ""));
                (Ending::Finished, stdout.to_owned(), stderr.to_owned())
            }
            Err((stdout, stderr)) if stderr.is_empty() => (Ending::TimedOut, stdout, stderr),
            Err((stdout, stderr)) => (Ending::Crashed("with exit code 1".into()), stdout, stderr),
        };
        let took = Duration::from_millis(10);
        Ok(Captured { ending, stdout: output(&stdout), stderr: output(&stderr), took })
    }
}

fn output(text: &str) -> Output {
    let mut output = Output::default();
    text.lines().for_each(|line| output.push(line, Duration::ZERO));
    output
}

fn own_input(puzzle: &str) -> Input {
    Input { name: "mine".into(), bytes: find(puzzle).unwrap().generate(77, None).unwrap().into() }
}

fn run(
    puzzle: &str,
    file: &Input,
    part: Option<Part>,
    program: impl Fn(&str) -> Printed + Sync,
) -> Compared {
    let options = Options {
        file: Some(file),
        saved_like: None,
        part,
        seed: 1,
        cases: 12,
        timeout: Duration::MAX,
        threads: 2,
    };
    compare(find(puzzle).unwrap(), &Fake(program), options, UNWATCHED).unwrap()
}

fn rps(program: impl Fn(&str) -> Printed + Sync) -> Compared {
    run("rps", &own_input("rps"), None, program)
}

const ONE: [u64; 9] = [4, 8, 3, 1, 5, 9, 7, 2, 6];
const TWO: [u64; 9] = [3, 4, 8, 1, 5, 9, 2, 6, 7];
const MISTYPED: [u64; 9] = [3, 4, 8, 1, 5, 9, 2, 6, 8];
/// Wrong on every line, and no known mistake.
const STRANGE: [u64; 9] = [4, 6, 9, 3, 6, 11, 3, 8, 8];

fn scores(guide: &str, table: [u64; 9]) -> impl Iterator<Item = u64> {
    guide.lines().map(move |line| {
        table[usize::from(3 * (line.as_bytes()[0] - b'A') + line.as_bytes()[2] - b'X')]
    })
}

fn total(guide: &str, table: [u64; 9]) -> u64 {
    scores(guide, table).sum()
}

fn both(guide: &str) -> String {
    format!("{}\n{}", total(guide, ONE), total(guide, TWO))
}

fn verdicts(compared: &Compared) -> Vec<Verdict> {
    compared.parts.iter().map(|part| part.verdict).collect()
}

fn named(compared: &Compared) -> Vec<&str> {
    let wrong = compared.finding.as_ref().unwrap().wrong.as_ref().unwrap();
    wrong
        .mistakes
        .iter()
        .chain(wrong.combinations.iter().flatten())
        .map(|mistake| mistake.id)
        .collect()
}

/// Fills in `<1>`, `<2>`, `<1,>` and the like with grouped digits, `<n>` for the number of lines,
/// `<?>` for a number that differs in each run, `<word>`, the `<elf>`'s score, the `<first>` round's score, and each
/// round's as `<debug>` lines or a `<list>`.
fn fill(template: &str, guide: &str, two: [u64; 9]) -> String {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let noise = RUNS.fetch_add(7, Ordering::Relaxed);
    let mut text = template.replace("<n>", &guide.lines().count().to_string());
    for (part, total) in [(1, total(guide, ONE)), (2, total(guide, two))] {
        text = text.replace(&format!("<{part}>"), &total.to_string());
        for mark in [",", ".", " "] {
            let grouped = format!("{}{mark}{:03}", total / 1000, total % 1000);
            text = text.replace(
                &format!("<{part}{mark}>"),
                &if total < 1000 { total.to_string() } else { grouped },
            );
        }
    }
    let debug: Vec<_> = scores(guide, ONE).map(|score| score.to_string()).collect();
    let text = text.replace("<list>", &format!("[{}]", debug.join(", ")));
    let elf = total(guide, [4, 1, 7, 8, 5, 2, 3, 9, 6]).to_string();
    let text = text.replace("<first>", &debug[0]).replace("<elf>", &elf);
    let word = ["row", "column", "line"][guide.len() % 3];
    text.replace("<?>", &noise.to_string())
        .replace("<word>", word)
        .replace("<debug>", &debug.join("\n"))
}

#[test]
fn answers_are_found_however_they_are_printed() {
    for template in [
        "<1>\n<2>",
        "<1> <2>",
        "<1>,<2>",
        "(<1>n, (0, -1)) (<2>n, (1, 2))",
        "Part 2: <2,>\nPart 1: <1,>",
        "Ergebnis: <1.>\nErgebnis: <2.>",
        "score <1 >\nscore <2 >",
        "--- Part One ---\n<1>.0\n\n--- Part Two ---\n<2>.0",
        "Day 2 [Part 1] <1> (<?> ms)\nPart 2 (after 2000 steps): <2>\nPart 2 took <?>",
        "<n> rounds\nTotal<1>\nReal total<2>\nrun <?>",
        "<debug>\n<1>\n<2>",
        "<debug>\nfirst: <1>\n<debug>\nsecond: <2>\n<debug>",
        "best <word> has <1>\nbest <word> has <2>",
        "<list>\n<1>\n<list>\n<2>",
        "15\n12\n<1>\n<2>",
        "Score this time: <1>\nand now <2>",
        "<stderr><1>\n<2>",
        "<n> rounds<stderr>12:00:<?> Task one: <1>\n12:00:<?> Task two: <2>",
        "Part 1: <1>\nPart 1: <2>",
        "<1> (part 1) <2> (part 2)",
        "Part 1: <1>\nPart 1 first round: <first>\nPart 2: <2> (first: <first>)",
        "Solving part 1\nfirst round <first>\nScore <1>\nSolving part 2\nScore <2>",
        "Day 1 - Part 1: 70\nDay 2 - Part 1: <1>\nDay 2 - Part 2: <2>\nDay 3 - Part 2: 91",
        "<1> <list>\n<list> <2>",
        "Test part 1: 15\nTest part 2: 12\nPart 1: <1> points\nFinally <2>",
        "Part 1\nElf score: <elf>\nMy score: <1>\nPart 2\nMy score: <2>",
        "Part 1: <1>\nPart 1 opponent: <elf>\nPart 2: <2>\nPart 1 + Part 2 = <elf>",
    ] {
        let with = |two| rps(|guide| Ok(fill(template, guide, two)));
        assert_eq!(verdicts(&with(TWO)), [Agree, Agree], "{template}");
        let wrong = with(MISTYPED);
        assert_eq!(
            (verdicts(&wrong), named(&wrong)),
            (vec![Agree, Disagree], vec!["table-entry"]),
            "{template}"
        );
        assert_eq!(&*wrong.finding.unwrap().input, "C Z\n", "{template}");
    }
}

#[test]
fn an_answer_that_is_never_right_is_told_by_its_label_or_order() {
    for template in
        ["Part 1: <1>\nPart 2: <2> in <n> rounds", "<1>\n<2>", "<1> <2>", "A: <1>\nB: <2>\nid <?>"]
    {
        let wrong = rps(|guide| Ok(fill(template, guide, STRANGE)));
        assert_eq!(
            (verdicts(&wrong), named(&wrong)),
            (vec![Agree, Disagree], vec![]),
            "{template}"
        );
    }
}

#[test]
fn an_answer_that_never_changes_is_called_that() {
    for template in
        ["Part 1: <1>\nPart 2: 0", "Part 1: <1>\n<2>\nPart 2: 0", "<1>\n<2>\npart two answer is 0"]
    {
        let stub = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!((verdicts(&stub), named(&stub)), (vec![Agree, Disagree], vec![]), "{template}");
        assert_eq!(stub.finding.unwrap().kind, FindingKind::Unchanging);
    }
}

#[test]
fn a_program_for_one_part_is_not_blamed_for_the_other() {
    for template in [
        "<2>",
        "Part 1: <2>",
        "<n>\n<2>",
        "<debug>\nTotal: <2>",
        "<?> <2>",
        "<list>\n<2>",
        "<2> <list>",
        "Best possible: <n>0\nScore: <2>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(
            (verdicts(&compared), compared.verdict),
            (vec![Missing, Agree], Failed),
            "{template}"
        );
        assert_eq!(compared.finding.unwrap().kind, FindingKind::Missing { only: Some(Part::Two) });
    }
    let opponent = [4, 1, 7, 8, 5, 2, 3, 9, 6];
    let players =
        rps(|guide| Ok(format!("p1: {}\np2: {}", total(guide, opponent), total(guide, ONE))));
    assert_eq!(verdicts(&players), [Agree, Missing]);
}

#[test]
fn a_lone_strange_number_needs_the_part_to_be_named() {
    let program = |guide: &str| Ok(format!("Total: {}", total(guide, STRANGE)));
    let compared = rps(program);
    assert_eq!(verdicts(&compared), [Missing, Missing]);
    assert_eq!(compared.finding.unwrap().candidates, ["Total: 17"]);
    assert_eq!(verdicts(&run("rps", &own_input("rps"), Some(Part::Two), program)), [Disagree]);
}

#[test]
fn a_right_number_on_the_way_to_a_wrong_one_does_not_count() {
    let running = |guide: &str| {
        let mut sum = 0;
        let totals = scores(guide, TWO).chain(scores(guide, TWO).last()).map(|score| {
            sum += score;
            sum.to_string()
        });
        Ok(totals.collect::<Vec<_>>().join("\n"))
    };
    assert_eq!(named(&rps(running)), ["last-line-twice"]);
    let overruled = rps(|guide| Ok(format!("{}\nPart 2: {}", both(guide), total(guide, MISTYPED))));
    assert_eq!(verdicts(&overruled), [Agree, Disagree]);
    let far_off = rps(|guide| Ok(format!("{}\nPart 2 gives {}0", both(guide), total(guide, TWO))));
    assert_eq!(verdicts(&far_off), [Agree, Disagree]);
}

#[test]
fn a_right_number_in_debug_output_does_not_count() {
    for template in [
        "Part 1: <1>\nPart 2: <2>1\npart2 check <2>",
        "sums <1> <2>\nAnswer 1: <1>\nAnswer 2: <2>1",
        "<1>\n<2>1<stderr>DEBUG <1> <2>",
        "Part 1: <1>\nPart 2: 14073<?>",
    ] {
        let compared = rps(|guide| Ok(fill(template, guide, TWO)));
        assert_eq!(verdicts(&compared), [Agree, Disagree], "{template}");
    }
    let on_stderr = rps(|guide| Ok(fill("<1>1\n<2>1<stderr>DEBUG <1> <2>", guide, TWO)));
    assert_eq!(verdicts(&on_stderr), [Disagree, Disagree]);
}

#[test]
fn a_crash_is_reported_even_for_a_part_that_is_never_printed() {
    let compared = rps(|guide| match (total(guide, ONE).to_string(), guide.len()) {
        (printed, ..2000) => Ok(printed),
        (printed, _) => Err((printed, "RecursionError".into())),
    });
    assert_eq!(verdicts(&compared), [Agree, Failed]);
}

#[test]
fn a_program_that_ignores_its_input_is_told_so_after_a_few_runs() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    for template in ["<1>\n<2>\n<?> ms", "<1>\nid 1000<?>", "7"] {
        let runs = AtomicUsize::new(0);
        let compared = rps(|_| {
            runs.fetch_add(1, Ordering::Relaxed);
            Ok(fill(template, &own, TWO))
        });
        assert_eq!((compared.verdict, runs.into_inner()), (Failed, 6), "{template}");
        assert!(compared.finding.unwrap().reason.contains("every input"));
    }
}

#[test]
fn a_program_that_needs_the_real_size_is_judged_there() {
    let crashing = |two| {
        rps(move |guide| match guide.lines().count() {
            2500 => Ok(fill("<1>\n<2>", guide, two)),
            _ => Err((String::new(), "IndexError".into())),
        })
    };
    let padding =
        rps(|guide| Ok(both(&(guide.to_owned() + &"A X\n".repeat(2500 - guide.lines().count())))));
    for right in [crashing(TWO), padding] {
        assert!(right.verdict == Agree && right.note.is_some(), "{right:?}");
    }
    assert_eq!(named(&crashing(MISTYPED)), ["table-entry"]);
}

#[test]
fn a_crash_shows_its_error_and_hides_no_other_part() {
    let stack =
        format!("noise\nTypeError: no such shape\n{}", "    at onError (day2.js:1)\n".repeat(40));
    let compared = rps(|guide| Err((total(guide, ONE).to_string(), stack.clone())));
    assert_eq!(verdicts(&compared), [Agree, Failed]);
    let finding = compared.finding.unwrap();
    assert!(
        finding.stderr.starts_with("TypeError: no such shape")
            && finding.hint.unwrap().contains("your input")
    );

    let late = rps(|guide| Err((both(guide), "EOFError".into())));
    assert_eq!(late.verdict, Failed);
    let rare = rps(|guide| {
        if (20..200).contains(&guide.lines().count()) {
            Err(Default::default())
        } else {
            Ok(both(guide))
        }
    });
    assert_eq!((rare.verdict, rare.note), (Timeout, None));
}

#[test]
fn runs_that_disturb_each_other_are_not_blamed() {
    for disturbed in [Ok("1\n1".to_owned()), Err(Default::default())] {
        let [started, running, overlaps] = [0; 3].map(AtomicUsize::new);
        let compared = rps(|guide| {
            let is_second = started.fetch_add(1, Ordering::SeqCst) == 1;
            let is_alone = running.fetch_add(1, Ordering::SeqCst) == 0;
            overlaps.fetch_add(usize::from(!is_alone), Ordering::SeqCst);
            // The first run goes alone. The second waits for company, even on a busy machine.
            let start = Instant::now();
            let waits = || is_second && overlaps.load(Ordering::SeqCst) == 0;
            while start.elapsed() < Duration::from_millis(if waits() { 10_000 } else { 5 }) {
                std::thread::sleep(Duration::from_millis(1));
            }
            running.fetch_sub(1, Ordering::SeqCst);
            if is_alone { Ok(both(guide)) } else { disturbed.clone() }
        });
        assert!(overlaps.into_inner() > 0, "no two runs overlapped");
        assert_eq!((compared.verdict, compared.note), (Agree, None));
        assert!(compared.warnings[0].contains("not when it was run again"));
    }
}

#[test]
fn cases_end_their_lines_as_the_users_input_does() {
    let mut file = own_input("rps");
    file.bytes = String::from_utf8(file.bytes).unwrap().trim().replace('\n', "\r\n").into();
    let strict = |guide: &str| {
        let is_as_mine = guide.split("\r\n").all(|line| line.len() == 3);
        if is_as_mine { Ok(both(guide)) } else { Err((String::new(), "KeyError".into())) }
    };
    let compared = run("rps", &file, None, strict);
    assert_eq!((compared.verdict, compared.note), (Agree, None));
}

#[test]
fn a_mistake_that_fits_only_the_shrunk_input_is_not_named() {
    let two_entries = rps(|guide| Ok(fill("<1>\n<2>", guide, [3, 4, 8, 1, 5, 9, 2, 5, 9])));
    assert_eq!(two_entries.finding.as_ref().unwrap().input.len(), "C Z\n".len());
    assert!(named(&two_entries).is_empty());
    let broken = two_entries.finding.unwrap().wrong.unwrap().broken.unwrap();
    assert_eq!(broken.details, ["`C Y` scored 5; it is worth 6", "`C Z` scored 9; it is worth 7"]);
}

#[test]
fn a_real_grid_shrinks_to_a_few_small_cells() {
    // Only the user's input has this cell, so that is where shrinking starts.
    let mut file = own_input("whirlpool");
    file.bytes.splice(..0, *b"9999");
    let program = |text: &str| {
        let program = whirlpool::parse(text).unwrap();
        let is_large = program.grid().view().iter().any(|&cell| cell > 99_999);
        Ok(format!("{}", program.part1() + u64::from(is_large)))
    };
    let input = run("whirlpool", &file, Some(Part::One), program).finding.unwrap().input;
    assert!(input.lines().count() <= 10 && input.len() < 70, "{input}");
}

#[test]
fn a_part_is_searched_and_shrunk_although_the_next_one_fails() {
    for (stderr, verdict) in [("ZeroDivisionError", Failed), ("", Timeout)] {
        let program = |guide: &str| {
            let wrong = total(guide, ONE) + u64::from(guide.matches("A Z").count() > 2);
            Err((format!("Part 1: {wrong}"), stderr.to_owned()))
        };
        let compared = rps(program);
        assert_eq!(verdicts(&compared), [Disagree, verdict]);
        assert_eq!(&*compared.finding.unwrap().input, "A Z\nA Z\nA Z\n");
        let first = run("rps", &own_input("rps"), Some(Part::One), |guide| {
            Err((total(guide, ONE).to_string(), stderr.to_owned()))
        });
        assert_eq!((first.verdict, first.warnings.len()), (Agree, 1));
    }
}

#[test]
fn a_crash_that_does_not_repeat_is_mentioned_and_hides_nothing() {
    let runs = AtomicUsize::new(0);
    let compared = rps(|guide| match runs.fetch_add(1, Ordering::Relaxed) {
        0 => Err((String::new(), "database is locked".into())),
        _ => Ok(fill("<1>\n<2>", guide, MISTYPED)),
    });
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
    assert!(compared.warnings[0].contains("crashed with exit code 1 on the example"));
}

#[test]
fn the_answer_to_the_users_input_is_marked_as_a_spoiler() {
    let own = String::from_utf8(own_input("rps").bytes).unwrap();
    let compared = rps(|guide| {
        Ok(format!("{}\n{}", total(guide, ONE), total(guide, TWO) + u64::from(guide == own)))
    });
    assert_eq!(compared.parts[1].line.as_deref(), Some("12"));
    assert!(compared.finding.unwrap().is_spoiler);
}

/// Part 2 of monkey-market, for prices from this step on.
fn bananas(market: &str, first_step: usize) -> u32 {
    let mut totals = std::collections::HashMap::<_, u32>::new();
    for &secret in monkey_market::parse(market).unwrap().secrets() {
        let secrets = std::iter::successors(Some(secret), |secret| Some(secret.next()));
        let prices: Vec<_> =
            secrets.take(2001).skip(first_step).map(monkey_market::Secret::price).collect();
        let mut seen = std::collections::HashSet::new();
        for window in prices.windows(5) {
            let pattern = [0, 1, 2, 3].map(|at| window[at + 1].wrapping_sub(window[at]));
            if seen.insert(pattern) {
                *totals.entry(pattern).or_default() += u32::from(window[4]);
            }
        }
    }
    totals.into_values().max().unwrap()
}

#[test]
fn cases_below_the_size_that_a_program_needs_are_skipped_and_hide_no_bug() {
    let program = |text: &str| {
        let market = monkey_market::parse(text).unwrap();
        match market.secrets().len() {
            1 => Err((String::new(), "iteration over a 0-d array".into())),
            2..10 => Ok(format!("{} {}", market.part1(), bananas(text, 1))),
            _ => Ok(format!("{} {}", market.part1(), market.part2())),
        }
    };
    let compared = run("monkey-market", &own_input("monkey-market"), None, program);
    assert_eq!(verdicts(&compared), [Agree, Disagree]);
    assert!(named(&compared).contains(&"first-window-lost"));
    assert!(compared.note.unwrap().contains("up to size 1,"));
}
