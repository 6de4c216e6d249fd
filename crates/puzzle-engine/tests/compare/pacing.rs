//! How long each run is given, with a program that keeps to its limit.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use puzzle_engine::Part;
use puzzle_engine::compare::Verdict::{Agree, Disagree, Timeout};
use puzzle_engine::compare::{Captured, Compared, Ending, Output, RunError, UserProgram};

use crate::{Fake, STRANGE, TWO, fill, output, own_input, rps, run_with_timeout, verdicts};

const TIMEOUT: Duration = Duration::from_secs(30);

/// Prints each of its lines at a time, and ends with the last. No time really passes.
struct Paced<F> {
    lines: F,
    /// The size of each case, and the limit that it was given.
    limits: Mutex<Vec<(usize, Duration)>>,
}

impl<F: Fn(&str) -> Vec<(String, u64)> + Sync> UserProgram for Paced<F> {
    fn run(&self, input: &[u8], limit: Duration) -> Result<Captured, RunError> {
        let guide = str::from_utf8(input)?;
        self.limits.lock().unwrap().push((guide.lines().count(), limit));
        let (mut stdout, mut took) = (Output::default(), Duration::ZERO);
        for (line, seconds) in (self.lines)(guide) {
            took = Duration::from_secs(seconds);
            if took <= limit {
                stdout.push(&line, took);
            }
        }
        let ending = if took <= limit { Ending::Finished } else { Ending::TimedOut };
        Ok(Captured { ending, stdout, stderr: Output::default() })
    }
}

/// Prints the two answers after these seconds, given the size of the case.
fn paced(
    two: [u64; 9],
    seconds: impl Fn(usize) -> [u64; 2] + Sync,
) -> (Compared, Vec<(usize, Duration)>) {
    let lines = |guide: &str| {
        let answers = ["<1>", "<2>"].map(|line| fill(line, guide, two));
        answers.into_iter().zip(seconds(guide.lines().count())).collect()
    };
    let program = Paced { lines, limits: Mutex::default() };
    let compared =
        run_with_timeout("rps", &own_input("rps"), None, &program, TIMEOUT, &Duration::default);
    (compared, program.limits.into_inner().unwrap())
}

#[test]
fn a_program_within_the_timeout_always_gets_all_of_it() {
    let (compared, limits) = paced(TWO, |_| [20, 29]);
    assert_eq!((verdicts(&compared), compared.warnings), (vec![Agree, Agree], vec![]));
    assert!(limits.iter().all(|&(_, limit)| limit == TIMEOUT));
}

#[test]
fn after_a_hang_a_small_case_gets_a_few_times_as_long_as_answers_took() {
    let (compared, limits) = paced(TWO, |_| [1, 999]);
    assert_eq!(verdicts(&compared), [Agree, Timeout]);
    let (example, others) = limits.split_at(2);
    assert_eq!(example, [(3, TIMEOUT); 2]);
    for &(size, limit) in others {
        assert_eq!(limit, if size == 2500 { TIMEOUT } else { Duration::from_millis(4500) });
    }
    assert!(others.len() > 20);
}

/// Adds up the time that it is given, and never ends.
struct Hanging<'a>(&'a str, Mutex<Duration>);

impl UserProgram for Hanging<'_> {
    fn run(&self, input: &[u8], limit: Duration) -> Result<Captured, RunError> {
        *self.1.lock().unwrap() += limit;
        let stdout = output(&fill(self.0, str::from_utf8(input)?, TWO));
        Ok(Captured { ending: Ending::TimedOut, stdout, stderr: Output::default() })
    }
}

#[test]
fn a_program_that_hangs_has_its_report_after_three_timeouts() {
    for (template, first) in [("", Timeout), ("1\n2\n3\n4\n<?>", Timeout), ("Part 1: <1>", Agree)] {
        let (program, timeout) = (Hanging(template, Mutex::default()), Duration::from_secs(6));
        let now = || *program.1.lock().unwrap();
        let compared = run_with_timeout("rps", &own_input("rps"), None, &program, timeout, &now);
        assert_eq!(verdicts(&compared), [first, Timeout], "{template}");
        // The last two runs may go side by side, and are then both counted here.
        assert!((3 * timeout..=4 * timeout).contains(&now()), "{template}: {:?}", now());
    }
}

#[test]
fn a_part_that_is_judged_alone_does_not_pass_on_some_of_the_cases() {
    for (seconds, verdict) in [(3, Timeout), (300, Agree)] {
        let program = Hanging("Part 1: <1>", Mutex::default());
        let now = || *program.1.lock().unwrap();
        let (file, timeout) = (own_input("rps"), Duration::from_secs(seconds));
        let compared = run_with_timeout("rps", &file, Some(Part::One), &program, timeout, &now);
        assert_eq!(compared.verdict, verdict, "{seconds}");
    }
}

#[test]
fn once_a_part_is_wrong_the_search_has_one_more_timeout() {
    for (two, verdict) in [(STRANGE, Disagree), (TWO, Agree)] {
        let seconds = AtomicU64::new(0);
        let program = Fake(|guide: &str| {
            seconds.fetch_add(10, Ordering::Relaxed);
            Ok(fill("Part 1: <1>\nPart 2: <2>", guide, two))
        });
        let now = || Duration::from_secs(seconds.load(Ordering::Relaxed));
        let compared = run_with_timeout("rps", &own_input("rps"), None, &program, TIMEOUT, &now);
        assert_eq!(verdicts(&compared), [Agree, verdict]);
        let is_cut = compared.note.is_some_and(|note| note.contains("cases were not tested"));
        assert_eq!((is_cut, compared.cases < 8), (verdict == Disagree, verdict == Disagree));
    }
}

#[test]
fn a_timeout_does_not_hide_what_small_cases_printed() {
    let compared = rps(|guide| match guide.lines().count() {
        ..9 => Ok(fill("Total: <2>00", guide, TWO)),
        _ => Err(Default::default()),
    });
    assert_eq!((compared.verdict, compared.caution), (Timeout, None));
    assert_eq!(compared.finding.unwrap().candidates, ["Total: 1200"]);
}

#[test]
fn a_program_that_may_read_its_own_input_is_not_just_called_slow() {
    let never_ends = rps(|_| Err(Default::default()));
    assert!(never_ends.caution.unwrap().contains("even the example timed out."));
    let runs = AtomicU64::new(0);
    let barely_ends = rps(|_| match runs.fetch_add(1, Ordering::Relaxed) {
        ..3 => Ok("9241".to_owned()),
        _ => Err(Default::default()),
    });
    assert!(barely_ends.caution.unwrap().contains("printed the same."));
    let slow_part_two = rps(|guide| Err((fill("<1>", guide, TWO), String::new())));
    assert_eq!(slow_part_two.caution, None);
}
