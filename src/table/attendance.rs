//! Who takes part in a table, and whose decision it awaits.

use super::lobby::Invitation;
use super::{Phase, Table};
use crate::basics::ids::MemberId;
use crate::games::{Decision, Presence, Seat};
use crate::refusal::Refusal;

/// Answers questions about a table's members.
#[derive(Clone, Copy)]
pub struct Attendance<'a>(pub(super) &'a Table);

impl Attendance<'_> {
    /// Every seat is out until the game has begun.
    pub fn presence(self, seat: Seat) -> Presence {
        if let Phase::Running(game) = &self.0.phase { game.presence(seat) } else { Presence::Out }
    }

    /// Those who are seated or invited by name, each once.
    pub fn involved(self) -> impl Iterator<Item = MemberId> {
        let challenged = self.0.invitation().and_then(Invitation::challenged);
        let invited = challenged.into_iter().chain(self.0.phase.kept_seats().map(|seat| seat.member));
        self.0.seats.members().chain(invited.filter(|member| self.0.seats.of(*member).is_none()))
    }

    pub fn involves(self, member: MemberId) -> bool {
        self.involved().any(|involved| involved == member)
    }

    /// The member's seat, unless the game has not begun or has gone on without them.
    pub fn playing_seat(self, member: MemberId) -> Option<Seat> {
        self.0.seats.of(member).filter(|seat| self.presence(*seat) == Presence::Playing)
    }

    /// Whether they are seated in its lobby, or still in its game.
    pub fn is_taking_part(self, member: MemberId) -> bool {
        if self.0.has_begun() { self.playing_seat(member) } else { self.0.seats.of(member) }.is_some()
    }

    /// The decision that the game awaits from this member.
    pub fn decision_of(self, member: MemberId) -> Option<Decision> {
        self.0.clocks.decision_of(self.0.seats.of(member)?)
    }

    /// The member's seat, if a button drawn for `decision` is still good for them.
    pub fn seat_to_move(self, member: MemberId, decision: Decision) -> Result<Seat, Refusal> {
        self.0.seats.of(member).ok_or(Refusal::NotPlaying)?;
        let seat = self.playing_seat(member).ok_or(Refusal::SittingOut)?;
        match self.0.clocks.decision_of(seat) {
            Some(awaited) if decision >= awaited => Ok(seat),
            Some(_) => Err(Refusal::Stale),
            None => Err(Refusal::NotAwaited),
        }
    }
}
