//! Keeps each shard connected, within Discord's budget for identifying.
//!
//! serenity runs each session, but not the restarts: left to itself it would retry fatal closes for
//! ever, every five seconds, until Discord reset the token.

mod budget;
mod events;
mod session;

use std::sync::Arc;
use std::time::Duration;

use futures::future::try_join_all;
use parking_lot::Mutex;
use secrecy::SecretString;
use serenity::all::{BotGateway, GatewayError};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::api::ApiError;
use crate::app::App;
use crate::backoff;
use crate::ids::MemberId;
use crate::rooms::shards::ShardStatus;
use budget::IdentifyBudget;
use session::Ending;

const DROPS_TOLERATED: usize = 5;
/// Of the day's 1,000 identifies, what must be left for Parlor to start. It stops a crash loop short.
const IDENTIFIES_RESERVED: u64 = 100;

#[derive(Debug, thiserror::Error)]
pub enum GatewayFailure {
    #[error("the gateway closed with 4004. {}", ApiError::BadToken)]
    BadToken,
    #[error("the gateway closed with 4013: Discord found Parlor's intents invalid. Upgrade Parlor")]
    InvalidIntents,
    #[error(
        "the gateway closed with 4014: Discord disallows an intent. Check the Bot page of the developer portal"
    )]
    DisallowedIntents,
    #[error(
        "Discord accepted shard {0} and dropped it {DROPS_TOLERATED} times running without READY. The likely \
         causes are sharding (check PARLOR_SHARDS) and an API version that Discord has retired (upgrade Parlor)"
    )]
    NeverReady(u32),
    #[error("a thread for the gateway cannot be started: {0}")]
    Thread(#[from] std::io::Error),
}

pub struct Gateway {
    pub details: BotGateway,
    pub token: SecretString,
    pub parlor: MemberId,
    pub app: Arc<App>,
    pub stopping: CancellationToken,
}

impl Gateway {
    /// Returns once `stopping` is cancelled, or with what no retry can mend.
    pub async fn run(self) -> Result<(), GatewayFailure> {
        let (shards, limit) = (self.shards().split.clone(), &self.details.session_start_limit);
        if limit.remaining < IDENTIFIES_RESERVED + u64::from(shards.total)
            && limit.remaining < limit.total / 2
        {
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!(
                "only {} identifies are left today, so Parlor waits {wait:?} for more",
                limit.remaining
            );
            self.stopping.run_until_cancelled(sleep(wait)).await;
        }
        let budget = Mutex::new(IdentifyBudget::new(&shards, limit.max_concurrency, Instant::now()));
        let gateway = Arc::new(self);
        try_join_all(shards.own.map(|shard| gateway.keep_connected(shard, &budget))).await.map(drop)
    }

    fn shards(&self) -> &ShardStatus {
        &self.app.services.deps.shards
    }

    fn note_connected(&self, shard: u32, is_connected: bool) {
        self.shards().set(shard, is_connected.then(|| self.app.services.deps.system.now()));
    }

    async fn keep_connected(
        self: &Arc<Self>,
        shard: u32,
        budget: &Mutex<IdentifyBudget>,
    ) -> Result<(), GatewayFailure> {
        let (mut drops, mut failures, mut pause) = (0, 0, Duration::ZERO);
        loop {
            let wait = async {
                sleep(pause).await;
                let turn = budget.lock().book(shard, Instant::now());
                sleep_until(turn).await;
            };
            if self.stopping.run_until_cancelled(wait).await.is_none() {
                return Ok(());
            }
            match session::run(self, shard).await? {
                Ending::Fatal(GatewayError::InvalidGatewayIntents) => {
                    return Err(GatewayFailure::InvalidIntents);
                }
                Ending::Fatal(GatewayError::DisallowedGatewayIntents) => {
                    return Err(GatewayFailure::DisallowedIntents);
                }
                Ending::Fatal(_) => return Err(GatewayFailure::BadToken),
                _ if self.stopping.is_cancelled() => return Ok(()),
                Ending::Unreachable => {
                    budget.lock().refund();
                    failures += 1;
                }
                Ending::DroppedBeforeReady if drops + 1 == DROPS_TOLERATED => {
                    return Err(GatewayFailure::NeverReady(shard));
                }
                Ending::DroppedBeforeReady => (drops, failures) = (drops + 1, failures + 1),
                Ending::Dropped => (drops, failures) = (0, 0),
            }
            pause = backoff::RECONNECT.delay(failures);
            tracing::warn!(shard, "the gateway is not connected. Trying again");
        }
    }
}
