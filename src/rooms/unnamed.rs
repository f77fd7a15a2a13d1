//! The rooms whose games lack a name, as those from before names were stored do.

use std::collections::VecDeque;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::entry::RoomEntry;
use crate::ids::MemberId;
use crate::place::Place;

/// A queue for whoever finds names. Each game joins it once.
#[derive(Default)]
pub struct Unnamed {
    waiting: Mutex<VecDeque<(Place, Vec<MemberId>)>>,
    added: Notify,
}

impl Unnamed {
    pub(super) fn note(&self, entry: &mut RoomEntry) {
        let Some(table) = entry.room.live_table() else { return };
        if std::mem::replace(&mut entry.names_checked, table.id()) == table.id() {
            return;
        }
        let members: Vec<_> = table.involved().filter(|id| table.names().of(*id).name.is_none()).collect();
        if !members.is_empty() {
            self.waiting.lock().push_back((entry.room.place(), members));
            self.added.notify_one();
        }
    }

    pub async fn next(&self) -> (Place, Vec<MemberId>) {
        loop {
            if let Some(next) = self.waiting.lock().pop_front() {
                return next;
            }
            self.added.notified().await;
        }
    }
}
