//! Saves the progress of delivery in batches, and removes the rows of rooms that have emptied.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::entry::RoomEntry;
use super::locked::LockedRoom;
use super::{Rooms, stored};
use crate::basics::ids::ChannelId;
use crate::store::{self, ProgressUpdate};

/// How long progress waits to be saved. After a crash, messages sent within this time may be sent again.
const SAVE_INTERVAL: Duration = Duration::from_millis(200);
/// Keeps each transaction short, since moves wait behind it.
const ROOMS_IN_A_BATCH: usize = 64;

/// The rooms that await the next batch.
#[derive(Default)]
pub struct Unsaved {
    channels: Mutex<Vec<ChannelId>>,
    added: Notify,
}

impl Unsaved {
    pub fn add(&self, entry: &mut RoomEntry) {
        if !std::mem::replace(&mut entry.row.is_unsaved, true) {
            self.channels.lock().push(entry.channel);
            self.added.notify_one();
        }
    }
}

pub async fn save_for_ever(rooms: Arc<Rooms>) {
    loop {
        rooms.unsaved.added.notified().await;
        tokio::time::sleep(SAVE_INTERVAL).await;
        save(&rooms).await;
    }
}

pub async fn save(rooms: &Arc<Rooms>) {
    let mut channels = std::mem::take(&mut *rooms.unsaved.channels.lock());
    channels.sort_unstable();
    channels.dedup();
    for batch in channels.chunks(ROOMS_IN_A_BATCH) {
        save_batch(rooms, batch).await;
    }
}

async fn save_batch(rooms: &Arc<Rooms>, channels: &[ChannelId]) {
    let mut updates = Vec::new();
    // Empty rooms stay locked until their rows are deleted, so that no new game starts on a doomed row.
    let mut emptied = Vec::new();
    for &channel in channels {
        let mut locked = LockedRoom::new(rooms, channel).await;
        let was_unsaved = std::mem::take(&mut locked.row.is_unsaved);
        let Some(version) = locked.row.version.filter(|_| was_unsaved && !locked.row.is_damaged) else {
            continue;
        };
        if !locked.room.is_empty() {
            updates.push(ProgressUpdate { channel, version, state: Some(stored::write(&locked.room)) });
        } else if rooms.map.is_loaded() {
            // Rows are deleted only once loading is done, or it could bring back a room that it had just read.
            updates.push(ProgressUpdate { channel, version, state: None });
            emptied.push(locked);
        }
    }
    let saved = store::catch_panic(rooms.deps.store.rooms().save_progress(&updates)).await;
    for mut locked in emptied {
        locked.row.version = locked.row.version.filter(|_| saved.is_err());
    }
    if let Err(error) = saved {
        tracing::debug!("the progress of delivery must wait for the store: {error}");
        for update in updates.iter().filter(|update| update.state.is_some()) {
            let mut locked = LockedRoom::new(rooms, update.channel).await;
            rooms.unsaved.add(&mut locked);
        }
    }
}
