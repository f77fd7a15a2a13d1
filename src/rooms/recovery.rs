//! Brings the stored rooms back into the map, a page at a time.

use std::sync::Arc;

use super::Rooms;
use super::locked::LockedRoom;
use crate::basics::ids::ChannelId;
use crate::store::{self, RoomRow};

const ROOMS_IN_A_PAGE: u32 = 200;

pub async fn load_all(rooms: Arc<Rooms>) {
    let mut after = ChannelId(0);
    while !rooms.deps.tasks.stopping.is_cancelled() {
        let page = store::wait_for(|| rooms.deps.store.rooms().after(after, ROOMS_IN_A_PAGE)).await;
        if page.is_empty() {
            return rooms.map.note_loaded();
        }
        for (channel, row) in page {
            after = channel;
            load(&rooms, channel, row).await;
        }
    }
}

async fn load(rooms: &Arc<Rooms>, channel: ChannelId, row: RoomRow) {
    let mut locked = LockedRoom::new(rooms, channel).await;
    if locked.row.version.is_none() && !rooms.map.is_loaded() && !rooms.deps.shards.are_shared() {
        locked.adopt(Some(row));
    } else if locked.row.version != Some(row.version) {
        // This row may be out of date by now, so the room is marked stale, and its alarm reads it again.
        locked.row.is_fresh = false;
    }
}
