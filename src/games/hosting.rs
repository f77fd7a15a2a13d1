//! What a host can do to a long game, and why one can be paused.

use serde::{Deserialize, Serialize};

use super::Seat;

/// A host's input. It is part of stored records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Pause,
    Resume,
    /// Ends the game as it stands.
    Finish,
    /// Takes a member out of play, and opens their place to anyone.
    Bench(Seat),
}

/// Why a hosted game is standing still. No move is awaited meanwhile, and each kind has a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pause {
    ByHost,
    /// The rules' own, as between sets.
    Break,
    AllAway,
}

impl Pause {
    /// How many seconds it can last, and what happens then.
    pub fn limit(self) -> (u16, Direction) {
        match self {
            Pause::Break => (10 * 60, Direction::Resume),
            Pause::ByHost | Pause::AllAway => (60 * 60, Direction::Finish),
        }
    }
}
