//! One round at every table: whose turn it is, the bell, and the round that follows.

use std::hash::{Hash, Hasher};

use super::seating::{self, DiceTable};
use super::turn::{BUNCO_POINTS, Score, Turn};
use crate::basics::dice::OutOfDice;
use crate::games::{Effects, Player, Seat};

pub const ROUNDS_IN_A_SET: u8 = 6;

/// Nothing in it is secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub set: u8,
    pub sets: u8,
    /// Also the number to roll.
    pub number: u8,
    pub has_wipeouts: bool,
    /// The head table first.
    pub tables: Vec<DiceTable>,
    pub bell_has_rung: bool,
    /// Who rolled each Bunco, in order.
    pub buncos: Vec<Seat>,
}

impl Round {
    pub fn first(players: &[Player], sets: u8, has_wipeouts: bool) -> Round {
        let tables = seating::spread(players);
        Round { set: 1, sets, number: 1, has_wipeouts, tables, bell_has_rung: false, buncos: Vec::new() }
    }

    pub fn next(&self) -> Round {
        Round {
            set: self.set + self.number / ROUNDS_IN_A_SET,
            number: self.number % ROUNDS_IN_A_SET + 1,
            tables: seating::rotate(&self.tables),
            bell_has_rung: false,
            buncos: Vec::new(),
            ..*self
        }
    }

    pub fn is_last(&self) -> bool {
        self.set == self.sets && self.number == ROUNDS_IN_A_SET
    }

    pub fn is_finished(&self) -> bool {
        self.rollers().next().is_none()
    }

    /// With its place from the head.
    pub fn table_of(&self, seat: Seat) -> Option<(usize, &DiceTable)> {
        self.tables.iter().enumerate().find(|(_, table)| table.chairs.contains(&seat))
    }

    pub fn roller(&self, table: &DiceTable) -> Option<Seat> {
        (!(self.bell_has_rung && table.is_decided())).then(|| table.next_roller())
    }

    pub fn rollers(&self) -> impl Iterator<Item = Seat> {
        self.tables.iter().filter_map(|table| self.roller(table))
    }

    /// A table of ghosts keeps pace with the slowest table that has members, until the bell.
    pub fn next_ghost(&self, is_ghost: impl Fn(Seat) -> bool) -> Option<Seat> {
        let has_members = |table: &&DiceTable| !table.chairs.iter().all(|seat| is_ghost(*seat));
        let pace = self.tables.iter().filter(has_members).map(|table| table.turns).min()?;
        let may_roll = |table: &&DiceTable| has_members(table) || self.bell_has_rung || table.turns < pace;
        self.tables
            .iter()
            .filter(may_roll)
            .filter_map(|table| self.roller(table))
            .find(|seat| is_ghost(*seat))
    }

    pub fn take_turn<Event>(&mut self, seat: Seat, effects: &mut Effects<Event>) -> Result<Turn, OutOfDice> {
        let turn = Turn::roll(seat, self.number, self.has_wipeouts, effects)?;
        self.buncos.extend((0..turn.count(Score::Bunco)).map(|_| seat));
        if let Some((index, _)) = self.table_of(seat) {
            let most = self.tables[index].add(&turn, self.bell_has_rung);
            self.bell_has_rung |= index == 0 && most >= BUNCO_POINTS;
        }
        Ok(turn)
    }

    pub fn swap(&mut self, leaves: Seat, comes: Seat) {
        let chairs = self.tables.iter_mut().flat_map(|table| &mut table.chairs);
        chairs.filter(|chair| **chair == leaves).for_each(|chair| *chair = comes);
    }

    /// All that one seat's card shows of the round.
    pub fn hash_for(&self, seat: Seat, hasher: &mut impl Hasher) {
        (self.set, self.number, self.bell_has_rung, self.is_finished(), self.table_of(seat)).hash(hasher);
    }
}
