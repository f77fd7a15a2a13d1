//! Which of a room's queues are busy or resting, and when a failed job is tried again.

use std::time::Duration;

use thin_vec::ThinVec;

use super::job::{Job, SendQueue};
use super::transport::Failure;
use crate::backoff;
use crate::ids::GameId;
use crate::time::Moment;

/// How long a public message may stay undelivered before its game ends.
const PATIENCE: Duration = Duration::from_secs(15 * 60);
/// Attempts at anything that the game can do without.
const OPTIONAL_ATTEMPTS: usize = 4;
/// After so many, the edge is taken to object to this very request, if others are getting through.
const ATTEMPTS_IN_A_SHORT_OUTAGE: usize = 8;
/// Even if Discord asks for none.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

/// Kept in memory only, so a restart begins afresh.
#[derive(Default)]
pub struct SendQueues {
    in_flight: ThinVec<(SendQueue, GameId)>,
    retries: ThinVec<Retry>,
}

#[derive(Clone, Copy)]
struct Retry {
    queue: SendQueue,
    /// Trouble with an edit says nothing of a post, and must not hold one up.
    is_essential: bool,
    /// Counts towards [`PATIENCE`]. A sum of waits, so that neither a sleeping host nor its clock adds to it.
    waited: Duration,
    attempts: usize,
    /// Those that may have taken effect.
    failures: usize,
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
        self.retry(job).is_some_and(|retry| retry.failures > 0)
    }

    pub fn next_retry(&self, now: Moment) -> Option<Moment> {
        self.retries.iter().map(|retry| retry.due).filter(|due| *due > now).min()
    }

    /// For a clock that has been set back.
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
        let mut retry = self.retry(job).unwrap_or(Retry {
            queue: job.queue(),
            is_essential: job.is_essential(),
            waited: Duration::ZERO,
            attempts: 0,
            failures: 0,
            planned: now,
            due: now,
        });
        let backoff = backoff::DELIVERY.seeded(job.game.0).delay(retry.attempts);
        let mut wait = failure.wait_before_retry(backoff).ok_or(failure)?.max(SHORTEST_WAIT);
        retry.attempts += usize::from(failure.is_outage());
        let is_singled_out =
            failure == Failure::Outage && !is_discord_down && retry.attempts > ATTEMPTS_IN_A_SHORT_OUTAGE;
        retry.failures += usize::from(failure == Failure::Unsure || is_singled_out);
        if retry.waited >= PATIENCE || !job.is_essential() && retry.failures >= OPTIONAL_ATTEMPTS {
            return Err(Failure::Undeliverable);
        }
        // Only trouble with this very message counts against its game.
        if matches!(failure, Failure::Unsure | Failure::RateLimited(_)) {
            wait = wait.min(PATIENCE - retry.waited);
            retry.waited += wait;
        }
        retry.planned = now;
        retry.due = now + wait;
        self.finish(job);
        self.retries.push(retry);
        Ok(())
    }

    fn retry(&self, job: &Job) -> Option<Retry> {
        self.retries
            .iter()
            .copied()
            .find(|it| it.queue == job.queue() && it.is_essential == job.is_essential())
    }
}
