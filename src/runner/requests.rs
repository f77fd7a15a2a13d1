//! Waits for a request to Discord to succeed, for work that has nothing else to do meanwhile.

use tokio::time::{Instant, sleep};

use crate::delivery::retry::{Patience, Tries};
use crate::delivery::transport::{self, Failure, Request, Sent};
use crate::rooms::Dependencies;

pub async fn send(deps: &Dependencies, request: &Request, patience: Patience) -> Result<Sent, Failure> {
    let discord = deps.transport.as_ref();
    let attempt = || transport::attempt(discord, request);
    keep_trying(patience, deps.system.now().0, || discord.is_down(), attempt).await
}

/// Returns the last error, once the policy gives up. `seed` fixes the jitter.
pub async fn keep_trying<T, Error, Attempt>(
    patience: Patience,
    seed: u64,
    is_discord_down: impl Fn() -> bool,
    attempt: impl Fn() -> Attempt,
) -> Result<T, Error>
where
    Error: Clone + Into<Failure>,
    Attempt: Future<Output = Result<T, Error>>,
{
    let began = Instant::now();
    let mut tries = Tries::default();
    loop {
        let error = match attempt().await {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let patience = match patience {
            Patience::Within(limit) => Patience::Within(limit.saturating_sub(began.elapsed())),
            other => other,
        };
        sleep(tries.wait_after(error.clone().into(), patience, is_discord_down(), seed).or(Err(error))?)
            .await;
    }
}
