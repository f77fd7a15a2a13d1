//! What all games share: seats, invitations, deadlines and rematches.
//!
//! A table is plain data. Its game is its record, replayed whenever the rules are needed.

pub mod clock;
pub mod invitation;
mod playing;
pub mod proposal;
pub mod refusal;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::games::record::{BadRecord, EarlierGame, Halt, Input, Record};
use crate::games::registry::Variant;
use crate::games::{Decision, Seat, by_seat};
use crate::ids::{GameId, MemberId};
use crate::standings::rating::RatingChange;
use crate::time::Moment;
use clock::{Awaited, Clocks, Timing, TurnLength};
use invitation::{Closure, Invitation};
use proposal::{Proposal, Seating};
use refusal::Refusal;

/// How long something that gives way must have stood untouched.
const IDLE_BEFORE_GIVING_WAY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Member(MemberId),
    Computer,
    /// A member who has since asked to be forgotten.
    Forgotten,
}

impl Occupant {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Occupant::Member(member) => Some(member),
            _ => None,
        }
    }
}

/// What a table needs from outside in order to act.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub now: Moment,
    pub earlier: &'a [EarlierGame],
}

/// What the last replay showed, kept so that simple questions need no replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Progress {
    chapters: usize,
    playing: Vec<Seat>,
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    id: GameId,
    record: Record,
    seats: Vec<Occupant>,
    turn: TurnLength,
    invitation: Option<Invitation>,
    progress: Option<Progress>,
    clocks: Clocks,
    /// Rises with every change that shows on screen.
    revision: u32,
    touched: Moment,
    pub rating_changes: Vec<RatingChange>,
}

