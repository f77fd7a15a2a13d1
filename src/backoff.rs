//! How long to wait before trying again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};

#[derive(Clone, Copy)]
pub struct Backoff(ExponentialBuilder);

pub const DELIVERY: Backoff = Backoff::doubling(Duration::from_millis(250), Duration::from_secs(30));
pub const RECONNECT: Backoff = Backoff::doubling(Duration::from_millis(500), Duration::from_secs(60));
/// For what no player is waiting on.
pub const BACKGROUND: Backoff = Backoff::doubling(Duration::from_secs(2), Duration::from_secs(60 * 60));

impl Backoff {
    const fn doubling(first: Duration, longest: Duration) -> Backoff {
        Backoff(ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest).without_max_times())
    }

    /// Never ends.
    pub fn delays(self) -> impl Iterator<Item = Duration> {
        self.0.build()
    }

    pub fn delay(self, earlier_retries: usize) -> Duration {
        self.delays().nth(earlier_retries).unwrap_or_default()
    }
}
