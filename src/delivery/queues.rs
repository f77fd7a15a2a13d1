//! Which of a room's queues are busy or resting, and when a failed job is tried again.

use thin_vec::ThinVec;

use super::job::{Job, SendQueue};
use super::retry::{Patience, Tries};
use super::transport::Failure;
use crate::basics::ids::GameId;
use crate::basics::time::Moment;

/// Kept in memory only, so a restart begins afresh.
#[derive(Default)]
pub struct SendQueues {
    in_flight: ThinVec<(SendQueue, GameId)>,
    retries: ThinVec<Retry>,
    /// Set when the room is loaded with pages still owed, since an earlier run may have posted them already.
    pub may_repeat_pages: bool,
}

#[derive(Clone, Copy)]
struct Retry {
    queue: SendQueue,
    /// Trouble with an edit says nothing of a post, and must not hold one up.
    is_essential: bool,
    tries: Tries,
    planned: Moment,
    due: Moment,
}

impl SendQueues {
    pub fn is_quiet(&self) -> bool {
        self.in_flight.is_empty()
    }

    pub fn is_sending(&self, queue: SendQueue) -> bool {
        self.in_flight.iter().any(|(busy, _)| *busy == queue)
    }

    pub fn games_in_flight(&self) -> Vec<GameId> {
        self.in_flight.iter().map(|(_, game)| *game).collect()
    }

    pub fn is_resting(&self, job: &Job, now: Moment) -> bool {
        self.retry(job).is_some_and(|retry| retry.due > now)
    }

    pub fn is_waiting(&self, queue: SendQueue, now: Moment) -> bool {
        self.retries.iter().any(|retry| retry.queue == queue && retry.due > now)
    }

    /// Whether an earlier attempt at this job may have taken effect.
    pub fn has_tried(&self, job: &Job) -> bool {
        self.may_repeat_pages && job.is_essential()
            || self.retry(job).is_some_and(|retry| retry.tries.may_have_worked())
    }

    pub fn next_retry(&self, now: Moment) -> Option<Moment> {
        self.retries.iter().map(|retry| retry.due).filter(|due| *due > now).min()
    }

    /// Call when the host's clock has been set back. Retries that were planned by the old time fall due at once.
    pub fn rewind(&mut self, now: Moment) {
        for retry in self.retries.iter_mut().filter(|retry| retry.planned > now) {
            retry.planned = now;
            retry.due = now;
        }
    }

    pub fn begin(&mut self, job: &Job) {
        self.in_flight.push((job.queue(), job.game));
    }

    /// Frees the queue for another attempt at the same job.
    pub fn release(&mut self, job: &Job) {
        self.in_flight.retain(|(busy, _)| *busy != job.queue());
        // Most rooms are idle most of the time.
        self.in_flight.shrink_to_fit();
    }

    /// Frees the queue for its next job.
    pub fn finish(&mut self, job: &Job) {
        self.release(job);
        self.retries.retain(|retry| retry.queue != job.queue());
    }

    /// Releases the job for a later attempt. If this failure is final, or there have been enough, it
    /// gives the verdict instead.
    pub fn plan_retry(
        &mut self,
        job: &Job,
        failure: Failure,
        is_discord_down: bool,
        now: Moment,
    ) -> Result<(), Failure> {
        let mut tries = self.retry(job).map(|retry| retry.tries).unwrap_or_default();
        let is_essential = job.is_essential();
        let patience = if is_essential { Patience::Essential } else { Patience::Optional };
        let verdict = |failure: Failure| if failure.is_final() { failure } else { Failure::Undeliverable };
        let wait = tries.wait_after(failure, patience, is_discord_down, job.game.0).map_err(verdict)?;
        self.finish(job);
        self.retries.push(Retry { queue: job.queue(), is_essential, tries, planned: now, due: now + wait });
        Ok(())
    }

    fn retry(&self, job: &Job) -> Option<Retry> {
        self.retries
            .iter()
            .copied()
            .find(|it| it.queue == job.queue() && it.is_essential == job.is_essential())
    }
}
