//! Whether this process can hear its members and answer them: its lines, and its own host.

use std::time::Duration;

use parking_lot::Mutex;

use super::line::Line;
use super::shards::Shards;
use crate::table::timing::Timing;
use crate::time::Moment;

pub const TICK: Duration = Duration::from_secs(1);
/// With no tick for this long, the host was paused or asleep, or its clock stepped forward.
const LONGEST_TICK: Duration = Duration::from_secs(3);

/// Time that did not pass as it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Forward(Duration),
    Back(Duration),
}

#[derive(Clone, Copy)]
struct Tick {
    at: Moment,
    was_rest_down: bool,
}

impl Tick {
    fn jump_to(self, now: Moment) -> Option<Jump> {
        if now < self.at {
            return Some(Jump::Back(self.at.since(now)));
        }
        Some(now.since(self.at)).filter(|span| *span > LONGEST_TICK).map(Jump::Forward)
    }
}

/// What each room's [`Timing`] is made from.
pub struct Contact {
    first_shard: u32,
    lines: Vec<Line>,
    last_tick: Mutex<Option<Tick>>,
}

impl Contact {
    pub fn new(shards: &Shards) -> Contact {
        let lines = shards.own.clone().map(|_| Line::default()).collect();
        Contact { first_shard: *shards.own.start(), lines, last_tick: Mutex::default() }
    }

    /// For another process's shard, this one's first, which says whether it could hear anything at all.
    pub fn line(&self, shard: u32) -> &Line {
        let own = shard.checked_sub(self.first_shard).and_then(|index| self.lines.get(index as usize));
        own.unwrap_or(&self.lines[0])
    }

    pub fn is_up(&self) -> bool {
        self.lines.iter().all(Line::is_up)
    }

    /// To be called once every [`TICK`].
    pub fn tick(&self, now: Moment, is_rest_down: bool) -> Option<Jump> {
        let last = self.last_tick.lock().replace(Tick { at: now, was_rest_down: is_rest_down })?;
        let jump = last.jump_to(now);
        if jump.is_some() || last.was_rest_down {
            self.lines.iter().for_each(|line| line.start_afresh(now));
        }
        jump
    }

    /// For a simulation that is about to let hours pass.
    #[cfg(test)]
    pub fn stop_ticking(&self) {
        self.last_tick.lock().take();
    }

    pub(super) fn timing(&self, shard: u32, now: Moment, pace: Duration) -> Timing {
        let line = self.line(shard).state();
        // After a jump, an alarm may well ring before the tick that notices it.
        let is_outage = self.last_tick.lock().is_some_and(|it| it.was_rest_down || it.jump_to(now).is_some());
        let connected = if is_outage { now } else { line.connected(now).min(now) };
        Timing { now, connected, heard: line.heard, answering: Moment(u64::MAX), gaps: line.gaps, pace }
    }
}
