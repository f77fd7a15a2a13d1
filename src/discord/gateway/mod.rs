//! Keeps a serenity `Client` on each shard, within Discord's budget for identifying.

mod backlog;
mod budget;
mod client;
mod handler;
mod pulse;
mod shard;
mod signal;

use std::sync::Arc;
use std::time::Duration;

use futures::future::try_join_all;
use parking_lot::Mutex;
use secrecy::SecretString;
use serenity::all::BotGateway;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::api::ApiError;
use super::sender::Sender;
use crate::basics::trouble_log::TroubleLog;
use crate::interaction::Incoming;
use crate::rooms::Dependencies;
use crate::store::Store;
use crate::uptime::shards::Shards;
pub use budget::wait_for_identifies;
use budget::{IdentifyBudget, SPACING};
pub use client::check;
use shard::{Interruption, Supervisor};

const ASK_FOR_A_TURN_EVERY: Duration = Duration::from_millis(250);

/// A close that no reconnecting can mend, so Parlor stops. It is worded for the operator.
#[derive(Debug, thiserror::Error)]
#[error("the gateway closed with {code}. {cause}")]
pub struct GatewayFailure {
    code: u16,
    cause: String,
}

impl GatewayFailure {
    fn of(code: u16) -> Option<GatewayFailure> {
        let cause = match code {
            4004 => &ApiError::BadToken.to_string(),
            4010 => "Discord found the shard or the count of shards invalid. Check PARLOR_SHARDS",
            4011 => "Discord wants more shards. Raise the total in PARLOR_SHARDS, or set it to automatic",
            4012 => "Discord has retired this version of its API. Upgrade Parlor",
            4013 => "Discord found Parlor's intents invalid. Upgrade Parlor",
            4014 => "Discord disallows an intent. Check the Bot page of the developer portal",
            _ => return None,
        };
        Some(GatewayFailure { code, cause: cause.to_owned() })
    }
}

/// What all of this process's shards share. Running it keeps each of them connected.
pub struct Gateway {
    pub details: BotGateway,
    /// Whether the count of shards is Discord's, and not the host's.
    pub is_automatic: bool,
    pub token: SecretString,
    pub sender: Arc<Sender>,
    pub deps: Arc<Dependencies>,
    pub sink: Box<dyn Fn(Incoming)>,
    pub store: Arc<Store>,
    pub stopping: CancellationToken,
    pub troubles: TroubleLog,
}

impl Gateway {
    /// Returns once `stopping` is cancelled, or with what no retry can mend.
    pub async fn run(mut self) -> Result<(), GatewayFailure> {
        loop {
            let shards = self.deps.contact.shards();
            if let Some(wait) = wait_for_identifies(&self.details, shards.total) {
                let left = self.details.session_start_limit.remaining;
                tracing::warn!("only {left} identifies are left today, so Parlor waits {wait:.0?} for more");
                self.stopping.run_until_cancelled(sleep(wait)).await;
            }
            let concurrency = self.details.session_start_limit.max_concurrency;
            let budget = Mutex::new(IdentifyBudget::new(&shards, concurrency, Instant::now()));
            let supervise = |number| Supervisor::new(&self, number, shards.total).keep_connected(&budget);
            self.details = match try_join_all(shards.own.map(supervise)).await {
                Ok(_) => return Ok(()),
                Err(Interruption::Failed(failure)) => return Err(failure),
                Err(Interruption::MoreShards(details)) => details,
            };
            tracing::info!("Discord now wants {} shards, so Parlor connects again", self.details.shards);
            self.deps.contact.follow(Shards::all(self.details.shards));
            self.stopping.run_until_cancelled(sleep(SPACING)).await;
        }
    }

    /// Waits until no other process has just identified in this shard's bucket.
    async fn take_turn_to_identify(&self, shard: u32) {
        let shards = &self.deps.shards;
        let concurrency =
            self.details.session_start_limit.max_concurrency.clamp(1, shards.total.into()) as u32;
        while shards.are_shared() {
            match self.store.take_identify_turn(shard % concurrency, SPACING).await {
                Ok(true) => return,
                Ok(false) => sleep(ASK_FOR_A_TURN_EVERY).await,
                // With no database to ask, they go in the order of their shards.
                Err(_) => return sleep(SPACING * (shard / concurrency)).await,
            }
        }
    }
}
