//! The concurrent map from channels to their locks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::entry::{RoomEntry, RowState};
use crate::basics::ids::ChannelId;

/// Gives each channel one lock, however many ask at once.
pub struct RoomMap {
    entries: DashMap<ChannelId, Arc<Mutex<RoomEntry>>>,
    /// Whether other processes write rooms too.
    is_shared: bool,
    is_loaded: AtomicBool,
}

impl RoomMap {
    pub fn new(is_shared: bool) -> RoomMap {
        RoomMap { entries: DashMap::new(), is_shared, is_loaded: AtomicBool::new(false) }
    }

    pub async fn lock(&self, channel: ChannelId) -> OwnedMutexGuard<RoomEntry> {
        loop {
            // Once all rooms are loaded, one that is not in the map is not in the store either.
            let is_fresh = self.is_loaded() && !self.is_shared;
            let new_entry = || {
                Arc::new(Mutex::new(RoomEntry {
                    channel,
                    row: RowState { is_fresh, ..RowState::default() },
                    ..RoomEntry::default()
                }))
            };
            let entry = Arc::clone(&self.entries.entry(channel).or_insert_with(new_entry));
            let entry = entry.lock_owned().await;
            if !entry.is_removed {
                return entry;
            }
        }
    }

    pub fn remove(&self, entry: &mut RoomEntry) {
        entry.is_removed = true;
        self.entries.remove(&entry.channel);
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded.load(Ordering::Acquire)
    }

    pub fn note_loaded(&self) {
        self.is_loaded.store(true, Ordering::Release);
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}
