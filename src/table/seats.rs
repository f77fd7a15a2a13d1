//! Who sits where.

use std::ops::Deref;

use smallvec::SmallVec;

use crate::basics::ids::MemberId;
use crate::games::record::Players;
use crate::games::{Player, Seat, by_seat};

/// Who holds a seat at a table. Unlike a record's player, it says which member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A table's occupants, in order of seat. In a lobby, members sit ahead of computers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats(pub SmallVec<[Occupant; 2]>);

impl Seats {
    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.iter().filter_map(|occupant| occupant.member())
    }

    /// The member who has been seated longest.
    pub fn lobby_host(&self) -> Option<MemberId> {
        self.members().next()
    }

    pub fn of(&self, member: MemberId) -> Option<Seat> {
        by_seat(self).find(|(_, occupant)| occupant.member() == Some(member)).map(|(seat, _)| seat)
    }

    pub fn computers(&self) -> impl Iterator<Item = Seat> {
        by_seat(self).filter(|(_, occupant)| **occupant == Occupant::Computer).map(|(seat, _)| seat)
    }

    /// The seats as a record knows them.
    pub fn players(&self) -> Players {
        self.iter().map(|occupant| occupant.member().map_or(Player::Computer, |_| Player::Member)).collect()
    }

    pub(super) fn add_member(&mut self, member: MemberId) {
        self.0.insert(self.members().count(), Occupant::Member(member));
    }
}

impl Deref for Seats {
    type Target = [Occupant];

    fn deref(&self) -> &[Occupant] {
        &self.0
    }
}
