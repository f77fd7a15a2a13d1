//! How long to wait before trying again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};

/// Waits that double up to a limit, and never run out. Jitter stretches each to as much as twice its
/// length, so that those who failed together do not come back together.
#[derive(Clone, Copy)]
pub struct Backoff(ExponentialBuilder);

/// Every wait has reached its limit by this retry.
const LAST_DOUBLING: usize = 32;

pub const DELIVERY: Backoff = Backoff::doubling(Duration::from_millis(200), Duration::from_secs(15));
pub const RECONNECT: Backoff = Backoff::doubling(Duration::from_millis(400), Duration::from_secs(30));
/// Asks whether an outage is over. Every game waits on the answer.
pub const PROBE: Backoff = Backoff::doubling(Duration::from_millis(100), Duration::from_secs(2));
/// For what no player is waiting on.
pub const BACKGROUND: Backoff = Backoff::doubling(Duration::from_secs(2), Duration::from_secs(30 * 60));

impl Backoff {
    const fn doubling(first: Duration, longest: Duration) -> Backoff {
        Backoff(
            ExponentialBuilder::new()
                .with_min_delay(first)
                .with_max_delay(longest)
                .with_jitter()
                .without_max_times(),
        )
    }

    /// Fixes the jitter, so that a simulation repeats.
    pub fn seeded(self, seed: u64) -> Backoff {
        Backoff(self.0.with_jitter_seed(seed))
    }

    pub fn delay(self, earlier_retries: usize) -> Duration {
        self.build().nth(earlier_retries.min(LAST_DOUBLING)).unwrap_or_default()
    }
}

impl BackoffBuilder for Backoff {
    type Backoff = ExponentialBackoff;

    fn build(self) -> ExponentialBackoff {
        self.0.build()
    }
}
