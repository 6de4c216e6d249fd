//! Once a part is wrong, the search has one more timeout. A slow program then still gets its report.

use std::time::Duration;

/// Reading the runs takes a moment, so it is not done after each quick one.
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);

pub(super) struct Deadline<'a> {
    now: &'a (dyn Fn() -> Duration + Sync),
    timeout: Duration,
    last_check: Duration,
    at: Option<Duration>,
}

impl<'a> Deadline<'a> {
    pub fn new(now: &'a (dyn Fn() -> Duration + Sync), timeout: Duration) -> Self {
        Self { now, timeout, last_check: now(), at: None }
    }

    pub fn is_check_due(&self) -> bool {
        (self.now)().saturating_sub(self.last_check) >= BETWEEN_CHECKS.min(self.timeout)
    }

    /// More runs can show that another line holds the answer. The deadline is then lifted.
    pub fn update(&mut self, is_a_part_wrong: bool) {
        self.last_check = (self.now)();
        let at = self.at.unwrap_or(self.last_check.saturating_add(self.timeout));
        self.at = is_a_part_wrong.then_some(at);
    }

    pub fn time_left(&self) -> Duration {
        self.at.map_or(Duration::MAX, |at| at.saturating_sub((self.now)()))
    }

    pub fn has_passed(&self) -> bool {
        self.time_left().is_zero()
    }
}
