//! Sends each room's jobs, one at a time in each lane, with waits, back-off and a bound.

use std::sync::Arc;
use std::time::Duration;

use super::Room;
use super::Rooms;
use super::slot::{Locked, Slot};
use crate::delivery::job::Job;
use crate::delivery::outcome::Outcome;
use crate::delivery::transport::{Failure, Sent};
use crate::ids::ChannelId;
use crate::table::Context;

pub const STORE_RETRY: Duration = Duration::from_secs(1);

impl Rooms {
    /// Ends every visit to a room: starts what can be sent, sets its alarm, or lets it go.
    pub(super) fn settle(self: &Arc<Self>, mut slot: Locked) {
        let slot = &mut *slot;
        let context = self.context(slot);
        let is_owned = self.link.owns(slot.room.place());
        if is_owned && slot.room.is_empty() && slot.version.is_some() && !slot.is_unreadable {
            self.save_later(slot);
        }
        if slot.is_fresh && (slot.room.is_empty() || !is_owned) && slot.traffic.is_quiet() && !slot.is_unsaved
        {
            return self.close(slot);
        }
        self.recount(slot);
        if is_owned {
            self.start_jobs(slot, context);
        }
        let retries = slot.traffic.next_retry(context.timing.now).into_iter();
        let needs_a_visit = !slot.is_fresh || slot.traffic.is_quiet() && slot.room.has_delivered_games();
        let due = if needs_a_visit {
            Some(context.timing.now)
        } else {
            slot.room.next_due(context.timing).filter(|_| is_owned)
        };
        let alarm = retries.chain(due.map(|due| due.max(slot.resting_until))).min();
        self.set_alarm(slot, alarm);
    }

    fn start_jobs(self: &Arc<Self>, slot: &mut Slot, context: Context<'_>) {
        for lane in slot.room.queues() {
            let job = (!slot.traffic.is_sending(lane))
                .then(|| slot.room.next_job(lane, self.pictures(), context.timing))
                .flatten();
            let is_rested = |job: &Job| !slot.traffic.is_resting(job, context.timing.now);
            if let Some(job) = job.filter(is_rested) {
                slot.traffic.begin(&job);
                self.spawn(Arc::clone(self).deliver(slot.channel, job));
            }
        }
    }

    async fn deliver(self: Arc<Self>, channel: ChannelId, job: Job) {
        let mut outcome: Result<Sent, Failure> = match job.request() {
            Some(request) => self.transport.send(request).await,
            None => Err(Failure::Undeliverable),
        };
        let mut slot = self.lock(channel).await;
        let is_retry = slot.traffic.has_tried(&job);
        if let Err(failure) = outcome {
            tracing::debug!(%channel, ?failure, "a request to Discord failed");
            match slot.traffic.plan_retry(&job, failure, self.now()) {
                Ok(()) => {
                    return self.settle(slot);
                }
                Err(verdict) => outcome = Err(verdict),
            }
        }
        if outcome == Err(Failure::Undeliverable) && job.is_essential() {
            tracing::warn!(%channel, "a game's messages cannot be delivered, so it has ended");
        }
        let mut slot = self
            .note(slot, |room, context| {
                drop(room.note_outcome(&job, Outcome { result: outcome, is_retry }, context))
            })
            .await;
        slot.traffic.finish(&job);
        self.settle(slot);
    }

    /// Records what Discord did. That cannot be refused like a move, so it waits out a store that is down.
    pub(super) async fn note(
        self: &Arc<Self>,
        mut slot: Locked,
        edit: impl Fn(&mut Room, Context<'_>),
    ) -> Locked {
        while self.change(&mut slot, &edit).await.is_err() && !self.stopping.is_cancelled() {
            let channel = slot.channel;
            slot.resting_until = self.now() + STORE_RETRY;
            self.settle(slot);
            tokio::time::sleep(STORE_RETRY).await;
            slot = self.lock(channel).await;
        }
        slot
    }
}
