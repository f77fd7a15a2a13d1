//! The time, and what Parlor knows of when it could hear a table's players.

use std::time::Duration;

use crate::basics::time::Moment;

const GAPS_REMEMBERED: usize = 8;
/// How long a gap can still affect a deadline. It is longer than any turn.
const GAPS_MATTER_FOR: Duration = Duration::from_secs(15 * 60);

/// The breaks in a connection that were too short to be worth a fresh turn, newest first.
#[derive(Clone, Copy, Debug)]
pub struct Gaps([(Moment, Duration); GAPS_REMEMBERED]);

impl Gaps {
    pub const NONE: Gaps = Gaps([(Moment(0), Duration::ZERO); GAPS_REMEMBERED]);

    /// Records a gap. If the list is full, the two closest gaps are merged, which can only favour a player.
    pub fn add(&mut self, ended: Moment, length: Duration) {
        let gaps = &mut self.0;
        let mut freed = GAPS_REMEMBERED - 1;
        if ended.since(gaps[freed].0) < GAPS_MATTER_FOR {
            let distance = |older: &usize| gaps[older - 1].0.since(gaps[*older].0);
            freed = (1..GAPS_REMEMBERED).min_by_key(distance).unwrap_or(freed);
            gaps[freed - 1].1 += gaps[freed].1;
        }
        gaps[..=freed].rotate_right(1);
        gaps[0] = (ended, length);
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
    /// Clicks since then may be waiting for the room, or have an answer that may yet fail.
    pub answering: Moment,
    pub gaps: Gaps,
    /// The pause before a game's own step.
    pub pace: Duration,
}

impl Timing {
    pub(super) fn is_outage(&self) -> bool {
        self.connected >= self.now
    }
}
