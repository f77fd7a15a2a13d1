//! The only move there is, and the numbers that keep a double tap from making it twice.

use std::fmt;
use std::str::FromStr;

use crate::games::{Decision, NotAMove, Seat};

/// The move that takes a whole turn, however many throws that comes to. Records store it as `roll`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll;

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("roll")
    }
}

impl FromStr for Roll {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Roll, NotAMove> {
        if text == "roll" { Ok(Roll) } else { Err(NotAMove) }
    }
}

/// The number rises with each round, and when someone gets two turns running: only then could a double
/// tap play twice. Otherwise the board's button stays the same under everyone's fingers.
#[derive(Clone, Default)]
pub struct RollNumbers {
    pub newest: Decision,
    of_the_round: Decision,
    raised: Vec<(Seat, Decision)>,
}

impl RollNumbers {
    /// The oldest button that the seat may still use.
    pub fn of(&self, seat: Seat) -> Decision {
        self.raised
            .iter()
            .rfind(|(raised, _)| *raised == seat)
            .map_or(self.of_the_round, |(_, number)| *number)
    }

    pub fn begin_round(&mut self) {
        self.newest.0 += 1;
        self.of_the_round = self.newest;
        self.raised.clear();
    }

    pub fn raise(&mut self, seat: Seat) {
        self.newest.0 += 1;
        self.raised.push((seat, self.newest));
    }
}
