//! Whether requests are getting through to Discord, and which are kept back while they are not.

use std::ops::Range;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::send_error::SendError;

/// So many in a row may be an outage, and a probe then finds out.
const FAILURES_BEFORE_A_PROBE: u32 = 2;
const FAILED_ANSWERS_TOLERATED: u32 = 2;
/// With no newer answer to judge by, failed ones are held against Parlor's health for this long.
const FAILED_ANSWERS_COUNT_FOR: Duration = Duration::from_secs(30);

/// The sender's record of failures in a row. An outage begins with a ban, or when a probe fails too.
#[derive(Default)]
pub struct Outage {
    state: Mutex<OutageState>,
    suspected: Notify,
}

#[derive(Default)]
struct OutageState {
    failures: u32,
    /// How many in a row, and when the last failed.
    failed_answers: Option<(u32, Instant)>,
    is_down: bool,
    ban: Option<Range<Instant>>,
}

impl Outage {
    pub fn is_down(&self) -> bool {
        self.state.lock().is_down
    }

    /// Discord's routes for answers can fail while the rest of it is well.
    pub fn can_answer(&self) -> bool {
        let state = self.state.lock();
        let is_failing = |(count, last): (u32, Instant)| {
            count > FAILED_ANSWERS_TOLERATED && last.elapsed() < FAILED_ANSWERS_COUNT_FOR
        };
        !state.is_down && !state.failed_answers.is_some_and(is_failing)
    }

    /// A first answer cannot wait, so only a ban keeps it back.
    pub(super) fn admits(&self, is_first_answer: bool) -> bool {
        !self.is_down() || is_first_answer && self.ban_left().is_zero()
    }

    pub(super) fn ban_left(&self) -> Duration {
        self.state.lock().ban.as_ref().map_or(Duration::ZERO, |ban| ban.end.duration_since(Instant::now()))
    }

    pub(super) fn note_failure(&self, error: &SendError, is_first_answer: bool) {
        let mut state = self.state.lock();
        let now = Instant::now();
        state.failures = state.failures.saturating_add(1);
        if is_first_answer {
            let earlier = state.failed_answers.map_or(0, |(count, _)| count);
            state.failed_answers = Some((earlier.saturating_add(1), now));
        }
        if let SendError::Banned(length) = error {
            state.is_down = true;
            state.ban = Some(now..now + *length);
        }
        if state.is_down || state.failures >= FAILURES_BEFORE_A_PROBE {
            self.suspected.notify_one();
        }
    }

    /// Discord itself has replied, if only to refuse. Returns whether that ends an outage.
    pub(super) fn note_reply(&self, sent: Instant, is_first_answer: bool) -> bool {
        let mut state = self.state.lock();
        // A request that set out before a ban does not show that the ban is over.
        if state.ban.as_ref().is_some_and(|ban| sent < ban.start) {
            return false;
        }
        let failed_answers = state.failed_answers.filter(|_| !is_first_answer);
        std::mem::replace(&mut *state, OutageState { failed_answers, ..OutageState::default() }).is_down
    }

    /// A probe has failed too.
    pub(super) fn confirm(&self) {
        self.state.lock().is_down = true;
    }

    pub(super) fn is_suspected(&self) -> bool {
        let state = self.state.lock();
        state.is_down || state.failures >= FAILURES_BEFORE_A_PROBE
    }

    pub(super) async fn suspected(&self) {
        while !self.is_suspected() {
            self.suspected.notified().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_ban_is_lifted_only_by_a_request_that_was_sent_during_it() {
        let (outage, before) = (Outage::default(), Instant::now());
        tokio::time::advance(Duration::from_millis(50)).await;
        outage.note_failure(&SendError::Banned(Duration::from_secs(3600)), true);
        assert!(!outage.note_reply(before, true) && !outage.admits(true));
        assert!(outage.note_reply(Instant::now(), false) && outage.admits(true));
    }
}
