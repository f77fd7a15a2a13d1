//! What Discord has said to wait for. Only spent buckets are remembered, and only until they reset.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::uptime::global_limit::GlobalLimit;
use crate::uptime::shards::Shards;

/// Of the global limit. The margin covers requests that bunch on the way.
const TENTHS_USED: f64 = 9.0;
const SECOND: Duration = Duration::from_secs(1);

/// Admits a request or says how long it must wait, by its bucket and by the global limit. It never sleeps.
pub struct RateLimits {
    /// This process's part of the global limit: so many requests in each window.
    allowance: usize,
    window: Duration,
    state: Mutex<LimitState>,
}

impl Default for RateLimits {
    fn default() -> RateLimits {
        RateLimits::for_shards(GlobalLimit::USUAL, &Shards::all(1))
    }
}

#[derive(Default)]
struct LimitState {
    blocked: HashMap<String, Instant>,
    all_blocked: Option<Instant>,
    /// When each of the last window's requests as the bot began.
    recent: VecDeque<Instant>,
    /// The latest time at which a request was told to come back for the global limit.
    last_appointment: Option<Instant>,
}

impl RateLimits {
    pub fn for_shards(limit: GlobalLimit, shards: &Shards) -> RateLimits {
        let per_second = limit.share_of(shards) * TENTHS_USED / 10.0;
        let allowance = per_second.floor().max(1.0);
        // A share of under one request a second gets a longer window, so that the limit holds on average.
        let window = SECOND.max(SECOND.div_f64(per_second));
        RateLimits { allowance: allowance as usize, window, state: Mutex::default() }
    }

    /// Counts a request, or says how long it must wait.
    pub fn admit(&self, bucket: &str, is_as_bot: bool) -> Result<(), Duration> {
        let mut state = self.state.lock();
        let now = Instant::now();
        while state.recent.pop_front_if(|began| *began + self.window <= now).is_some() {}
        let window_reopens =
            state.recent.front().filter(|_| state.recent.len() >= self.allowance).map(|it| *it + self.window);
        if let Some(until) = state.blocked.get(bucket).filter(|until| **until > now) {
            return Err(*until - now);
        }
        if let Some(reopens) = state.all_blocked.max(window_reopens).filter(|at| is_as_bot && *at > now) {
            // Each gets its own time, or thousands would come back at once, every second.
            let spacing =
                Duration::from_micros((self.window.as_micros() as u64).div_ceil(self.allowance as u64));
            let appointment = state.last_appointment.map_or(reopens, |last| reopens.max(last + spacing));
            state.last_appointment = Some(appointment);
            return Err(appointment - now);
        }
        if is_as_bot {
            state.recent.push_back(now);
        }
        Ok(())
    }

    /// Whether any request has been told to come back later for the global limit.
    pub fn has_a_queue(&self) -> bool {
        self.state.lock().last_appointment.is_some_and(|last| last > Instant::now())
    }

    pub fn block(&self, bucket: &str, wait: Duration) {
        let blocked = &mut self.state.lock().blocked;
        let now = Instant::now();
        if blocked.len() == blocked.capacity() {
            blocked.retain(|_, until| *until > now);
        }
        let until = blocked.entry(bucket.to_owned()).or_insert(now);
        *until = (now + wait).max(*until);
    }

    pub fn block_globally(&self, wait: Duration) {
        self.state.lock().all_blocked = Some(Instant::now() + wait);
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const GLOBAL_PER_SECOND: usize = 45;

    #[tokio::test(start_paused = true)]
    async fn a_limit_that_discord_has_raised_is_used() {
        let limits =
            RateLimits::for_shards(GlobalLimit::new(1200).unwrap(), &Shards { own: 0..=0, total: 2 });
        assert_eq!((0..1000).filter(|_| limits.admit("channel", true).is_ok()).count(), 540);
    }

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
        assert!(limits.state.lock().blocked.len() < 10);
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
    async fn however_the_shards_are_divided_their_processes_stay_within_the_global_limit_together() {
        for total in [2, 7, 45, 200] {
            let processes: Vec<RateLimits> = (0..total)
                .map(|shard| {
                    RateLimits::for_shards(GlobalLimit::USUAL, &Shards { own: shard..=shard, total })
                })
                .collect();
            let mut admitted = 0;
            for _ in 0..900 {
                admitted +=
                    processes.iter().flat_map(|it| (0..30).map_while(|_| it.admit("a", true).ok())).count();
                advance(SECOND / 10).await;
            }
            assert!((40 * 90..=45 * 90).contains(&admitted), "{total}: {admitted}");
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
