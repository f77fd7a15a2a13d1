//! Who sits where, whose turn it is, and who moves after a round.

use super::turn::Turn;
use crate::games::{Player, Seat, by_seat};

pub const CHAIRS: usize = 4;

/// Four seats playing as two pairs for one round, with each pair's points.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct DiceTable {
    /// In turn order. Partners sit opposite: first with third, and second with fourth.
    pub chairs: [Seat; CHAIRS],
    pub points: [u32; 2],
    pub turns: usize,
    /// Turns still owed in a tie-break.
    tie_break: usize,
}

impl DiceTable {
    fn new(chairs: [Seat; CHAIRS]) -> DiceTable {
        DiceTable { chairs, points: [0, 0], turns: 0, tie_break: 0 }
    }

    pub fn pair(&self, side: usize) -> [Seat; 2] {
        [self.chairs[side], self.chairs[side + 2]]
    }

    pub fn side_of(&self, seat: Seat) -> usize {
        usize::from(self.pair(1).contains(&seat))
    }

    pub fn partner_of(&self, seat: Seat) -> Seat {
        let [one, other] = self.pair(self.side_of(seat));
        if one == seat { other } else { one }
    }

    pub fn next_roller(&self) -> Seat {
        self.chairs[self.turns % CHAIRS]
    }

    /// Whether the bell would end play here.
    pub fn is_decided(&self) -> bool {
        self.turns >= CHAIRS && self.tie_break == 0 && self.points[0] != self.points[1]
    }

    /// Returns the most that the roller's pair had in that turn, which a wipeout may since have erased.
    pub fn add(&mut self, turn: &Turn, bell_has_rung: bool) -> u32 {
        let begins_tie_break = bell_has_rung && self.turns >= CHAIRS && self.tie_break == 0;
        self.tie_break = if begins_tie_break { CHAIRS - 1 } else { self.tie_break.saturating_sub(1) };
        let points = &mut self.points[self.turns % 2];
        let most = *points + turn.points();
        *points = if turn.is_wiped_out() { 0 } else { most };
        self.turns += 1;
        most
    }

    pub fn leading_side(&self) -> usize {
        usize::from(self.points[1] > self.points[0])
    }

    pub fn winners(&self) -> [Seat; 2] {
        self.pair(self.leading_side())
    }

    pub fn losers(&self) -> [Seat; 2] {
        self.pair(1 - self.leading_side())
    }
}

/// Deals members round the tables like cards, and then the ghosts.
pub fn spread(players: &[Player]) -> Vec<DiceTable> {
    let mut order: Vec<(Seat, &Player)> = by_seat(players).collect();
    order.sort_by_key(|(_, player)| **player == Player::Computer);
    let tables = players.len() / CHAIRS;
    (0..tables)
        .map(|table| DiceTable::new(std::array::from_fn(|chair| order[chair * tables + table].0)))
        .collect()
}

pub fn rotate(tables: &[DiceTable]) -> Vec<DiceTable> {
    if let [lone] = tables {
        let [first, second, third, fourth] = lone.chairs;
        return vec![DiceTable::new([first, third, fourth, second])];
    }
    let reseat = |(index, table): (usize, &DiceTable)| {
        let [stays, also_stays] = if index == 0 { table.winners() } else { table.losers() };
        let [comes, also_comes] = tables.get(index + 1).map_or(tables[0].losers(), DiceTable::winners);
        // Side by side, former partners become opponents.
        DiceTable::new([stays, also_stays, comes, also_comes])
    };
    tables.iter().enumerate().map(reseat).collect()
}
