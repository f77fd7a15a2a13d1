//! The two phases of a table.

use super::lobby::{KeptSeat, Lobby, Rematch};
use super::running::RunningGame;
use crate::games::record::Record;

/// Whether a table's game has begun. A table that is over stays in the phase in which it ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Lobby(Lobby),
    Running(RunningGame),
}

impl Phase {
    pub fn rematch(&self) -> Option<&Rematch> {
        if let Phase::Lobby(lobby) = self { lobby.rematch.as_deref() } else { None }
    }

    pub fn kept_seats(&self) -> impl Iterator<Item = KeptSeat> {
        self.rematch().into_iter().flat_map(|rematch| rematch.kept.iter().copied())
    }

    pub(super) fn record(&self) -> &Record {
        match self {
            Phase::Lobby(lobby) => &lobby.record,
            Phase::Running(game) => game.record(),
        }
    }
}
