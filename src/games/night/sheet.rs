//! The score sheet and the prizes.

use crate::games::{Player, Seat, by_seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    /// A member's seat, which a ghost keeps for them.
    Away,
    /// A ghost's seat, which a latecomer may take.
    Vacant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub attendance: Attendance,
    pub wins: u32,
    pub losses: u32,
    pub buncos: u32,
}

impl Line {
    pub fn new(player: Player) -> Line {
        let attendance = if player == Player::Member { Attendance::Present } else { Attendance::Vacant };
        Line { attendance, wins: 0, losses: 0, buncos: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Wins,
    Buncos,
    Losses,
}

impl Prize {
    pub const ALL: [Prize; 3] = [Prize::Wins, Prize::Buncos, Prize::Losses];

    /// Who shares the prize, and with what count. Ghosts win none, and neither does a count of zero.
    pub fn award(self, sheet: &[Line]) -> Option<(Vec<Seat>, u32)> {
        let count = |line: &Line| match self {
            Prize::Wins => line.wins,
            Prize::Buncos => line.buncos,
            Prize::Losses => line.losses,
        };
        let present = || by_seat(sheet).filter(|(_, line)| line.attendance == Attendance::Present);
        let most = present().map(|(_, line)| count(line)).max().filter(|most| *most > 0)?;
        Some((present().filter(|(_, line)| count(line) == most).map(|(seat, _)| seat).collect(), most))
    }
}
