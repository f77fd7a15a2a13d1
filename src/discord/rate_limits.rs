//! What Discord has said to wait for. Only spent buckets are remembered, and only until they reset.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Discord allows a bot 50 requests a second. The margin covers requests that bunch on the way.
const GLOBAL_PER_SECOND: usize = 45;
const SECOND: Duration = Duration::from_secs(1);
const SPACING: Duration = Duration::from_millis(1000_u64.div_ceil(GLOBAL_PER_SECOND as u64));

#[derive(Default)]
pub struct RateLimits(Mutex<State>);

#[derive(Default)]
struct State {
    blocked: HashMap<String, Instant>,
    all_blocked: Option<Instant>,
    /// When each of the last second's requests as the bot began.
    recent: VecDeque<Instant>,
    /// The latest time at which a request was told to come back for the global limit.
    last_appointment: Option<Instant>,
}

impl RateLimits {
    /// Counts a request, or says how long it must wait.
    pub fn admit(&self, bucket: &str, is_as_bot: bool) -> Result<(), Duration> {
        let (mut state, now) = (self.0.lock(), Instant::now());
        while state.recent.pop_front_if(|began| *began + SECOND <= now).is_some() {}
        let window_reopens =
            state.recent.front().filter(|_| state.recent.len() >= GLOBAL_PER_SECOND).map(|it| *it + SECOND);
        if let Some(until) = state.blocked.get(bucket).filter(|until| **until > now) {
            return Err(*until - now);
        }
        if let Some(reopens) = state.all_blocked.max(window_reopens).filter(|at| is_as_bot && *at > now) {
            // Each gets its own time, or thousands would come back at once, every second.
            let appointment = state.last_appointment.map_or(reopens, |last| reopens.max(last + SPACING));
            state.last_appointment = Some(appointment);
            return Err(appointment - now);
        }
        state.recent.extend(is_as_bot.then_some(now));
        Ok(())
    }

    /// Whether any request has been told to come back later for the global limit.
    pub fn has_a_queue(&self) -> bool {
        self.0.lock().last_appointment.is_some_and(|last| last > Instant::now())
    }

    pub fn block(&self, bucket: &str, wait: Duration) {
        let (blocked, now) = (&mut self.0.lock().blocked, Instant::now());
        if blocked.len() == blocked.capacity() {
            blocked.retain(|_, until| *until > now);
        }
        let until = blocked.entry(bucket.to_owned()).or_insert(now);
        *until = (now + wait).max(*until);
    }

    pub fn block_globally(&self, wait: Duration) {
        self.0.lock().all_blocked = Some(Instant::now() + wait);
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_spent_bucket_holds_up_only_itself_and_is_then_forgotten() {
        let limits = RateLimits::default();
        for token in 0..1000 {
            limits.block(&token.to_string(), SECOND);
            assert_eq!(limits.admit(&token.to_string(), false), Err(SECOND));
            assert_eq!(limits.admit("other", false), Ok(()));
            advance(SECOND).await;
            assert_eq!(limits.admit(&token.to_string(), false), Ok(()));
        }
        assert!(limits.0.lock().blocked.len() < 10);
    }

    #[tokio::test(start_paused = true)]
    async fn a_crowd_that_waits_as_told_gets_in_at_the_second_try() {
        let (limits, start) = (RateLimits::default(), Instant::now());
        let waits: Vec<Duration> = (0..100_000).filter_map(|_| limits.admit("channel", true).err()).collect();
        assert_eq!(waits.len(), 100_000 - GLOBAL_PER_SECOND);
        for wait in waits {
            advance(start + wait - Instant::now()).await;
            assert_eq!(limits.admit("channel", true), Ok(()));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn the_global_limit_spares_requests_by_token() {
        let limits = RateLimits::default();
        assert_eq!((0..60).filter(|_| limits.admit("channel", true).is_ok()).count(), GLOBAL_PER_SECOND);
        advance(SECOND).await;
        assert_eq!(limits.admit("channel", true), Ok(()));
        limits.block_globally(SECOND * 9);
        assert_eq!(
            (limits.admit("channel", true), limits.admit("callback", false)),
            (Err(SECOND * 9), Ok(()))
        );
    }
}
