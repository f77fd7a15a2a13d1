//! The time, and what Parlor knows of when it could hear a table's players.

use std::time::Duration;

use crate::time::Moment;

const GAPS_REMEMBERED: usize = 8;

/// The latest breaks in a connection that were too short to be worth a fresh turn.
#[derive(Clone, Copy, Debug)]
pub struct Gaps([(Moment, Duration); GAPS_REMEMBERED]);

impl Gaps {
    pub const NONE: Gaps = Gaps([(Moment(0), Duration::ZERO); GAPS_REMEMBERED]);

    pub fn add(&mut self, ended: Moment, length: Duration) {
        self.0.rotate_right(1);
        self.0[0] = (ended, length);
    }

    pub(super) fn since(&self, start: Moment) -> Duration {
        self.0.iter().map(|(ended, length)| ended.since(start).min(*length)).sum()
    }
}

/// All that decides when a clock runs out.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub now: Moment,
    /// When the last outage ended, of whatever kind. During one, now.
    pub connected: Moment,
    /// Every click made before this has been read and answered. A later deadline cannot be called yet.
    pub heard: Moment,
    pub gaps: Gaps,
    /// The pause before a game's own step.
    pub pace: Duration,
}

impl Timing {
    pub(super) fn is_outage(&self) -> bool {
        self.connected >= self.now
    }
}
