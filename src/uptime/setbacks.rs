//! What has kept one room's players from playing, apart from outages of the whole process.

use std::time::Duration;

use thin_vec::ThinVec;

use crate::basics::time::Moment;
use crate::table::timing::Timing;

/// Longer than all the tries at one answer. It matters only if a report is lost to a panic.
const LONGEST_ANSWER: Duration = Duration::from_secs(30);

/// A room's latest failure and its answers in flight, which put off its deadlines. It is not stored.
#[derive(Default)]
pub struct Setbacks {
    /// When the room last failed its players: a commit, an answer or a game's
    /// message failed, or a click was unreadable.
    failed: Moment,
    /// When each interaction arrived whose answer may yet fail.
    answering: ThinVec<Moment>,
}

impl Setbacks {
    /// Like any outage, this gives the room's players a fresh turn.
    pub fn note_failure(&mut self, now: Moment) {
        self.failed = now;
    }

    pub fn begin_answer(&mut self, arrived: Moment) {
        self.answering.retain(|earlier| arrived.since(*earlier) < LONGEST_ANSWER);
        self.answering.push(arrived);
    }

    pub fn end_answer(&mut self, arrived: Moment) {
        if let Some(index) = self.answering.iter().position(|it| *it == arrived) {
            self.answering.swap_remove(index);
        }
        // Most rooms are idle most of the time.
        self.answering.shrink_to_fit();
    }

    /// Call when the host's clock has been set back, so that the last failure does not lie in the future.
    pub fn rewind(&mut self, now: Moment) {
        self.failed = self.failed.min(now);
    }

    pub fn applied_to(&self, timing: Timing) -> Timing {
        let open = self.answering.iter().copied().filter(|at| timing.now.since(*at) < LONGEST_ANSWER);
        let answering = open.fold(timing.answering, Moment::min);
        Timing {
            connected: timing.connected.max(self.failed.min(timing.now)),
            heard: timing.heard.min(answering),
            answering,
            ..timing
        }
    }
}
