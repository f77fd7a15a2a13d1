//! One visit to a room: lock it, change a copy, commit that, and settle what follows.

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::commit::Kept;
use super::counts::Share;
use super::entry::RoomEntry;
use super::{Error, Room, Rooms, archive, sending};
use crate::basics::fault;
use crate::basics::ids::ChannelId;
use crate::basics::time::Moment;
use crate::delivery::job::SendQueue;
use crate::refusal::Refusal;
use crate::store::{self, StoreError};
use crate::table::timing::Timing;
use crate::table::{Context, Table};
use crate::uptime::shards::Shards;

/// A conflict means that someone else got there first, so a few tries always make progress.
const ATTEMPTS: usize = 8;

/// A room's lock. However it is let go of, the room is then settled: what can be sent is started, and
/// its alarm is set, or else it leaves the map.
pub struct LockedRoom<'a> {
    rooms: &'a Arc<Rooms>,
    entry: OwnedMutexGuard<RoomEntry>,
    /// When this task began to wait for the lock. Later clicks may be queued behind it, so no
    /// deadline after this moment can be enforced yet.
    queued: Moment,
}

impl<'a> LockedRoom<'a> {
    pub async fn new(rooms: &'a Arc<Rooms>, channel: ChannelId) -> LockedRoom<'a> {
        let queued = rooms.deps.system.now();
        LockedRoom { rooms, entry: rooms.map.lock(channel).await, queued }
    }

    /// Locks the room and, if other processes share the store, has its row read again, so that
    /// no change is refused because of a stale copy.
    pub async fn latest(rooms: &'a Arc<Rooms>, channel: ChannelId) -> LockedRoom<'a> {
        let mut locked = LockedRoom::new(rooms, channel).await;
        locked.row.is_fresh &= !rooms.deps.shards.are_shared();
        locked
    }

    pub async fn change<T>(
        &mut self,
        change: impl Fn(&mut Room, Context<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        // Parlor's own work catches its panics further in, so one that gets here is the store's.
        let outcome = store::catch_panic(self.try_change(change)).await;
        if matches!(outcome, Err(Error::Store(StoreError::Unavailable(_)))) {
            self.note_failure();
            // The room's alarm then retries a commit until one works, so players'
            // fresh turn starts when the store is back.
            self.room.needs_commit |= self.room.live_table().is_some();
        }
        outcome
    }

    /// Makes a change that no member asked for. A refusal would only repeat, so it sets the room's games aside.
    pub async fn maintain(
        &mut self,
        change: impl Fn(&mut Room, Context<'_>) -> Result<(), Refusal>,
    ) -> Result<(), StoreError> {
        match self.change(change).await {
            Ok(()) => {}
            Err(Error::Refused(cause) | Error::RefusedInRoom(_, cause)) => self.give_up(cause),
            Err(Error::Store(error)) => {
                tracing::debug!(channel = %self.channel, "a room must wait for the store: {error}");
                self.entry.alarm.rest(self.rooms.deps.system.now());
                return Err(error);
            }
        }
        Ok(())
    }

    /// Records what Discord did. That cannot be refused like a move, so it waits out a store that is
    /// down, without the lock.
    pub async fn record(
        mut self,
        note: impl Fn(&mut Room, Context<'_>) -> Result<(), Refusal>,
    ) -> LockedRoom<'a> {
        let rooms = self.rooms;
        let channel = self.channel;
        while self.maintain(&note).await.is_err() && !rooms.deps.tasks.stopping.is_cancelled() {
            drop(self);
            tokio::time::sleep(store::RETRY).await;
            self = LockedRoom::new(rooms, channel).await;
        }
        self
    }

    async fn try_change<T>(
        &mut self,
        change: impl Fn(&mut Room, Context<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        let rooms = self.rooms;
        for _ in 0..ATTEMPTS {
            rooms.committer.refresh(&mut self.entry).await?;
            let (mut room, mut outcome) = self.change_a_copy(&change)?;
            if let Some(studied) =
                archive::study(rooms.deps.store.as_ref(), &room, self.studied.as_deref()).await?
            {
                self.studied = Some(Box::new(studied));
                (room, outcome) = self.change_a_copy(&change)?;
            }
            match rooms.committer.keep(&mut self.entry, room).await {
                Ok(Kept::InStore) => return Ok(outcome),
                Ok(Kept::InMemory) => {
                    rooms.unsaved.add(&mut self.entry);
                    return Ok(outcome);
                }
                Err(Error::Store(StoreError::Conflict)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(StoreError::Conflict.into())
    }

    fn change_a_copy<T>(
        &self,
        change: impl Fn(&mut Room, Context<'_>) -> Result<T, Refusal>,
    ) -> Result<(Room, T), Refusal> {
        let mut room = self.room.clone();
        let earlier = self.studied.as_ref().map_or(&[][..], |studied| &studied.earlier);
        let context = Context { timing: self.timing(), earlier };
        let outcome = fault::catch(|| change(&mut room, context))??;
        Ok((room, outcome))
    }

    pub fn timing(&self) -> Timing {
        let deps = &self.rooms.deps;
        let now = deps.system.now();
        let [timing, of_dms] = self.shards().map(|shard| deps.contact.timing(shard, now, self.rooms.pace));
        let is_unseen =
            self.room.owed().has_a_wrong_board() && self.queues.is_waiting(SendQueue::Channel, now);
        let is_cut_off = deps.transport.is_down() || is_unseen;
        let connected = if is_cut_off { now } else { timing.connected.max(of_dms.connected) };
        let heard = timing.heard.min(of_dms.heard).min(self.queued);
        self.setbacks.applied_to(Timing {
            connected,
            heard,
            answering: timing.answering.min(self.queued),
            ..timing
        })
    }

    /// The shards that bring this room's clicks: the channel's, and the one for DMs if anyone plays there.
    fn shards(&self) -> [u32; 2] {
        let own = self.rooms.deps.contact.shards().of(self.room.place());
        [own, if self.room.owed().is_played_by_dm() { Shards::OF_DMS } else { own }]
    }

    pub fn note_failure(&mut self) {
        let now = self.rooms.deps.system.now();
        self.setbacks.note_failure(now);
    }

    pub fn set_alarm(&mut self, alarm: Option<Moment>) {
        let channel = self.channel;
        self.entry.alarm.set(&self.rooms.deps.scheduler, channel, alarm);
    }

    fn settle(&mut self) {
        let rooms = self.rooms;
        let is_owned = rooms.owns(&self.room);
        let live_game = self.room.live_table().filter(|table| table.has_begun()).map(Table::id);
        self.studied.take_if(|studied| Some(studied.game) != live_game);
        let share = if is_owned { Share::of(&self.room) } else { Share::default() };
        rooms.counts.replace(&mut self.counted, share);
        if is_owned && self.room.is_empty() && self.row.version.is_some() && !self.row.is_damaged {
            rooms.unsaved.add(self);
        }
        let is_stored = self.row.is_fresh && !self.room.needs_commit;
        let is_needed = self.row.is_damaged || is_owned && !self.room.is_empty();
        if is_stored && !is_needed && !self.row.is_unsaved && self.queues.is_quiet() {
            self.set_alarm(None);
            return rooms.map.remove(self);
        }
        let timing = self.timing();
        if is_owned {
            rooms.unnamed.add_players(self, &rooms.deps.scheduler);
            sending::start_jobs(rooms, self, timing);
            if self.room.live_table().is_some_and(|table| table.clocks().await_proof(timing)) {
                for shard in BTreeSet::from(self.shards()) {
                    rooms.deps.contact.line(shard).ask_for_proof();
                }
            }
        }
        let due = if !is_stored || self.room.owed().has_delivered_games(&self.queues.games_in_flight()) {
            Some(timing.now)
        } else {
            self.room.next_due(timing).filter(|_| is_owned)
        };
        let due = due.map(|due| self.alarm.after_any_rest(due));
        self.set_alarm(due.into_iter().chain(self.queues.next_retry(timing.now)).min());
    }
}

impl Drop for LockedRoom<'_> {
    fn drop(&mut self) {
        if let Err(fault) = fault::catch(|| self.settle()) {
            self.give_up(fault);
            self.settle();
        }
    }
}

impl Deref for LockedRoom<'_> {
    type Target = RoomEntry;

    fn deref(&self) -> &RoomEntry {
        &self.entry
    }
}

impl DerefMut for LockedRoom<'_> {
    fn deref_mut(&mut self) -> &mut RoomEntry {
        &mut self.entry
    }
}
