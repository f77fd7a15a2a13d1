//! Gathering players: a challenge, an open seat or a lobby.

use serde::{Deserialize, Serialize};

use super::clock::Awaited;
use super::refusal::Refusal;
use super::{Occasion, Occupant, Table};
use crate::ids::MemberId;
use crate::time::Moment;

const TURNS_IN_A_LOBBY: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InvitationKind {
    Challenge { opponent: Occupant, pings: bool },
    OpenSeat,
    Lobby { size: usize },
}

impl InvitationKind {
    pub fn size(self) -> usize {
        match self {
            InvitationKind::Lobby { size } => size,
            _ => 2,
        }
    }

    pub(super) fn gives_way(self) -> bool {
        !matches!(self, InvitationKind::Lobby { .. })
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        if matches!(self, InvitationKind::Challenge { opponent, .. } if opponent.member() == Some(member)) {
            *self = InvitationKind::Challenge { opponent: Occupant::Forgotten, pings: false };
        }
    }
}

/// Why an invitation led to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Declined,
    Cancelled,
    Lapsed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub kind: InvitationKind,
    pub closure: Option<Closure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Accept,
    Decline,
    Cancel,
    Join,
    Leave,
    AddComputer,
    Start,
}

impl Table {
    /// The member who has been seated longest.
    pub fn host(&self) -> Option<MemberId> {
        self.members().next()
    }

    pub fn challenged(&self) -> Option<MemberId> {
        match self.invitation.as_ref()?.kind {
            InvitationKind::Challenge { opponent, .. } => opponent.member(),
            _ => None,
        }
    }

    pub fn respond(
        &mut self,
        member: MemberId,
        response: Response,
        occasion: Occasion<'_>,
    ) -> Result<(), Refusal> {
        let open = self.invitation.as_ref().filter(|_| !self.has_begun() && !self.is_over());
        let size = open.ok_or(Refusal::Stale)?.kind.size();
        let challenged = self.challenged();
        match response {
            Response::Accept | Response::Decline if challenged != Some(member) => {
                return Err(challenged.map_or(Refusal::Stale, Refusal::NotChallenged));
            }
            Response::Join | Response::AddComputer if challenged.is_some() => return Err(Refusal::Stale),
            Response::Cancel | Response::AddComputer | Response::Start if self.host() != Some(member) => {
                return Err(self.host().map_or(Refusal::Stale, Refusal::NotHost));
            }
            Response::Join if self.involves(member) => return Err(Refusal::AlreadySeated),
            Response::Start if self.seats.len() < 2 => return Err(Refusal::TooFew),
            Response::Start => return self.begin(occasion),
            Response::Decline | Response::Leave => return self.withdraw(member, occasion.now),
            Response::Cancel => self.close(Closure::Cancelled, occasion.now),
            // Members sit ahead of computers, so the first seat is always the host's.
            Response::Accept | Response::Join => {
                self.seats.insert(self.members().count(), Occupant::Member(member))
            }
            Response::AddComputer => self.seats.push(Occupant::Computer),
        }
        self.touch(occasion.now);
        if self.seats.len() == size { self.begin(occasion) } else { Ok(()) }
    }

    pub(super) fn invite(&mut self, kind: InvitationKind) {
        let turns = if matches!(kind, InvitationKind::Lobby { .. }) { TURNS_IN_A_LOBBY } else { 1 };
        self.clocks.set(vec![(Awaited::Players, turns * self.turn.seconds())], self.revision);
        self.invitation = Some(Invitation { kind, closure: None });
    }

    pub(super) fn withdraw(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        match self.seat_of(member) {
            None if self.challenged() == Some(member) => self.close(Closure::Declined, now),
            None => return Err(Refusal::NotPlaying),
            Some(_) if self.members().count() == 1 => self.close(Closure::Cancelled, now),
            Some(seat) => {
                self.seats.remove(seat.index());
                self.touch(now);
            }
        }
        Ok(())
    }

    /// Its time is up.
    pub(super) fn end_invitation(&mut self, occasion: Occasion<'_>) -> Result<(), Refusal> {
        if self.seats.len() >= 2 {
            return self.begin(occasion);
        }
        self.close(Closure::Lapsed, occasion.now);
        Ok(())
    }

    pub(super) fn close(&mut self, closure: Closure, now: Moment) {
        self.invitation.iter_mut().for_each(|invitation| invitation.closure = Some(closure));
        self.clocks.stop(|_| true);
        self.touch(now);
    }
}