impl Table {
    pub fn open(
        id: GameId,
        proposal: Proposal,
        seed: Seed,
        turn: TurnLength,
        occasion: Occasion<'_>,
    ) -> Result<Table, Refusal> {
        let Proposal { host, variant, options, computers, seating } = proposal;
        let mut table = Table {
            id,
            record: Record::new(variant, options, seed),
            seats: [vec![Occupant::Member(host)], vec![Occupant::Computer; computers]].concat(),
            turn,
            invitation: None,
            progress: None,
            clocks: Clocks::default(),
            revision: 0,
            touched: occasion.now,
            rating_changes: Vec::new(),
        };
        match seating {
            Seating::Complete => table.begin(occasion)?,
            Seating::Invite(kind) => table.invite(kind),
        }
        Ok(table)
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn variant(&self) -> Variant {
        self.record.game
    }

    pub fn seats(&self) -> &[Occupant] {
        &self.seats
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.seats.iter().filter_map(|occupant| occupant.member())
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        by_seat(&self.seats).find(|(_, occupant)| occupant.member() == Some(member)).map(|(seat, _)| seat)
    }

    /// Seated or challenged.
    pub fn involves(&self, member: MemberId) -> bool {
        self.seat_of(member).is_some() || self.challenged() == Some(member)
    }

    /// The member's seat, unless the game has not begun or has gone on without them.
    pub fn playing_seat(&self, member: MemberId) -> Option<Seat> {
        self.seat_of(member).filter(|seat| self.progress.as_ref().is_some_and(|it| it.playing.contains(seat)))
    }

    pub fn has_begun(&self) -> bool {
        self.progress.is_some()
    }

    pub fn is_over(&self) -> bool {
        match &self.progress {
            Some(progress) => progress.is_over,
            None => self.invitation.as_ref().is_none_or(|invitation| invitation.closure.is_some()),
        }
    }

    pub fn has_pickers(&self) -> bool {
        self.record.traits().is_ok_and(|traits| traits.has_pickers)
    }

    /// Public messages so far: the invitation, if there was one, and then each announcement.
    pub fn page_count(&self) -> usize {
        usize::from(self.invitation.is_some())
            + self.progress.as_ref().map_or(0, |progress| progress.chapters)
    }

    /// The decision that the game awaits from this member.
    pub fn decision_of(&self, member: MemberId) -> Option<Decision> {
        self.clocks.decision_of(self.seat_of(member)?)
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    /// A board drawn at `revision` has reached the channel, so the clocks that it shows start.
    pub fn mark_shown(&mut self, revision: u32, now: Moment) {
        self.clocks.start(revision, now);
    }

    /// Acts on whatever is due. Called early, it does nothing.
    pub fn tick(&mut self, timing: Timing, occasion: Occasion<'_>) -> Result<(), Refusal> {
        self.expire(&self.clocks.expired(timing, occasion.now), occasion)
    }

    /// Times out in favour of a new start, if this table is of a kind that does and stands idle.
    pub fn give_way(&mut self, timing: Timing, occasion: Occasion<'_>) -> Result<(), Refusal> {
        let gives_way = match &self.invitation {
            Some(invitation) if !self.has_begun() => invitation.kind.gives_way(),
            _ => self.variant().newest().listing().gives_way,
        };
        // Nobody could touch it during an outage, so that time does not count.
        if gives_way && occasion.now.since(self.touched.max(timing.connected)) >= IDLE_BEFORE_GIVING_WAY {
            self.expire(&self.clocks.awaited().collect::<Vec<_>>(), occasion)?;
        }
        Ok(())
    }

    fn expire(&mut self, expired: &[Awaited], occasion: Occasion<'_>) -> Result<(), Refusal> {
        match expired {
            [] => Ok(()),
            [Awaited::Players] => self.end_invitation(occasion),
            [Awaited::Step] => self.feed(Input::Step, occasion),
            _ => {
                let mut seats: Vec<Seat> = expired.iter().filter_map(|awaited| awaited.seat()).collect();
                seats.sort_unstable();
                self.feed(Input::TimeOut(seats), occasion)
            }
        }
    }

    pub fn quit(&mut self, member: MemberId, occasion: Occasion<'_>) -> Result<(), Refusal> {
        if !self.has_begun() {
            return self.withdraw(member, occasion.now);
        }
        self.feed(Input::Quit(self.playing_seat(member).ok_or(Refusal::NotPlaying)?), occasion)
    }

    /// From a player it is a resignation, so that a moderator cannot end their own losing game.
    pub fn end(
        &mut self,
        member: MemberId,
        is_moderator: bool,
        occasion: Occasion<'_>,
    ) -> Result<(), Refusal> {
        let is_player = self.has_begun() && self.seat_of(member).is_some();
        if is_moderator && !is_player {
            self.halt(Halt::Moderator, occasion)
        } else if is_player || !self.has_begun() && self.involves(member) {
            self.quit(member, occasion)
        } else {
            Err(Refusal::NotModerator)
        }
    }

    pub fn halt(&mut self, halt: Halt, occasion: Occasion<'_>) -> Result<(), Refusal> {
        if self.has_begun() {
            return self.feed(Input::Halt(halt), occasion);
        }
        self.close(Closure::Cancelled, occasion.now);
        Ok(())
    }

    /// Only for a table that is over.
    pub fn forget(&mut self, member: MemberId) {
        if let Some(seat) = self.seat_of(member) {
            self.seats[seat.index()] = Occupant::Forgotten;
        }
        self.invitation.iter_mut().for_each(|invitation| invitation.kind.forget(member));
    }

    /// For a table read from storage: once this holds, its replays cannot fail.
    pub fn validate(&self) -> Result<(), BadRecord> {
        let Some(progress) = &self.progress else { return Ok(()) };
        let chapters = self.record.replay()?.announcement_count();
        let agrees = progress.chapters == chapters && self.seats.len() == self.record.players.len();
        if agrees { Ok(()) } else { Err(BadRecord::Players) }
    }

    fn touch(&mut self, now: Moment) {
        self.revision += 1;
        self.touched = now;
    }
}
