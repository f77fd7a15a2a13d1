//! Deadlines. A clock runs from when its prompt was delivered, and never through an outage.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::games::{Decision, Seat};
use crate::time::Moment;

/// The time allowed for a decision or a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnLength(u16);

impl TurnLength {
    pub const DEFAULT: TurnLength = TurnLength(120);
    /// A minute short of an interaction token's life, so that a time-out can still be posted.
    pub const MOST_SECONDS: u16 = 840;

    pub fn new(seconds: i64) -> Option<TurnLength> {
        u16::try_from(seconds)
            .ok()
            .filter(|seconds| (1..=Self::MOST_SECONDS).contains(seconds))
            .map(TurnLength)
    }

    pub fn seconds(self) -> u16 {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// When the last outage ended, of the gateway or of the store. During one, now.
    pub connected: Moment,
    /// The pause before a game's own step.
    pub pace: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Awaited {
    Players,
    Move(Seat, Decision),
    Step,
}

impl Awaited {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Awaited::Move(seat, _) => Some(seat),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Clock {
    awaited: Awaited,
    seconds: u16,
    /// The table's first revision that shows this prompt.
    revision: u32,
    started: Option<Moment>,
}

impl Clock {
    fn ends(&self, started: Moment, timing: Timing) -> Moment {
        match self.awaited {
            Awaited::Step => started + timing.pace,
            _ => started.max(timing.connected) + Duration::from_secs(self.seconds.into()),
        }
    }

    fn due(&self, timing: Timing) -> Option<Moment> {
        self.started.map(|started| self.ends(started, timing))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clocks(Vec<Clock>);

impl Clocks {
    /// Takes what is awaited, with its seconds. A clock that was already running runs on.
    pub(super) fn set(&mut self, awaited: Vec<(Awaited, u16)>, revision: u32) {
        let clock = |(awaited, seconds)| {
            let running = self.0.iter().find(|clock| clock.awaited == awaited).copied();
            running.unwrap_or(Clock { awaited, seconds, revision, started: None })
        };
        self.0 = awaited.into_iter().map(clock).collect();
    }

    pub(super) fn stop(&mut self, is_met: impl Fn(Awaited) -> bool) {
        self.0.retain(|clock| !is_met(clock.awaited));
    }

    pub(super) fn start(&mut self, shown_revision: u32, now: Moment) {
        for clock in self.0.iter_mut().filter(|clock| clock.revision <= shown_revision) {
            clock.started.get_or_insert(now);
        }
    }

    pub(super) fn expired(&self, timing: Timing, now: Moment) -> Vec<Awaited> {
        let is_due = |clock: &&Clock| clock.due(timing).is_some_and(|due| due <= now);
        self.0.iter().filter(is_due).map(|clock| clock.awaited).collect()
    }

    pub fn awaited(&self) -> impl Iterator<Item = Awaited> {
        self.0.iter().map(|clock| clock.awaited)
    }

    pub fn decision_of(&self, seat: Seat) -> Option<Decision> {
        self.awaited().find_map(|awaited| match awaited {
            Awaited::Move(mover, decision) if mover == seat => Some(decision),
            _ => None,
        })
    }

    pub fn next_due(&self, timing: Timing) -> Option<Moment> {
        self.0.iter().filter_map(|clock| clock.due(timing)).min()
    }

    /// What to show. A clock yet to start is shown as starting now, which errs in the player's favour.
    pub fn deadlines(&self, timing: Timing, now: Moment) -> impl Iterator<Item = (Awaited, Moment)> {
        let for_members = self.0.iter().filter(|clock| clock.awaited != Awaited::Step);
        for_members.map(move |clock| (clock.awaited, clock.ends(clock.started.unwrap_or(now), timing)))
    }
}
