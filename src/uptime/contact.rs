//! Whether this process can hear its members and answer them: its lines, and its own host.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::line::Line;
use super::shards::Shards;
use crate::basics::time::Moment;
use crate::table::timing::Timing;

pub const TICK: Duration = Duration::from_secs(1);
/// No interaction waits longer than this to be taken on.
pub const LONGEST_QUEUE: Duration = Duration::from_secs(2);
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
    lines: Mutex<Lines>,
    last_tick: Mutex<Option<Tick>>,
    /// When a move last had to wait to be taken on.
    last_queued: Mutex<Moment>,
    last_missed: Mutex<Moment>,
}

/// One for each of this process's shards.
struct Lines {
    shards: Shards,
    own: Vec<Arc<Line>>,
}

impl Lines {
    fn new(shards: Shards) -> Lines {
        Lines { own: shards.own.clone().map(|_| Arc::default()).collect(), shards }
    }
}

impl Contact {
    pub fn new(shards: &Shards) -> Contact {
        Contact {
            lines: Mutex::new(Lines::new(shards.clone())),
            last_tick: Mutex::default(),
            last_queued: Mutex::default(),
            last_missed: Mutex::default(),
        }
    }

    /// The shards that this process runs now. Under automatic sharding they can be more than at the start.
    pub fn shards(&self) -> Shards {
        self.lines.lock().shards.clone()
    }

    /// Every line is down until its new shard connects.
    pub fn follow(&self, shards: Shards) {
        *self.lines.lock() = Lines::new(shards);
    }

    /// For a shard of another process, this returns the first line here, which shows whether this process can hear at all.
    pub fn line(&self, shard: u32) -> Arc<Line> {
        let Lines { shards, own } = &*self.lines.lock();
        let line = shard.checked_sub(*shards.own.start()).and_then(|index| own.get(index as usize));
        Arc::clone(line.unwrap_or(&own[0]))
    }

    pub fn is_up(&self) -> bool {
        self.lines.lock().own.iter().all(|line| line.is_up())
    }

    /// Its room knows nothing of it yet, so no deadline is called that it could still meet.
    pub fn note_queued_move(&self, now: Moment) {
        *self.last_queued.lock() = now;
    }

    /// Every player gets a fresh turn, since finding the move's own room would cost what shedding it saved.
    pub fn note_missed_move(&self, now: Moment) {
        *self.last_missed.lock() = now;
    }

    /// To be called once every [`TICK`].
    pub fn tick(&self, now: Moment, is_rest_down: bool) -> Option<Jump> {
        let last = self.last_tick.lock().replace(Tick { at: now, was_rest_down: is_rest_down })?;
        let jump = last.jump_to(now);
        if jump.is_some() {
            self.lines.lock().own.iter().for_each(|line| line.doubt(now));
        }
        if jump.is_some() || last.was_rest_down {
            self.lines.lock().own.iter().for_each(|line| line.start_afresh(now));
            // After a step back, it would lie in the future.
            self.note_missed_move(now);
        }
        jump
    }

    /// After a jump, an alarm may well ring before the tick that notices it.
    pub fn has_just_jumped(&self, now: Moment) -> bool {
        self.last_tick.lock().is_some_and(|tick| tick.jump_to(now).is_some())
    }

    /// For a simulation that is about to let hours pass.
    #[cfg(test)]
    pub fn stop_ticking(&self) {
        self.last_tick.lock().take();
    }

    pub fn timing(&self, shard: u32, now: Moment, pace: Duration) -> Timing {
        let line = self.line(shard).state();
        let is_outage = self.has_just_jumped(now) || self.last_tick.lock().is_some_and(|it| it.was_rest_down);
        let connected =
            if is_outage { now } else { line.connected(now).max(*self.last_missed.lock()).min(now) };
        let is_queueing = now.since(*self.last_queued.lock()) <= LONGEST_QUEUE;
        let answering = if is_queueing { now - LONGEST_QUEUE } else { Moment(u64::MAX) };
        Timing { now, connected, heard: line.heard.min(answering), answering, gaps: line.gaps, pace }
    }
}
