//! Two-dice Bunco: the scoring and the choice that the solo game and the duel share.

pub mod duel;
pub mod odds;
pub mod solo;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use super::{NotAMove, Stage};
use crate::dice::{Face, OutOfDice};

pub const LAST_ROUND: u8 = 6;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub round: u8,
    pub dice: [Face; 2],
}

impl Roll {
    fn new<Event>(round: u8, stage: &mut Stage<Event>) -> Result<Roll, OutOfDice> {
        Ok(Roll { round, dice: [stage.roll()?, stage.roll()?] })
    }

    pub fn bonus(self) -> Option<Bonus> {
        match self.dice.map(Face::pips) {
            [a, b] if a == self.round && b == self.round => Some(Bonus::Bunco),
            [a, b] if a == b => Some(Bonus::Pair),
            pips if pips.contains(&self.round) => Some(Bonus::Match),
            _ => None,
        }
    }

    pub fn score(self) -> u32 {
        u32::from(self.dice[0].pips() + self.dice[1].pips()) + self.bonus().map_or(0, Bonus::points)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Stop,
    Continue,
}

impl Choice {
    pub fn stop_if(condition: bool) -> Choice {
        if condition { Choice::Stop } else { Choice::Continue }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Choice::Stop => "stop",
            Choice::Continue => "continue",
        })
    }
}

impl FromStr for Choice {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Choice, NotAMove> {
        match text {
            "stop" => Ok(Choice::Stop),
            "continue" => Ok(Choice::Continue),
            _ => Err(NotAMove),
        }
    }
}
