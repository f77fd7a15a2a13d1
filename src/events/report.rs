//! What a game tells the event that opened it.

use serde::{Deserialize, Serialize};

use super::bracket::GameResult;
use crate::games::ending::Cause;
use crate::games::record::{BadRecord, Halt};
use crate::table::lobby::{Closure, Invitation};
use crate::table::{Phase, Table};

/// Counts the games and notices of one event. None is used twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub u32);

impl Serial {
    /// Gives this one, and moves on to the next.
    pub(super) fn take(&mut self) -> Serial {
        std::mem::replace(self, Serial(self.0 + 1))
    }
}

/// How a table that an event opened came to an end. Only `Played` can decide a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Played(GameResult),
    /// A moderator ended it.
    Stopped,
    /// It could not be shown, or was lost with its thread.
    Halted,
}

impl Report {
    /// For a table that is over.
    pub fn of(table: &Table) -> Result<Report, BadRecord> {
        if let Phase::Lobby(lobby) = table.phase() {
            return Ok(match (lobby.invitation, lobby.closure) {
                (Invitation::Match { ready, .. }, Some(Closure::Lapsed | Closure::Declined)) => {
                    Report::Played(GameResult::Absent(ready.map(|is_ready| !is_ready)))
                }
                (_, Some(Closure::Stopped)) => Report::Stopped,
                _ => Report::Halted,
            });
        }
        let play = table.current_play()?;
        if play.ending().is_some_and(|ending| ending.cause == Cause::Halted(Halt::Moderator)) {
            return Ok(Report::Stopped);
        }
        let ending = play.ending().filter(|ending| !matches!(ending.cause, Cause::Halted(_)));
        Ok(ending.map_or(Report::Halted, |ending| {
            Report::Played(match ending.leaders[..] {
                [] => GameResult::BothLeft,
                [winner] => GameResult::Won(winner.index()),
                _ => GameResult::Tied,
            })
        }))
    }
}
