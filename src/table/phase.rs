//! The two phases of a table.

use super::lobby::Lobby;
use super::running::RunningGame;
use crate::games::record::Record;

/// Whether a table's game has begun. A table that is over stays in the phase in which it ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Lobby(Lobby),
    Running(RunningGame),
}

impl Phase {
    pub(super) fn record(&self) -> &Record {
        match self {
            Phase::Lobby(lobby) => &lobby.record,
            Phase::Running(game) => game.record(),
        }
    }
}
