//! A table that is gathering its players: by a challenge, an open seat, or several seats.

use super::{Occupant, Seats};
use crate::basics::ids::{ChannelId, MemberId};
use crate::basics::name::Names;
use crate::games::Seat;
use crate::games::record::Record;
use crate::refusal::Refusal;

const TURNS_IN_A_LOBBY: u16 = 5;

/// Who is asked to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invitation {
    Challenge {
        opponent: Occupant,
        pings: bool,
    },
    OpenSeat,
    Lobby {
        size: usize,
    },
    /// Both are seated already, by a tournament in the channel `parent`, and each must say that they are there.
    Match {
        ready: [bool; 2],
        parent: ChannelId,
    },
}

impl Invitation {
    pub fn size(self) -> usize {
        match self {
            Invitation::Lobby { size } => size,
            _ => 2,
        }
    }

    pub fn is_match(self) -> bool {
        matches!(self, Invitation::Match { .. })
    }

    pub fn challenged(self) -> Option<MemberId> {
        match self {
            Invitation::Challenge { opponent, .. } => opponent.member(),
            _ => None,
        }
    }

    /// How many turn lengths it stays open.
    pub(super) fn turns(self) -> u16 {
        if matches!(self, Invitation::Lobby { .. }) { TURNS_IN_A_LOBBY } else { 1 }
    }

    pub(super) fn forget(&mut self, member: MemberId) {
        if self.challenged() == Some(member) {
            *self = Invitation::Challenge { opponent: Occupant::Forgotten, pings: false };
        }
    }
}

/// Why an invitation led to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Declined,
    Cancelled,
    /// By a moderator.
    Stopped,
    Lapsed,
}

/// What a member can ask of a table before its game begins. The lobby checks who may ask for which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Accept,
    Decline,
    Cancel,
    Join,
    Leave,
    AddComputer,
    Start,
    Ready,
}

/// What a lobby's table is to do next.
pub(super) enum Next {
    Wait,
    Begin,
    Close(Closure),
}

/// A game that has not begun. Once it has a closure, it never will.
#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    /// With no players or inputs yet.
    pub record: Box<Record>,
    pub invitation: Invitation,
    pub closure: Option<Closure>,
}

impl Lobby {
    pub(super) fn act(
        &mut self,
        seats: &mut Seats,
        names: &mut Names,
        member: MemberId,
        action: LobbyAction,
    ) -> Result<Next, Refusal> {
        let challenged = self.invitation.challenged();
        match action {
            _ if self.closure.is_some() => return Err(Refusal::Stale),
            _ if self.invitation.is_match() => {
                return self.act_in_match(seats.of(member).ok_or(Refusal::NotPlaying)?, action);
            }
            LobbyAction::Ready => return Err(Refusal::Stale),
            LobbyAction::Accept | LobbyAction::Decline if challenged != Some(member) => {
                return Err(challenged.map_or(Refusal::Stale, |id| Refusal::NotChallenged(names.of(id))));
            }
            LobbyAction::Join | LobbyAction::AddComputer if challenged.is_some() => {
                return Err(Refusal::Stale);
            }
            LobbyAction::Cancel | LobbyAction::AddComputer | LobbyAction::Start
                if seats.lobby_host() != Some(member) =>
            {
                return Err(seats.lobby_host().map_or(Refusal::Stale, |id| Refusal::NotHost(names.of(id))));
            }
            LobbyAction::Join if seats.of(member).is_some() => return Err(Refusal::AlreadySeated),
            LobbyAction::Start if seats.len() < 2 => return Err(Refusal::TooFew),
            LobbyAction::Start => return Ok(Next::Begin),
            LobbyAction::Cancel => return Ok(Next::Close(Closure::Cancelled)),
            LobbyAction::Decline | LobbyAction::Leave => match seats.of(member) {
                None if challenged == Some(member) => return Ok(Next::Close(Closure::Declined)),
                None => return Err(Refusal::NotPlaying),
                Some(_) if seats.members().count() == 1 => return Ok(Next::Close(Closure::Cancelled)),
                Some(seat) => {
                    seats.0.remove(seat.index());
                    names.remove(member);
                }
            },
            LobbyAction::Accept | LobbyAction::Join => seats.add_member(member),
            LobbyAction::AddComputer => seats.0.push(Occupant::Computer),
        }
        Ok(if seats.len() == self.invitation.size() { Next::Begin } else { Next::Wait })
    }

    fn act_in_match(&mut self, seat: Seat, action: LobbyAction) -> Result<Next, Refusal> {
        let Invitation::Match { ready, .. } = &mut self.invitation else { return Err(Refusal::Stale) };
        match action {
            LobbyAction::Ready if ready[seat.index()] => Err(Refusal::AlreadyReady),
            LobbyAction::Ready => {
                ready[seat.index()] = true;
                Ok(if *ready == [true; 2] { Next::Begin } else { Next::Wait })
            }
            LobbyAction::Leave => {
                *ready = [0, 1].map(|other| other != seat.index());
                Ok(Next::Close(Closure::Declined))
            }
            _ => Err(Refusal::Stale),
        }
    }
}
