//! The requests to Discord that a thread start waits for.

use std::time::Duration;

use tokio::time::sleep;

use crate::backoff;
use crate::delivery::transport::{self, Failure, Request, Sent, Transport};

/// Against a Discord that is otherwise well. The member is waiting, and their game can do without a thread.
const ATTEMPTS: usize = 6;
const LONGEST_RATE_LIMIT: Duration = Duration::from_secs(20);

/// Waits out an outage, however long. `seed` fixes the jitter.
pub async fn send(discord: &dyn Transport, request: &Request, seed: u64) -> Result<Sent, Failure> {
    let (mut tries, mut failures) = (0, 0);
    loop {
        let failure = match transport::attempt(discord, request).await {
            Ok(sent) => return Ok(sent),
            Err(failure) => failure,
        };
        let wait = failure.wait_before_retry(backoff::DELIVERY.seeded(seed).delay(tries)).ok_or(failure)?;
        tries += usize::from(failure.is_outage());
        failures += usize::from(!discord.is_down() && !matches!(failure, Failure::Held(_)));
        if failures >= ATTEMPTS || !failure.is_outage() && wait > LONGEST_RATE_LIMIT {
            return Err(failure);
        }
        sleep(wait).await;
    }
}
