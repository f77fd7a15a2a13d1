//! Keeps each shard connected, within Discord's budget for identifying.
//!
//! serenity's runner is not used. It ignores the address for resuming, trusts only its own authorities,
//! parses every server in full, and cannot be asked whether its line is alive.

mod budget;
mod connection;
mod events;
mod frames;
mod heartbeats;
mod shard;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use futures::future::try_join_all;
use parking_lot::Mutex;
use secrecy::SecretString;
use serenity::all::BotGateway;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::api::ApiError;
use super::tls::Authorities;
use crate::app::App;
use crate::ids::MemberId;
use crate::rooms::shards::Shards;
use crate::store::sql::SqlStore;
use crate::trouble_log::TroubleLog;
use budget::{IdentifyBudget, SPACING};
use shard::Shard;
use socket::{Broken, Socket};

/// Of the day's 1,000 identifies, what must be left for Parlor to start. It stops a crash loop short.
const IDENTIFIES_RESERVED: u64 = 100;
const ASK_FOR_A_TURN_EVERY: Duration = Duration::from_millis(250);

/// A close that no reconnecting can mend, so Parlor stops. It is worded for the operator.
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
}

/// What all of this process's shards share. Running it keeps each of them connected.
pub struct Gateway {
    pub details: BotGateway,
    pub token: SecretString,
    pub authorities: Authorities,
    pub parlor: MemberId,
    pub app: Arc<App>,
    pub store: Arc<SqlStore>,
    pub stopping: CancellationToken,
    pub troubles: TroubleLog,
}

impl Gateway {
    /// Returns once `stopping` is cancelled, or with what no retry can mend.
    pub async fn run(self) -> Result<(), GatewayFailure> {
        if let Some(wait) = wait_for_identifies(&self.details, self.shards().total) {
            let left = self.details.session_start_limit.remaining;
            tracing::warn!("only {left} identifies are left today, so Parlor waits {wait:.0?} for more");
            self.stopping.run_until_cancelled(sleep(wait)).await;
        }
        let concurrency = self.details.session_start_limit.max_concurrency;
        let budget = Mutex::new(IdentifyBudget::new(self.shards(), concurrency, Instant::now()));
        let shards = self.shards().own.clone().map(|number| Shard::new(&self, number, &budget));
        try_join_all(shards.map(Shard::keep_connected)).await.map(drop)
    }

    /// Waits until no other process has just identified in this shard's bucket.
    async fn take_turn_to_identify(&self, shard: u32) {
        let concurrency =
            self.details.session_start_limit.max_concurrency.clamp(1, self.shards().total.into()) as u32;
        while self.shards().are_shared() {
            match self.store.take_identify_turn(shard % concurrency, SPACING).await {
                Ok(true) => return,
                Ok(false) => sleep(ASK_FOR_A_TURN_EVERY).await,
                // With no database to ask, they go in the order of their shards.
                Err(_) => return sleep(SPACING * (shard / concurrency)).await,
            }
        }
    }

    fn shards(&self) -> &Shards {
        &self.app.services.deps.shards
    }
}

/// `None` if enough are left to start now.
pub fn wait_for_identifies(details: &BotGateway, shards: u32) -> Option<Duration> {
    let limit = &details.session_start_limit;
    let is_short = limit.remaining < (IDENTIFIES_RESERVED + u64::from(shards)).min(limit.total / 2);
    is_short.then(|| Duration::from_millis(limit.reset_after))
}

/// Connects as far as the greeting, and so spends no identify.
pub async fn check(details: &BotGateway, authorities: &Authorities) -> Result<(), Broken> {
    Socket::open(&details.url, authorities).await?.0.close().await;
    Ok(())
}
