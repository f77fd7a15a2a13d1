//! Sends each room's jobs, one at a time in each lane, with waits, back-off and a bound.

use std::sync::Arc;
use std::time::Duration;

use super::Rooms;
use super::courier::{Failure, Sent};
use super::room::jobs::{Job, Lane};
use super::room::{Context, Room};
use super::slot::{Locked, Slot};
use crate::backoff;
use crate::ids::ChannelId;
use crate::time::Moment;

/// How long a public message may stay undelivered before its game ends.
const PATIENCE: Duration = Duration::from_secs(15 * 60);
/// Attempts at anything that the game can do without.
const OPTIONAL_ATTEMPTS: usize = 4;
pub const STORE_RETRY: Duration = Duration::from_secs(1);

/// The lanes that are busy or in trouble. Kept in memory only, so a restart begins afresh.
#[derive(Default)]
pub struct Traffic {
    in_flight: Vec<Lane>,
    trouble: Vec<Trouble>,
}

#[derive(Clone, Copy)]
struct Trouble {
    lane: Lane,
    /// Trouble with an edit says nothing of a post, and must not hold one up.
    is_essential: bool,
    since: Moment,
    failures: usize,
    resting_until: Moment,
}

impl Traffic {
    pub fn is_quiet(&self) -> bool {
        self.in_flight.is_empty()
    }

    pub fn is_sending(&self, lane: Lane) -> bool {
        self.in_flight.contains(&lane)
    }

    pub fn begin(&mut self, lane: Lane) {
        self.in_flight.push(lane);
    }

    /// Frees the lane. Its trouble is over unless the job is to be tried again.
    pub fn end(&mut self, lane: Lane, is_settled: bool) {
        self.in_flight.retain(|busy| *busy != lane);
        self.trouble.retain(|trouble| trouble.lane != lane || !is_settled);
        // Most rooms are idle most of the time.
        self.in_flight.shrink_to_fit();
    }

    fn trouble(&self, job: &Job) -> Option<Trouble> {
        self.trouble.iter().copied().find(|it| it.lane == job.lane && it.is_essential == job.is_essential())
    }

    /// Schedules another attempt, unless this failure is final or there have been enough.
    fn plan_retry(&mut self, job: &Job, failure: Failure, now: Moment) -> Result<(), Failure> {
        let new = Trouble {
            lane: job.lane,
            is_essential: job.is_essential(),
            since: now,
            failures: 0,
            resting_until: now,
        };
        let mut trouble = self.trouble(job).unwrap_or(new);
        let wait = match failure {
            Failure::RateLimited(wait) => wait,
            Failure::Unsure => {
                trouble.failures += 1;
                backoff::DELIVERY.delay(trouble.failures - 1)
            }
            _ => return Err(failure),
        };
        if now >= trouble.since + PATIENCE || !job.is_essential() && trouble.failures >= OPTIONAL_ATTEMPTS {
            return Err(Failure::Undeliverable);
        }
        trouble.resting_until = (now + wait).min(trouble.since + PATIENCE);
        self.trouble.retain(|other| other.lane != job.lane);
        self.trouble.push(trouble);
        Ok(())
    }
}

impl Rooms {
    /// Ends every visit to a room: starts what can be sent, sets its alarm, or lets it go.
    pub(super) fn settle(self: &Arc<Self>, mut slot: Locked) {
        let slot = &mut *slot;
        let context = self.context(slot);
        let is_owned = context.is_owned;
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
        let retries =
            slot.traffic.trouble.iter().map(|it| it.resting_until).filter(|until| *until > context.now);
        let needs_a_visit = !slot.is_fresh || slot.traffic.is_quiet() && slot.room.can_retire();
        let due =
            if needs_a_visit { Some(context.now) } else { slot.room.next_due(context).filter(|_| is_owned) };
        let alarm = retries.chain(due.map(|due| due.max(slot.resting_until))).min();
        self.set_alarm(slot, alarm);
    }

    fn start_jobs(self: &Arc<Self>, slot: &mut Slot, context: Context<'_>) {
        for lane in slot.room.lanes() {
            let job = (!slot.traffic.is_sending(lane)).then(|| slot.room.next_job(lane, context)).flatten();
            let is_rested =
                |job: &Job| slot.traffic.trouble(job).is_none_or(|it| it.resting_until <= context.now);
            if let Some(job) = job.filter(is_rested) {
                slot.traffic.begin(lane);
                self.spawn(Arc::clone(self).deliver(slot.channel, job));
            }
        }
    }

    async fn deliver(self: Arc<Self>, channel: ChannelId, job: Job) {
        let mut outcome: Result<Sent, Failure> = match &job.request {
            Some(request) => self.courier.send(request).await,
            None => Err(Failure::Undeliverable),
        };
        let mut slot = self.lock(channel).await;
        let is_retry = slot.traffic.trouble(&job).is_some_and(|trouble| trouble.failures > 0);
        if let Err(failure) = outcome {
            tracing::debug!(%channel, ?failure, "a request to Discord failed");
            match slot.traffic.plan_retry(&job, failure, self.now()) {
                Ok(()) => {
                    slot.traffic.end(job.lane, false);
                    return self.settle(slot);
                }
                Err(verdict) => outcome = Err(verdict),
            }
        }
        if outcome == Err(Failure::Undeliverable) && job.is_essential() {
            tracing::warn!(%channel, "a game's messages cannot be delivered, so it has ended");
        }
        let mut slot = self.note(slot, |room, context| room.report(&job, outcome, is_retry, context)).await;
        slot.traffic.end(job.lane, true);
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
