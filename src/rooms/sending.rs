//! Sends a room's jobs, one at a time in each queue, and brings their outcomes back to it.

use std::sync::Arc;

use super::Rooms;
use super::entry::RoomEntry;
use super::locked::LockedRoom;
use crate::basics::ids::ChannelId;
use crate::delivery::job::Job;
use crate::delivery::outcome::JobOutcome;
use crate::delivery::transport::{self, Failure};
use crate::table::timing::Timing;

pub fn start_jobs(rooms: &Arc<Rooms>, entry: &mut RoomEntry, timing: Timing) {
    for queue in entry.room.owed().queues() {
        if !entry.queues.is_sending(queue)
            && let Some(job) = entry.room.owed().next_job(queue, rooms.pictures(), timing)
            && !entry.queues.is_resting(&job, timing.now)
        {
            entry.queues.begin(&job);
            rooms.deps.tasks.spawn(send(Arc::clone(rooms), entry.channel, job));
        }
    }
}

async fn send(rooms: Arc<Rooms>, channel: ChannelId, job: Job) {
    let mut result = match job.request() {
        Some(request) => transport::attempt(rooms.deps.transport.as_ref(), request).await,
        None => Err(Failure::Undeliverable),
    };
    let mut locked = LockedRoom::new(&rooms, channel).await;
    let is_retry = locked.queues.has_tried(&job);
    if let Err(failure) = result {
        tracing::debug!(%channel, ?failure, "a request to Discord failed");
        // Players who cannot be shown their game cannot be expected to play it.
        let is_lasting = failure == Failure::Outage || failure == Failure::Unsure && is_retry;
        if is_lasting && job.queue().shows_the_game() {
            locked.note_failure();
        }
        match locked.queues.plan_retry(&job, failure, rooms.deps.transport.is_down(), rooms.deps.system.now())
        {
            Ok(()) => return,
            Err(verdict) => result = Err(verdict),
        }
    }
    if result == Err(Failure::Undeliverable) && job.is_essential() {
        tracing::warn!(%channel, "a game's messages cannot be delivered, so it has ended");
    }
    let outcome = JobOutcome { result, is_retry };
    let mut locked =
        locked.record(|room, context| room.outcomes().note_outcome(&job, outcome, context)).await;
    locked.queues.finish(&job);
    locked.queues.may_repeat_pages &= locked.room.owed().undelivered_pages() > 0;
}
