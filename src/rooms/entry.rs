//! A room's place in the map, with what only this process knows of it.

use std::fmt::Debug;

use super::archive::Studied;
use super::counts::Share;
use super::setbacks::Setbacks;
use super::{Room, STORE_RETRY, stored};
use crate::delivery::queues::SendQueues;
use crate::ids::{ChannelId, GameId};
use crate::store::{RoomRow, RowVersion};
use crate::time::Moment;

/// What a channel's lock guards: its room, and how that stands against the store. Only the room is stored.
#[derive(Default)]
pub struct RoomEntry {
    pub channel: ChannelId,
    pub room: Room,
    /// Of the row that `room` came from. `None` if there is no row.
    pub version: Option<RowVersion>,
    /// False while the store may hold something newer.
    pub is_fresh: bool,
    /// Holds progress of delivery that the store lacks.
    pub is_unsaved: bool,
    /// Its row cannot be read or played on. The next commit sets the row aside, and nothing else touches it.
    pub is_damaged: bool,
    /// Whoever was waiting for its lock must look in the map again.
    pub is_removed: bool,
    pub queues: SendQueues,
    pub alarm: Option<Moment>,
    /// After trouble with the store, the earliest that an alarm may try again.
    pub resting_until: Moment,
    pub setbacks: Setbacks,
    pub counted: Share,
    /// The latest game whose missing names have been asked for. No game has the default id.
    pub names_checked: GameId,
    /// Boxed, since most games have none.
    pub studied: Option<Box<Studied>>,
}

impl RoomEntry {
    /// Takes what the store holds. If that is the row it already had, its newer progress is kept.
    /// Otherwise it returns the room that was replaced.
    pub fn adopt(&mut self, row: Option<RoomRow>) -> Option<Room> {
        self.is_fresh = true;
        let version = row.as_ref().map(|row| row.version);
        if version == self.version {
            return None;
        }
        let room =
            row.map_or_else(|| Ok(Room::default()), |row| stored::read(&row.state, row.history.as_deref()));
        if let Err(error) = &room {
            tracing::error!(channel = %self.channel, "a stored game is unreadable, and is left alone: {error}");
        }
        self.is_damaged = room.is_err();
        self.is_unsaved = false;
        self.version = version;
        Some(std::mem::replace(&mut self.room, room.unwrap_or_default()))
    }

    /// Brings back to the present any time that was read before the clock was set back.
    pub fn rewind(&mut self, now: Moment) {
        self.resting_until = self.resting_until.min(now + STORE_RETRY);
        self.setbacks.rewind(now);
        self.queues.rewind(now);
    }

    /// Frees the channel from a room that would fail in the same way each time.
    pub fn give_up(&mut self, cause: impl Debug) {
        tracing::error!(channel = %self.channel, "a game cannot go on, and is set aside: {cause:?}");
        self.room.clear();
        self.room.needs_commit = true;
        self.is_damaged = true;
        self.is_unsaved = false;
    }
}
