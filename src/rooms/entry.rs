//! A room's place in the map, with what only this process knows of it.

use std::fmt::Debug;

use super::alarm::Alarm;
use super::archive::Studied;
use super::counts::Share;
use super::{Room, stored};
use crate::basics::ids::{ChannelId, GameId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::delivery::lost_game::LostGame;
use crate::delivery::queues::SendQueues;
use crate::store::{RoomRow, RowVersion};
use crate::uptime::setbacks::Setbacks;

/// What a channel's lock guards: its room, and how that stands against the store. Only the room is stored.
#[derive(Default)]
pub struct RoomEntry {
    pub channel: ChannelId,
    pub room: Room,
    pub row: RowState,
    /// Set when the entry leaves the map. A task that was waiting for its lock must look the room up again.
    pub is_removed: bool,
    pub queues: SendQueues,
    pub alarm: Alarm,
    pub setbacks: Setbacks,
    pub counted: Share,
    /// The latest game whose missing names have been asked for. No game has the default id.
    pub names_checked: GameId,
    /// Earlier games, loaded for a computer that studies its opponents. Boxed, since most games have none.
    pub studied: Option<Box<Studied>>,
}

/// How a room in memory stands against its row.
#[derive(Default)]
pub struct RowState {
    /// The version of the row that the room was last read from or written to. `None` if there is no row.
    pub version: Option<RowVersion>,
    /// False while the store may hold something newer.
    pub is_fresh: bool,
    /// The room in memory has progress of delivery that the store lacks, and is queued for the next batch.
    pub is_unsaved: bool,
    /// The row cannot be read, or its game cannot go on. The next commit sets the row aside.
    pub is_damaged: bool,
}

impl RoomEntry {
    /// Replaces the room with the stored one. If the version is unchanged, the room in memory is
    /// kept, since it may have newer progress of delivery.
    pub fn adopt(&mut self, row: Option<RoomRow>) {
        self.row.is_fresh = true;
        let version = row.as_ref().map(|row| row.version);
        if version == self.row.version {
            return;
        }
        self.row.is_damaged = false;
        self.row.is_unsaved = false;
        self.row.version = version;
        self.room = Room::default();
        let Some(row) = row else { return };
        match stored::read(&row.state, row.history.as_deref()) {
            Ok(room) => {
                self.queues.may_repeat_pages = room.owed().undelivered_pages() > 0;
                self.room = room;
            }
            Err(error) => {
                tracing::error!(channel = %self.channel, "a stored game is unreadable, and is set aside: {error}");
                let lost = LostGame { language: stored::language_in(&row.state), nonce: row.version.0 };
                self.room.note_lost_game(Place::presumed(row.server, self.channel), lost);
                self.row.is_damaged = true;
            }
        }
    }

    /// Brings back to the present any time that was read before the clock was set back.
    pub fn rewind(&mut self, now: Moment) {
        self.alarm.rewind(now);
        self.setbacks.rewind(now);
        self.queues.rewind(now);
    }

    /// Frees the channel from a room that would fail in the same way each time.
    pub fn give_up(&mut self, cause: impl Debug) {
        tracing::error!(channel = %self.channel, "a game cannot go on, and is set aside: {cause:?}");
        self.room.lose_games(self.row.version.map_or(self.channel.0, |version| version.0));
        self.row.is_damaged = true;
        self.row.is_unsaved = false;
    }
}
