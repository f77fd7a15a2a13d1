//! Two-dice Bunco: the scoring and the choice that the solo game and the duel share.

pub mod duel;
pub mod odds;
pub mod review;
pub mod solo;
#[cfg(test)]
mod tests;

use strum::{Display, EnumString};

use super::Effects;
use crate::basics::dice::{Face, OutOfDice};

pub const LAST_ROUND: u8 = 6;

/// What a roll earns on top of its pips. Only the best that applies is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// Both dice show the round's number.
    Bunco,
    Pair,
    /// One die shows the round's number.
    Match,
}

impl Bonus {
    pub fn points(self) -> u32 {
        match self {
            Bonus::Bunco => 21,
            Bonus::Pair => 5,
            Bonus::Match => 1,
        }
    }
}

/// Two dice with the round that they were rolled in, which is all that their score depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub round: u8,
    pub dice: [Face; 2],
}

impl Roll {
    pub(super) fn new<Event>(round: u8, effects: &mut Effects<Event>) -> Result<Roll, OutOfDice> {
        Ok(Roll { round, dice: [effects.roll()?, effects.roll()?] })
    }

    pub fn bonus(self) -> Option<Bonus> {
        match self.dice.map(Face::pips) {
            [a, b] if a == self.round && b == self.round => Some(Bonus::Bunco),
            [a, b] if a == b => Some(Bonus::Pair),
            pips if pips.contains(&self.round) => Some(Bonus::Match),
            _ => None,
        }
    }

    /// 1 if it is one.
    pub fn buncos(self) -> u32 {
        (self.bonus() == Some(Bonus::Bunco)).into()
    }

    pub fn score(self) -> u32 {
        u32::from(self.dice[0].pips() + self.dice[1].pips()) + self.bonus().map_or(0, Bonus::points)
    }
}

/// Whether to keep a roll, or give it up for the next round's. Its text form is stored in records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Choice {
    Stop,
    Continue,
}

impl Choice {
    pub fn stop_if(condition: bool) -> Choice {
        if condition { Choice::Stop } else { Choice::Continue }
    }
}
