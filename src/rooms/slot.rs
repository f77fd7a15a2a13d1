//! A room's place in the map: its lock, its loading, and what only this process knows of it.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Rooms;
use super::room::Room;
use crate::delivery::queues::SendQueues;
use crate::ids::ChannelId;
use crate::store::{RoomRow, RowVersion, StoreError};
use crate::time::Moment;

#[derive(Default)]
pub struct Slot {
    pub channel: ChannelId,
    pub room: Room,
    /// Of the stored row that `room` came from. `None` if there is no row.
    pub version: Option<RowVersion>,
    /// False while the store may hold something newer.
    pub is_fresh: bool,
    /// Holds marks of delivery that the store lacks.
    pub is_unsaved: bool,
    /// Its row stays, for the operator to look at, until a new game takes the channel.
    pub is_unreadable: bool,
    /// Removed from the map. Whoever was waiting for its lock must look again.
    pub is_closed: bool,
    pub traffic: SendQueues,
    pub alarm: Option<Moment>,
    /// After trouble with the store, the earliest that a timer may try again.
    pub resting_until: Moment,
    /// When the store last refused a change. Like any outage, that restarts the room's deadlines.
    pub store_failed: Moment,
    /// Its share of the process's live games and undelivered messages.
    counted: (usize, usize),
}

pub type Locked = OwnedMutexGuard<Slot>;

impl Rooms {
    /// The caller must end with `settle`, which also removes a slot that holds nothing.
    pub(super) async fn lock(&self, channel: ChannelId) -> Locked {
        loop {
            let new_slot = || {
                let is_fresh = self.is_recovered.load(Ordering::Acquire) && !self.link.shards.are_shared();
                Arc::new(Mutex::new(Slot { channel, is_fresh, ..Slot::default() }))
            };
            let slot = Arc::clone(&self.slots.entry(channel).or_insert_with(new_slot));
            let slot = slot.lock_owned().await;
            if !slot.is_closed {
                return slot;
            }
        }
    }

    pub(super) async fn freshen(&self, slot: &mut Slot) -> Result<(), StoreError> {
        if !slot.is_fresh {
            let stored = self.store.room(slot.channel).await?;
            slot.adopt(stored);
        }
        Ok(())
    }

    pub(super) fn recount(&self, slot: &mut Slot) {
        let is_counted = !slot.is_closed && self.link.owns(slot.room.place());
        let counts = (usize::from(slot.room.live_table().is_some()), slot.room.undelivered_pages());
        let (games, pages) = if is_counted { counts } else { (0, 0) };
        let (old_games, old_pages) = std::mem::replace(&mut slot.counted, (games, pages));
        self.live_games.fetch_add(games.wrapping_sub(old_games), Ordering::Relaxed);
        self.undelivered.fetch_add(pages.wrapping_sub(old_pages), Ordering::Relaxed);
    }

    pub(super) fn set_alarm(&self, slot: &mut Slot, alarm: Option<Moment>) {
        if slot.alarm != alarm {
            self.timers.replace(slot.channel, std::mem::replace(&mut slot.alarm, alarm), alarm);
        }
    }

    pub(super) fn close(&self, slot: &mut Slot) {
        slot.is_closed = true;
        self.set_alarm(slot, None);
        self.recount(slot);
        self.slots.remove(&slot.channel);
    }
}

impl Slot {
    /// Takes what the store holds. If that is the row it already had, its newer marks are kept.
    pub fn adopt(&mut self, stored: Option<RoomRow>) {
        let version = stored.as_ref().map(|stored| stored.version);
        if version != self.version {
            let room = stored
                .map_or_else(|| Ok(Room::default()), |stored| crate::rooms::stored::read(&stored.state));
            if let Err(error) = &room {
                tracing::error!(channel = %self.channel, "a stored game is unreadable, and is left alone: {error}");
            }
            (self.version, self.is_unsaved, self.is_unreadable) = (version, false, room.is_err());
            self.room = room.unwrap_or_default();
        }
        self.is_fresh = true;
    }
}
