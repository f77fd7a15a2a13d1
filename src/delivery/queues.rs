//! Which of a room's queues are busy or resting, and when a failed job is tried again.

use std::time::Duration;

use super::job::{Job, SendQueue};
use super::transport::Failure;
use crate::backoff;
use crate::time::Moment;

/// How long a public message may stay undelivered before its game ends.
const PATIENCE: Duration = Duration::from_secs(15 * 60);
/// Attempts at anything that the game can do without.
const OPTIONAL_ATTEMPTS: usize = 4;

/// Kept in memory only, so a restart begins afresh.
#[derive(Default)]
pub struct SendQueues {
    in_flight: Vec<SendQueue>,
    retries: Vec<Retry>,
}

#[derive(Clone, Copy)]
struct Retry {
    queue: SendQueue,
    /// Trouble with an edit says nothing of a post, and must not hold one up.
    is_essential: bool,
    since: Moment,
    failures: usize,
    due: Moment,
}

impl SendQueues {
    pub fn is_quiet(&self) -> bool {
        self.in_flight.is_empty()
    }

    pub fn is_sending(&self, queue: SendQueue) -> bool {
        self.in_flight.contains(&queue)
    }

    pub fn is_resting(&self, job: &Job, now: Moment) -> bool {
        self.retry(job).is_some_and(|retry| retry.due > now)
    }

    /// Whether an earlier attempt at this job may have taken effect.
    pub fn has_tried(&self, job: &Job) -> bool {
        self.retry(job).is_some_and(|retry| retry.failures > 0)
    }

    pub fn next_retry(&self, now: Moment) -> Option<Moment> {
        self.retries.iter().map(|retry| retry.due).filter(|due| *due > now).min()
    }

    pub fn begin(&mut self, job: &Job) {
        self.in_flight.push(job.queue());
    }

    /// Frees the queue for another attempt at the same job.
    pub fn release(&mut self, job: &Job) {
        self.in_flight.retain(|busy| *busy != job.queue());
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
    pub fn plan_retry(&mut self, job: &Job, failure: Failure, now: Moment) -> Result<(), Failure> {
        let first =
            Retry { queue: job.queue(), is_essential: job.is_essential(), since: now, failures: 0, due: now };
        let mut retry = self.retry(job).unwrap_or(first);
        let wait = failure
            .wait_before_retry(backoff::DELIVERY.seeded(job.game.0).delay(retry.failures))
            .ok_or(failure)?;
        retry.failures += usize::from(failure == Failure::Unsure);
        if now >= retry.since + PATIENCE || !job.is_essential() && retry.failures >= OPTIONAL_ATTEMPTS {
            return Err(Failure::Undeliverable);
        }
        retry.due = (now + wait).min(retry.since + PATIENCE);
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
