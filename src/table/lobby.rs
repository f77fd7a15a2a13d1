//! A table that is gathering its players: by a challenge, an open seat, or several seats.

use super::{Occupant, Seats};
use crate::basics::ids::{ChannelId, GameId, MemberId};
use crate::basics::name::Names;
use crate::basics::time::Moment;
use crate::games::Seat;
use crate::games::record::Record;
use crate::refusal::Refusal;

pub(super) const TURNS_IN_A_LOBBY: u16 = 5;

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
        /// Who has given the match up. The other wins it only by pressing **Ready**.
        quitter: Option<Seat>,
        parent: ChannelId,
        /// `None` in a match that an earlier release opened.
        round: Option<MatchRound>,
    },
}

/// Where a match stands in its tournament, which decides what its result means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRound {
    /// From 1.
    pub number: u8,
    pub last: u8,
    pub is_knockout: bool,
    pub is_replay: bool,
    /// If so, a tie goes to the higher seed, who has the first seat.
    pub is_last_replay: bool,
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

/// What ties an invitation to the game that it would repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rematch {
    pub of: GameId,
    /// In a lobby, those of its players who have yet to answer.
    pub kept: Vec<KeptSeat>,
}

/// A seat that nobody else can take during a lobby's first turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeptSeat {
    pub member: MemberId,
    pub pings: bool,
}

/// Why an invitation led to no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    Declined,
    Cancelled,
    /// By a moderator.
    Stopped,
    Lapsed,
    /// It stood idle, and somebody started another game.
    GaveWay,
    Undeliverable,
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
    /// Boxed, since most lobbies have none.
    pub rematch: Option<Box<Rematch>>,
}

impl Lobby {
    pub(super) fn act(
        &mut self,
        seats: &mut Seats,
        names: &mut Names,
        member: MemberId,
        action: LobbyAction,
        keeps_seats_until: Option<Moment>,
    ) -> Result<Next, Refusal> {
        let challenged = self.invitation.challenged();
        let kept = self.rematch.as_ref().map_or(&[][..], |rematch| &rematch.kept);
        let has_a_kept_seat = kept.iter().any(|seat| seat.member == member);
        if let Some(until) = keeps_seats_until
            && action == LobbyAction::Join
            && self.closure.is_none()
            && !has_a_kept_seat
            && seats.of(member).is_none()
            && seats.len() + kept.len() >= self.invitation.size()
        {
            return Err(Refusal::SeatsKept(until));
        }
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
                None if has_a_kept_seat && seats.members().count() == 1 && self.kept_seat_count() == 1 => {
                    self.give_up_kept_seat(member);
                    names.remove(member);
                    return Ok(Next::Close(Closure::Declined));
                }
                None if has_a_kept_seat => names.remove(member),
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
        self.give_up_kept_seat(member);
        Ok(if seats.len() == self.invitation.size() { Next::Begin } else { Next::Wait })
    }

    pub(super) fn kept_seat_count(&self) -> usize {
        self.rematch.as_ref().map_or(0, |rematch| rematch.kept.len())
    }

    pub(super) fn give_up_kept_seat(&mut self, member: MemberId) {
        if let Some(rematch) = &mut self.rematch {
            rematch.kept.retain(|seat| seat.member != member);
        }
    }

    fn act_in_match(&mut self, seat: Seat, action: LobbyAction) -> Result<Next, Refusal> {
        let Invitation::Match { ready, quitter, .. } = &mut self.invitation else {
            return Err(Refusal::Stale);
        };
        match action {
            _ if *quitter == Some(seat) => return Err(Refusal::AlreadyLeft),
            LobbyAction::Ready if ready[seat.index()] => return Err(Refusal::AlreadyReady),
            LobbyAction::Ready => ready[seat.index()] = true,
            LobbyAction::Leave => {
                ready[seat.index()] = false;
                if quitter.replace(seat).is_some() {
                    return Ok(Next::Close(Closure::Declined));
                }
            }
            _ => return Err(Refusal::Stale),
        }
        Ok(match *ready {
            [true, true] => Next::Begin,
            [true, _] | [_, true] if quitter.is_some() => Next::Close(Closure::Declined),
            _ => Next::Wait,
        })
    }
}
