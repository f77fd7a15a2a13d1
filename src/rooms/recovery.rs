//! Brings the stored rooms back into the map, a page at a time.

use std::sync::Arc;

use super::locked::LockedRoom;
use super::{Rooms, STORE_RETRY};
use crate::ids::ChannelId;
use crate::store::RoomRow;

const ROOMS_IN_A_PAGE: u32 = 200;

pub async fn load_all(rooms: Arc<Rooms>) {
    let mut after = ChannelId(0);
    while !rooms.deps.tasks.stopping.is_cancelled() {
        match rooms.deps.store.rooms_after(after, ROOMS_IN_A_PAGE).await {
            Ok(page) if page.is_empty() => return rooms.map.note_loaded(),
            Ok(page) => {
                for (channel, row) in page {
                    after = channel;
                    load(&rooms, channel, row).await;
                }
            }
            Err(error) => {
                tracing::debug!("stored games cannot be loaded yet: {error}");
                tokio::time::sleep(STORE_RETRY).await;
            }
        }
    }
}

async fn load(rooms: &Arc<Rooms>, channel: ChannelId, row: RoomRow) {
    let mut locked = LockedRoom::new(rooms, channel).await;
    if locked.version.is_none() && !rooms.map.is_loaded() && !rooms.deps.shards.are_shared() {
        locked.adopt(Some(row));
    } else if locked.version != Some(row.version) {
        // The page may be older than the room by now, so the alarm reads the room again.
        locked.is_fresh = false;
    }
}
