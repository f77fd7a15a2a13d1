//! What rooms need besides clicks: recovery, alarms, saving marks, expiry and a clean stop.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};
use tokio::time::{sleep, timeout};

use super::Rooms;
use super::delivery::STORE_RETRY;
use super::slot::{Locked, Slot};
use crate::ids::{ChannelId, ServerId};
use crate::standings::RETENTION;
use crate::store::{ProgressUpdate, StoreError};

/// How long marks of delivery gather. A crash repeats at most this much.
const SAVE_INTERVAL: Duration = Duration::from_millis(200);
/// Keeps each transaction short, since moves wait behind it.
const MARKS_IN_A_BATCH: usize = 64;
const ROOMS_IN_A_PAGE: u32 = 200;
/// Keeps a burst of alarms, as after a restart, from crowding out clicks.
const ALARMS_AT_ONCE: usize = 16;
const EXPIRY_INTERVAL: Duration = Duration::from_secs(60 * 60);

/// The rooms whose marks of delivery await the next batch.
#[derive(Default)]
pub struct Unsaved {
    channels: Mutex<Vec<ChannelId>>,
    added: Notify,
}

impl Rooms {
    pub(super) fn start_upkeep(self: &Arc<Self>) {
        self.in_background(Arc::clone(self).recover());
        self.in_background(Arc::clone(self).ring_alarms());
        self.in_background(Arc::clone(self).expire_records());
        let rooms = Arc::clone(self);
        tokio::spawn(async move {
            loop {
                rooms.unsaved.added.notified().await;
                sleep(SAVE_INTERVAL).await;
                rooms.save_progress().await;
            }
        });
    }

    fn in_background(&self, work: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(work));
    }

    /// Lets requests in flight finish, for as long as `grace`, and saves their marks.
    pub async fn stop(self: &Arc<Self>, grace: Duration) {
        self.stopping.cancel();
        self.tasks.close();
        timeout(grace, self.tasks.wait()).await.ok();
        self.save_progress().await;
    }

    /// Loads the stored rooms. It also catches up with other processes after notices were missed.
    pub async fn recover(self: Arc<Self>) {
        let mut after = ChannelId(0);
        loop {
            let page = match self.store.rooms_after(after, ROOMS_IN_A_PAGE).await {
                Ok(page) if page.is_empty() => return self.is_recovered.store(true, Ordering::Release),
                Ok(page) => page,
                Err(error) => {
                    tracing::warn!("stored games cannot be loaded yet: {error}");
                    sleep(STORE_RETRY).await;
                    continue;
                }
            };
            for (channel, stored) in page {
                after = channel;
                let mut slot = self.lock(channel).await;
                if slot.version.is_none()
                    && !self.is_recovered.load(Ordering::Acquire)
                    && !self.link.shards.are_shared()
                {
                    slot.adopt(Some(stored));
                } else if slot.version != Some(stored.version) {
                    // The page may be older than the room by now, so the alarm reads the room again.
                    slot.is_fresh = false;
                }
                self.settle(slot);
            }
        }
    }

    /// Another process has changed this room.
    pub async fn reload(self: &Arc<Self>, channel: ChannelId) {
        let mut slot = self.lock(channel).await;
        slot.is_fresh = false;
        self.settle(slot);
    }

    async fn ring_alarms(self: Arc<Self>) {
        let turnstile = Arc::new(Semaphore::new(ALARMS_AT_ONCE));
        while let Ok(permit) = Arc::clone(&turnstile).acquire_owned().await {
            let (channel, rooms) = (self.timers.next(self.host.as_ref()).await, Arc::clone(&self));
            self.spawn(async move {
                rooms.ring(channel).await;
                drop(permit);
            });
        }
    }

    async fn ring(self: &Arc<Self>, channel: ChannelId) {
        let mut slot = self.lock(channel).await;
        self.set_alarm(&mut slot, None);
        let is_quiet = slot.traffic.is_quiet();
        let tick = self.change(&mut slot, |room, context| {
            if self.link.owns(room.place()) {
                room.tick(context).ok();
            }
            if self.link.owns(room.place()) && is_quiet {
                room.drop_delivered_games();
            }
        });
        if let Err(error) = tick.await {
            tracing::debug!(%channel, "a timer must wait for the store: {error}");
            slot.resting_until = self.now() + STORE_RETRY;
        }
        self.settle(slot);
    }

    pub async fn drop_channel(self: &Arc<Self>, channel: ChannelId) {
        let mut slot = self.lock(channel).await;
        slot.is_fresh &= !self.link.shards.are_shared();
        let slot = self.note(slot, |room, _| room.clear()).await;
        self.settle(slot);
    }

    pub async fn drop_server(self: &Arc<Self>, server: ServerId) -> Result<(), StoreError> {
        for channel in self.store.rooms_of(server).await? {
            self.drop_channel(channel).await;
        }
        self.settings.remove(&server);
        self.store.save_settings(server, Default::default()).await
    }

    pub(super) fn save_later(&self, slot: &mut Slot) {
        if !std::mem::replace(&mut slot.is_unsaved, true) {
            self.unsaved.channels.lock().push(slot.channel);
            self.unsaved.added.notify_one();
        }
    }

    async fn save_progress(self: &Arc<Self>) {
        let mut channels = std::mem::take(&mut *self.unsaved.channels.lock());
        channels.sort_unstable();
        channels.dedup();
        for batch in channels.chunks(MARKS_IN_A_BATCH) {
            self.save_batch(batch).await;
        }
    }

    async fn save_batch(self: &Arc<Self>, channels: &[ChannelId]) {
        let (mut marks, mut emptied) = (Vec::new(), Vec::<Locked>::new());
        for &channel in channels {
            let mut slot = self.lock(channel).await;
            let was_unsaved = std::mem::take(&mut slot.is_unsaved);
            match slot.version.filter(|_| was_unsaved) {
                // Recovery could bring back a room that it read just before its row went.
                Some(_) if slot.room.is_empty() && !self.is_recovered.load(Ordering::Acquire) => {}
                Some(version) if slot.room.is_empty() => {
                    marks.push(ProgressUpdate { channel, version, state: None });
                    emptied.push(slot);
                    continue;
                }
                Some(version) => marks.push(ProgressUpdate {
                    channel,
                    version,
                    state: Some(super::stored::write(&slot.room)),
                }),
                None => {}
            }
            self.settle(slot);
        }
        let saved = self.store.save_progress(&marks).await;
        for mut slot in emptied {
            slot.version = slot.version.filter(|_| saved.is_err());
            self.settle(slot);
        }
        if let Err(error) = saved {
            tracing::debug!("marks of delivery must wait for the store: {error}");
            for mark in marks.iter().filter(|mark| mark.state.is_some()) {
                let mut slot = self.lock(mark.channel).await;
                self.save_later(&mut slot);
                self.settle(slot);
            }
        }
    }

    async fn expire_records(self: Arc<Self>) {
        loop {
            match self.store.expire(self.now() - RETENTION).await {
                Ok(0) => sleep(EXPIRY_INTERVAL).await,
                Ok(_) => sleep(SAVE_INTERVAL).await,
                Err(error) => {
                    tracing::warn!("old records could not be removed: {error}");
                    sleep(EXPIRY_INTERVAL).await;
                }
            }
        }
    }
}
