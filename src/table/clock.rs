//! Deadlines. A clock runs from when its prompt was delivered, and never through an outage.

use std::time::Duration;

use crate::games::record::Input;
use crate::games::{Decision, Seat};
use crate::time::Moment;

/// The time allowed for a decision or a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The time, and what else decides when a clock runs out.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub now: Moment,
    /// When the last outage ended, of the gateway or of the store. During one, now.
    pub connected: Moment,
    /// The pause before a game's own step.
    pub pace: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub awaited: Awaited,
    pub seconds: u16,
    /// The table's first revision that shows this prompt.
    pub revision: u32,
    pub started: Option<Moment>,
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

/// What one table is waiting for, and since when.
#[derive(Clone, Debug, PartialEq)]
pub struct Clocks {
    pub turn: TurnLength,
    /// Rises with every change that shows on screen.
    pub revision: u32,
    /// When it last rose.
    pub touched: Moment,
    pub running: Vec<Clock>,
}

impl Clocks {
    pub(super) fn new(turn: TurnLength, now: Moment) -> Clocks {
        Clocks { turn, revision: 0, touched: now, running: Vec::new() }
    }

    pub(super) fn touch(&mut self, now: Moment) {
        self.revision += 1;
        self.touched = now;
    }

    /// Takes what is awaited, with its seconds unless it has a turn. A clock that was running runs on.
    pub(super) fn set(&mut self, awaited: Vec<(Awaited, Option<u16>)>) {
        let clock = |(awaited, seconds): (Awaited, Option<u16>)| {
            let seconds = seconds.unwrap_or(self.turn.seconds());
            let running = self.running.iter().find(|clock| clock.awaited == awaited).copied();
            running.unwrap_or(Clock { awaited, seconds, revision: self.revision, started: None })
        };
        self.running = awaited.into_iter().map(clock).collect();
    }

    pub(super) fn stop_met_by(&mut self, input: &Input) {
        let is_met = |awaited: Awaited| match input {
            Input::Move(seat, _) => awaited.seat() == Some(*seat),
            Input::TimeOut(seats) => awaited.seat().is_some_and(|seat| seats.contains(&seat)),
            Input::Step => awaited == Awaited::Step,
            Input::Quit(_) | Input::Sit(_) | Input::Halt(_) => false,
        };
        self.running.retain(|clock| !is_met(clock.awaited));
    }

    pub(super) fn start(&mut self, shown_revision: u32, now: Moment) {
        for clock in self.running.iter_mut().filter(|clock| clock.revision <= shown_revision) {
            clock.started.get_or_insert(now);
        }
    }

    pub(super) fn expired(&self, timing: Timing) -> Vec<Awaited> {
        let is_due = |clock: &&Clock| clock.due(timing).is_some_and(|due| due <= timing.now);
        self.running.iter().filter(is_due).map(|clock| clock.awaited).collect()
    }

    /// Nobody could touch the table during an outage, so that time does not count.
    pub(super) fn idle_time(&self, timing: Timing) -> Duration {
        timing.now.since(self.touched.max(timing.connected))
    }

    pub fn awaited(&self) -> impl Iterator<Item = Awaited> {
        self.running.iter().map(|clock| clock.awaited)
    }

    /// How long a decision is given in all.
    pub fn allowance(&self, awaited: Awaited) -> Duration {
        let clock = self.running.iter().find(|clock| clock.awaited == awaited);
        Duration::from_secs(clock.map_or(0, |clock| clock.seconds.into()))
    }

    pub fn decision_of(&self, seat: Seat) -> Option<Decision> {
        self.awaited().find_map(|awaited| match awaited {
            Awaited::Move(mover, decision) if mover == seat => Some(decision),
            _ => None,
        })
    }

    pub fn next_due(&self, timing: Timing) -> Option<Moment> {
        self.running.iter().filter_map(|clock| clock.due(timing)).min()
    }

    /// What to show. A clock yet to start is shown as starting now, which errs in the player's favour.
    pub fn deadlines(&self, timing: Timing) -> impl Iterator<Item = (Awaited, Moment)> {
        let for_members = self.running.iter().filter(|clock| clock.awaited != Awaited::Step);
        for_members.map(move |clock| (clock.awaited, clock.ends(clock.started.unwrap_or(timing.now), timing)))
    }
}
