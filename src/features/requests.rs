//! The requests to Discord that a feature makes itself, outside any room.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::backoff;
use crate::delivery::transport::{self, Failure, Request, Sent, Transport};

/// Against a Discord that is otherwise well. After that, the caller finds another way.
const ATTEMPTS: usize = 6;
const LONGEST_RATE_LIMIT: Duration = Duration::from_secs(20);

const MEMBERS_PATIENCE: Duration = Duration::from_secs(10);

/// The same for the same `message`, so that Discord takes a repeat for what it is.
pub fn nonce(message: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    message.hash(&mut hasher);
    hasher.finish()
}

/// [`send`], for a member who is waiting to hear how it went.
pub async fn send_promptly(discord: &dyn Transport, request: &Request, seed: u64) -> Result<Sent, Failure> {
    timeout(MEMBERS_PATIENCE, send(discord, request, seed)).await.unwrap_or(Err(Failure::Unsure))
}

/// Waits out an outage, however long. `seed` fixes the jitter.
pub async fn send(discord: &dyn Transport, request: &Request, seed: u64) -> Result<Sent, Failure> {
    let mut tries = 0;
    let mut failures = 0;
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
