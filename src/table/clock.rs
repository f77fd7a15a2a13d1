//! Deadlines. A clock runs from when its prompt was delivered, and never through an outage.

use std::time::Duration;

use smallvec::SmallVec;

use super::lobby::TURNS_IN_A_LOBBY;
use super::timing::Timing;
use crate::basics::time::Moment;
use crate::games::hosting::Pause;
use crate::games::record::Input;
use crate::games::{Decision, Seat};

/// The shortest and longest wait before a passed deadline is checked again, while earlier clicks may still arrive.
const FIRST_LOOK: Duration = Duration::from_millis(40);
const LONGEST_LOOK: Duration = Duration::from_secs(2);
/// How often in a turn a clock looks whether an outage is over, so that the new deadline is shown early.
const LOOKS_IN_AN_OUTAGE: u32 = 4;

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

/// What a clock is timing: a lobby filling, one seat's decision, the game's own next step, or a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Players,
    Move(Seat, Decision),
    Step,
    EndOf(Pause),
}

/// How long something is waited for.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Turn,
    Seconds(u16),
    Paces(u8),
}

impl Awaited {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Awaited::Move(seat, _) => Some(seat),
            _ => None,
        }
    }
}

/// The time allowed for one awaited thing. It does not start until its prompt has been delivered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub awaited: Awaited,
    pub seconds: u16,
    /// For a timed step, how many times `Timing::pace` to wait. `seconds` is then ignored.
    pub paces: u8,
    /// The table's first revision that shows this prompt.
    pub revision: u32,
    pub started: Option<Moment>,
}

impl Clock {
    fn allowance(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    fn ends(&self, started: Moment, timing: Timing) -> Moment {
        let start = started.max(timing.connected);
        match self.awaited {
            Awaited::Step => started + timing.pace * self.paces.into(),
            _ => start + self.allowance() + timing.gaps.since(start),
        }
    }

    pub fn halfway(&self, timing: Timing) -> Option<Moment> {
        Some(self.ends(self.started?, timing) - self.allowance() / 2)
    }

    fn has_run_out(&self, timing: Timing) -> bool {
        self.started.is_some_and(|started| self.ends(started, timing) <= timing.now)
    }

    /// Whether every click made before the deadline has been handled. A step waits for no click, so it always passes.
    fn is_proven(&self, timing: Timing) -> bool {
        self.awaited == Awaited::Step || self.started.is_some_and(|at| self.ends(at, timing) <= timing.heard)
    }

    /// When to restart it, if an outage or a clock that was set back has made its start meaningless. A
    /// board is put right only once its deadline has passed, so that not all are edited at once.
    fn restart_due(&self, timing: Timing) -> Option<Moment> {
        let started = self.started?;
        let shown_end = started + self.allowance();
        match self.awaited {
            _ if started > timing.now => Some(timing.now),
            Awaited::Step => None,
            _ if started >= timing.connected => None,
            _ if timing.is_outage() => {
                Some(shown_end.max(timing.now + self.allowance() / LOOKS_IN_AN_OUTAGE))
            }
            _ => Some(shown_end),
        }
    }

    fn next_look(&self, timing: Timing) -> Option<Moment> {
        let ends = self.ends(self.started?, timing);
        if self.has_run_out(timing) && !self.is_proven(timing) {
            return Some(timing.now + timing.now.since(ends).clamp(FIRST_LOOK, LONGEST_LOOK));
        }
        Some(self.restart_due(timing).unwrap_or(ends))
    }
}

/// What one table is waiting for, and since when.
#[derive(Clone, Debug, PartialEq)]
pub struct Clocks {
    pub turn: TurnLength,
    /// Rises with every change that shows on screen.
    pub revision: u32,
    /// When `revision` last rose.
    pub touched: Moment,
    pub running: SmallVec<[Clock; 1]>,
}

impl Clocks {
    pub(super) fn new(turn: TurnLength, now: Moment) -> Clocks {
        Clocks { turn, revision: 0, touched: now, running: SmallVec::new() }
    }

    pub(super) fn touch(&mut self, now: Moment) {
        self.revision += 1;
        self.touched = now;
    }

    /// Replaces what is awaited. Anything that was awaited already keeps its running clock.
    pub(super) fn set(&mut self, awaited: Vec<(Awaited, Limit)>) {
        let clock = |(awaited, limit): (Awaited, Limit)| {
            let (seconds, paces) = match limit {
                Limit::Turn => (self.turn.seconds(), 1),
                Limit::Seconds(seconds) => (seconds, 1),
                Limit::Paces(paces) => (self.turn.seconds(), paces),
            };
            let running = self.running.iter().find(|clock| clock.awaited == awaited).copied();
            running.unwrap_or(Clock { awaited, seconds, paces, revision: self.revision, started: None })
        };
        self.running = awaited.into_iter().map(clock).collect();
    }

