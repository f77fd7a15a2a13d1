//! The earlier inputs of a room's long games. They are stored beside its state, and so are not written again at each move.

use super::Unreadable;
use crate::basics::ids::GameId;
use crate::basics::json;
use crate::games::record::Input;
use crate::rooms::room::{Room, RoomGame};

/// Once a game has this many inputs in its room's state, they move to the history. Few simulated games get as far as 64.
const MOST_INPUTS_IN_A_STATE: usize = if cfg!(test) { 32 } else { 64 };

/// Each game's earlier inputs. It may still hold games that have left the room.
#[derive(Default)]
pub(super) struct History(Vec<(GameId, Vec<Input>)>);

impl History {
    pub(super) fn read(text: Option<&str>) -> Result<History, Unreadable> {
        let games = text.map(serde_json::from_str).transpose();
        Ok(History(games.map_err(|error| Unreadable::Json(error.column()))?.unwrap_or_default()))
    }

    pub(super) fn take(&mut self, game: GameId, count: usize) -> Result<Vec<Input>, Unreadable> {
        let stored = self.0.iter_mut().find(|(id, _)| *id == game);
        let inputs = stored.map(|(_, inputs)| std::mem::take(inputs)).unwrap_or_default();
        if inputs.len() == count {
            Ok(inputs)
        } else {
            Err(Unreadable::Inconsistent("its earlier moves are missing"))
        }
    }
}

/// Gives a new history if one is due. It must be stored together with the room as it is now.
pub fn extend(room: &mut Room) -> Option<String> {
    let inputs = |game: &RoomGame| game.table.record().inputs.len();
    let is_due = |game: &RoomGame| inputs(game) >= game.inputs_in_history + MOST_INPUTS_IN_A_STATE;
    if !room.games.iter().any(is_due) {
        return None;
    }
    for game in &mut room.games {
        game.inputs_in_history = inputs(game);
    }
    let games: Vec<_> =
        room.games.iter().map(|game| (game.table.id(), &game.table.record().inputs)).collect();
    Some(json::compact(&games))
}

pub fn empty() -> String {
    json::compact(&History::default().0)
}
