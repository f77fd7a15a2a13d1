//! The stored form of who is seated and who is invited.

use serde::{Deserialize, Serialize};

use crate::basics::ids::{ChannelId, GameId, MemberId};
use crate::games::Seat;
use crate::table::Occupant;
use crate::table::lobby::{Closure, Invitation, KeptSeat, MatchRound, Rematch};

/// Who has a seat, or is challenged to take one. A forgotten member leaves no id.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredOccupant {
    Member(MemberId),
    Computer,
    Forgotten,
}

impl From<Occupant> for StoredOccupant {
    fn from(occupant: Occupant) -> StoredOccupant {
        match occupant {
            Occupant::Member(member) => StoredOccupant::Member(member),
            Occupant::Computer => StoredOccupant::Computer,
            Occupant::Forgotten => StoredOccupant::Forgotten,
        }
    }
}

impl From<StoredOccupant> for Occupant {
    fn from(stored: StoredOccupant) -> Occupant {
        match stored {
            StoredOccupant::Member(member) => Occupant::Member(member),
            StoredOccupant::Computer => Occupant::Computer,
            StoredOccupant::Forgotten => Occupant::Forgotten,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredInvitation {
    pub kind: StoredInvitationKind,
    pub closure: Option<StoredClosure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch: Option<StoredRematch>,
}

/// Who is asked to play. Rooms and thread starts both store it, so a change affects both.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredInvitationKind {
    Challenge { opponent: StoredOccupant, pings: bool },
    OpenSeat,
    Lobby { size: usize },
    Match { ready: [bool; 2], quitter: Option<Seat>, parent: ChannelId, round: Option<StoredMatchRound> },
}

impl From<Invitation> for StoredInvitationKind {
    fn from(invitation: Invitation) -> StoredInvitationKind {
        match invitation {
            Invitation::Challenge { opponent, pings } => Self::Challenge { opponent: opponent.into(), pings },
            Invitation::OpenSeat => Self::OpenSeat,
            Invitation::Lobby { size } => Self::Lobby { size },
            Invitation::Match { ready, quitter, parent, round } => {
                Self::Match { ready, quitter, parent, round: round.map(Into::into) }
            }
        }
    }
}

impl From<StoredInvitationKind> for Invitation {
    fn from(stored: StoredInvitationKind) -> Invitation {
        match stored {
            StoredInvitationKind::Challenge { opponent, pings } => {
                Self::Challenge { opponent: opponent.into(), pings }
            }
            StoredInvitationKind::OpenSeat => Self::OpenSeat,
            StoredInvitationKind::Lobby { size } => Self::Lobby { size },
            StoredInvitationKind::Match { ready, quitter, parent, round } => {
                Self::Match { ready, quitter, parent, round: round.map(Into::into) }
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredClosure {
    Declined,
    Cancelled,
    Stopped,
    Lapsed,
    GaveWay,
    Undeliverable,
}

impl From<Closure> for StoredClosure {
    fn from(closure: Closure) -> StoredClosure {
        match closure {
            Closure::Declined => StoredClosure::Declined,
            Closure::Cancelled => StoredClosure::Cancelled,
            Closure::Stopped => StoredClosure::Stopped,
            Closure::Lapsed => StoredClosure::Lapsed,
            Closure::GaveWay => StoredClosure::GaveWay,
            Closure::Undeliverable => StoredClosure::Undeliverable,
        }
    }
}

impl From<StoredClosure> for Closure {
    fn from(stored: StoredClosure) -> Closure {
        match stored {
            StoredClosure::Declined => Closure::Declined,
            StoredClosure::Cancelled => Closure::Cancelled,
            StoredClosure::Stopped => Closure::Stopped,
            StoredClosure::Lapsed => Closure::Lapsed,
            StoredClosure::GaveWay => Closure::GaveWay,
            StoredClosure::Undeliverable => Closure::Undeliverable,
        }
    }
}

/// Rooms and thread starts both store it. Each kept seat says whether its member is pinged.
#[derive(Serialize, Deserialize)]
pub struct StoredRematch {
    of: GameId,
    kept: Vec<(MemberId, bool)>,
}

impl From<&Rematch> for StoredRematch {
    fn from(Rematch { of, kept }: &Rematch) -> StoredRematch {
        StoredRematch { of: *of, kept: kept.iter().map(|seat| (seat.member, seat.pings)).collect() }
    }
}

impl From<StoredRematch> for Rematch {
    fn from(StoredRematch { of, kept }: StoredRematch) -> Rematch {
        Rematch { of, kept: kept.into_iter().map(|(member, pings)| KeptSeat { member, pings }).collect() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredMatchRound {
    number: u8,
    last: u8,
    is_knockout: bool,
    is_replay: bool,
    is_last_replay: bool,
}

impl From<MatchRound> for StoredMatchRound {
    fn from(
        MatchRound { number, last, is_knockout, is_replay, is_last_replay }: MatchRound,
    ) -> StoredMatchRound {
        StoredMatchRound { number, last, is_knockout, is_replay, is_last_replay }
    }
}

impl From<StoredMatchRound> for MatchRound {
    fn from(
        StoredMatchRound { number, last, is_knockout, is_replay, is_last_replay }: StoredMatchRound,
    ) -> MatchRound {
        MatchRound { number, last, is_knockout, is_replay, is_last_replay }
    }
}
