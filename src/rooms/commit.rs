//! Keeps a room in step with its row.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::entry::RoomEntry;
use super::{Dependencies, Error, Room, archive, event_link, stored};
use crate::basics::fault;
use crate::scheduler::Owner;
use crate::store::{Commit, RowVersion, StoreResult};

/// Whether a change to a room has left anything still to be saved.
pub enum Kept {
    InStore,
    /// Only the progress of delivery changed, and that can be saved in a batch.
    InMemory,
}

/// Replaces a room only once the store has its successor, and only if no other process got there first.
pub struct Committer {
    deps: Arc<Dependencies>,
    next_version: AtomicU64,
}

impl Committer {
    pub fn new(deps: Arc<Dependencies>) -> Committer {
        // A random start, so that no two processes count through the same versions.
        Committer { next_version: AtomicU64::new(deps.system.random_number() >> 8), deps }
    }

    pub async fn refresh(&self, entry: &mut RoomEntry) -> StoreResult<()> {
        if !entry.row.is_fresh {
            entry.adopt(self.deps.store.rooms().find(entry.channel).await?);
        }
        Ok(())
    }

    /// Makes `room` the entry's room. Games that have ended in it are stored in the same transaction.
    pub async fn keep(&self, entry: &mut RoomEntry, mut room: Room) -> Result<Kept, Error> {
        let Dependencies { store, shards, system, scheduler, .. } = self.deps.as_ref();
        let now = system.now();
        let finished = archive::take_results(store.as_ref(), &mut room, now).await?;
        let event_games = fault::catch(|| event_link::take_news(&mut room))??;
        room.outcomes().prune_tokens(now);
        if !std::mem::take(&mut room.needs_commit) {
            if room == entry.room || room.is_empty() && entry.room.is_empty() {
                return Ok(Kept::InStore);
            }
            // Another process could overwrite progress that is only in memory. An empty room has none.
            if !shards.are_shared() || room.is_empty() {
                if !shards.owns(room.place()) {
                    return Ok(Kept::InStore);
                }
                entry.room = room;
                return Ok(Kept::InMemory);
            }
        }
        let ends_start = room.ends_start.take().map(|id| (id, now));
        let version = RowVersion(self.next_version.fetch_add(1, Ordering::Relaxed));
        let known = entry.row.version.map(|_| entry.room.members()).unwrap_or_default();
        // A damaged row's history is cleared too, since the damage may be there.
        let history =
            stored::history::extend(&mut room).or_else(|| entry.row.is_damaged.then(stored::history::empty));
        let commit = Commit {
            channel: entry.channel,
            server: room.place().home(),
            expected: entry.row.version,
            version,
            state: stored::write(&room),
            history,
            newcomers: room.members().difference(&known).copied().collect(),
            finished,
            event_games,
            ends_start,
            sets_aside: entry.row.is_damaged.then_some(now),
            wakes_owner: !shards.owns(room.place()),
        };
        entry.row.is_fresh = false;
        if let Err(error) = store.rooms().commit(&commit).await {
            // The commit may have gone through and only its reply been lost.
            self.refresh(entry).await?;
            if entry.row.version != Some(version) {
                return Err(error.into());
            }
        }
        for ended in commit.event_games.iter().filter(|game| game.report.is_some()) {
            scheduler.set(Owner::Event(ended.event), now);
        }
        entry.room = room;
        entry.row.version = Some(version);
        entry.row.is_fresh = true;
        entry.row.is_unsaved = false;
        entry.row.is_damaged = false;
        Ok(Kept::InStore)
    }
}
