//! How far a shard's client has fallen behind. Past Parlor's capacity, interactions grow old in the socket.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::basics::ids::{InteractionId, time_part};

/// Between a client's thread and the app's.
const MOST_QUEUED: usize = 2048;

pub struct Backlog {
    /// Of the interactions since the client was last idle, the one that was read soonest after it was made.
    promptest: Mutex<Option<Reading>>,
    queue: Arc<Semaphore>,
}

#[derive(Clone, Copy)]
struct Reading {
    at: Instant,
    made_ms: u64,
}

/// An interaction's place in the queue to the app's thread.
pub struct Queued {
    /// When it reached this host, at the latest.
    pub since: Instant,
    place: OwnedSemaphorePermit,
}

impl Queued {
    /// If so, later ones may have been dropped.
    pub fn is_in_a_full_queue(&self) -> bool {
        self.place.semaphore().available_permits() == 0
    }
}

impl Default for Backlog {
    fn default() -> Backlog {
        Backlog { promptest: Mutex::default(), queue: Arc::new(Semaphore::new(MOST_QUEUED)) }
    }
}

impl Backlog {
    /// The client has nothing left to read.
    pub fn note_idle(&self) {
        *self.promptest.lock() = None;
    }

    /// `None` if the queue is full. Ids are compared only with each other, so the host's clock need not agree with Discord's.
    pub fn queue(&self, id: InteractionId, now: Instant) -> Option<Queued> {
        let made_ms = time_part(id.0);
        let mut promptest = self.promptest.lock();
        let if_as_prompt =
            promptest.map(|it| it.at + Duration::from_millis(made_ms.saturating_sub(it.made_ms)));
        let since = if_as_prompt
            .filter(|at| *at < now)
            .unwrap_or_else(|| promptest.insert(Reading { at: now, made_ms }).at);
        Some(Queued { since, place: Arc::clone(&self.queue).try_acquire_owned().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BITS_BELOW_THE_TIME: u32 = 22;

    #[test]
    fn an_interaction_is_as_old_as_the_client_has_fallen_behind_since_it_was_idle() {
        let (backlog, start) = (Backlog::default(), Instant::now());
        let age_ms = |made_ms: u64, read_ms: u64| {
            let now = start + Duration::from_millis(read_ms);
            (now - backlog.queue(InteractionId(made_ms << BITS_BELOW_THE_TIME), now).unwrap().since)
                .as_millis()
        };
        let readings = [(9000, 0), (9100, 50), (9200, 1150), (0, 1250)];
        assert_eq!(readings.map(|(made, read)| age_ms(made, read)), [0, 0, 1000, 1200]);
        backlog.note_idle();
        assert_eq!(age_ms(9300, 60_000), 0);
    }

    #[test]
    fn the_queue_is_bounded_and_tells_when_it_may_have_dropped_one() {
        let backlog = Backlog::default();
        let mut queued: Vec<Queued> =
            (0..).map_while(|id| backlog.queue(InteractionId(id), Instant::now())).collect();
        assert_eq!((queued.len(), queued[0].is_in_a_full_queue()), (MOST_QUEUED, true));
        queued.pop();
        assert!(!queued[0].is_in_a_full_queue());
    }
}