    pub(super) fn stop_met_by(&mut self, input: &Input) {
        let is_met = |awaited: Awaited| match input {
            Input::Move(seat, _) => awaited.seat() == Some(*seat),
            Input::TimeOut(seats) => awaited.seat().is_some_and(|seat| seats.contains(&seat)),
            Input::Step => awaited == Awaited::Step,
            Input::Quit(_) | Input::Sit(_) | Input::Halt(_) | Input::Host(_) | Input::Directed { .. } => {
                false
            }
        };
        self.running.retain(|clock| !is_met(clock.awaited));
    }

    pub(super) fn start(&mut self, shown_revision: u32, now: Moment) {
        for clock in self.running.iter_mut().filter(|clock| clock.revision <= shown_revision) {
            clock.started.get_or_insert(now);
        }
    }

    /// Gives a fresh turn where one is owed. Returns whether a deadline that was shown has changed.
    pub(super) fn restart(&mut self, timing: Timing) -> bool {
        self.touched = self.touched.min(timing.now);
        let mut has_changed = false;
        for clock in &mut self.running {
            if clock.restart_due(timing).is_some_and(|due| due <= timing.now) {
                let is_ahead = clock.started > Some(timing.now);
                clock.started = Some(if is_ahead { timing.now } else { timing.connected });
                has_changed |= clock.awaited != Awaited::Step;
            }
        }
        has_changed
    }

    pub(super) fn expired(&self, timing: Timing) -> Vec<Awaited> {
        let is_due = |clock: &&Clock| clock.has_run_out(timing) && clock.is_proven(timing);
        self.running.iter().filter(is_due).map(|clock| clock.awaited).collect()
    }

    /// Whether a deadline has passed, and waits only for the gateway to show that it is alive.
    pub fn await_proof(&self, timing: Timing) -> bool {
        self.running.iter().any(|clock| clock.has_run_out(timing) && !clock.is_proven(timing))
    }

    /// How long the table has stood untouched. Time before it was shown, or during an outage, does not count.
    /// Nor does time since a click whose answer is in flight, since a failed answer counts as an outage.
    pub(super) fn idle_time(&self, timing: Timing) -> Duration {
        let shown = self.running.iter().map(|clock| clock.started.unwrap_or(timing.now));
        let start = shown.fold(self.touched.max(timing.connected), Moment::max);
        timing.now.min(timing.answering).since(start).saturating_sub(timing.gaps.since(start))
    }

    pub fn awaited(&self) -> impl Iterator<Item = Awaited> {
        self.running.iter().map(|clock| clock.awaited)
    }

    /// How long a decision is given in all.
    pub fn allowance(&self, awaited: Awaited) -> Duration {
        let clock = self.running.iter().find(|clock| clock.awaited == awaited);
        clock.map_or(Duration::ZERO, Clock::allowance)
    }

    /// When a lobby's first turn ends.
    pub fn first_turn_ends(&self, timing: Timing) -> Option<Moment> {
        let later_turns = Duration::from_secs(self.turn.seconds().into()) * (TURNS_IN_A_LOBBY - 1).into();
        self.deadlines(timing)
            .find(|(awaited, _)| *awaited == Awaited::Players)
            .map(|(_, due)| due - later_turns)
    }

    pub fn pause(&self) -> Option<Pause> {
        self.awaited()
            .find_map(|awaited| if let Awaited::EndOf(pause) = awaited { Some(pause) } else { None })
    }

    /// Tells one turn of a seat's from its next, even if both have the same decision number.
    pub fn turn_of(&self, seat: Seat) -> Option<u32> {
        self.running.iter().find(|clock| clock.awaited.seat() == Some(seat)).map(|clock| clock.revision)
    }

    pub fn decision_of(&self, seat: Seat) -> Option<Decision> {
        self.awaited().find_map(|awaited| match awaited {
            Awaited::Move(mover, decision) if mover == seat => Some(decision),
            _ => None,
        })
    }

    pub fn next_due(&self, timing: Timing) -> Option<Moment> {
        self.running.iter().filter_map(|clock| clock.next_look(timing)).min()
    }

    /// The deadlines to show. A clock yet to start is shown as starting now, which errs in the player's favour.
    pub fn deadlines(&self, timing: Timing) -> impl Iterator<Item = (Awaited, Moment)> {
        let for_members = self.running.iter().filter(|clock| clock.awaited != Awaited::Step);
        for_members.map(move |clock| (clock.awaited, clock.ends(clock.started.unwrap_or(timing.now), timing)))
    }
}
